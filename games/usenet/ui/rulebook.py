"""The rules of one table, as `rules` tells them."""

import msgspec

from games.api.options import Options
from games.api.text import Text, counted, typed
from games.usenet.rules.options import Rules

_MINUTES = {2: 5, 3: 8, 4: 10, 5: 11, 6: 13, 7: 14, 8: 14}  # from `flamewar simulate`


def minutes(seats: int) -> int:
    return _MINUTES[seats]


def topics(options: Options) -> dict[str, list[Text]]:
    rules = msgspec.convert(options, Rules)
    return {
        "summary": _summary(rules),
        "turns": _turns(rules),
        "sites": _sites(rules),
        "answers": _answers(rules),
        "ending": _ending(rules),
    }


def _summary(rules: Rules) -> list[Text]:
    aim = (
        "When anyone is knocked down to 0 cred, whoever has most wins. A tie goes to whoever has "
        "done more harm."
        if rules.sudden_death
        else "Run your rivals' cred down to 0: the last one in wins."
    )
    answering = "sets a trap with" if rules.traps else "lets you answer with"
    september = (
        f" From round {rules.september} it is September, and everyone loses cred each round."
        if rules.september
        else ""
    )
    return [
        f"You are out to rule Usenet. {aim}",
        "You post from your sites. In each turn, each site pays for one card whose [cost] is no "
        "more than its [power].",
        f"Play by number or by name: {typed('play 1')}, or a whole turn at once, as in "
        f"{typed('play time blue, fame, pass')}.",
        f"Leaving a site of power 2 unused {answering} OLD FART, which returns a loss, or "
        "TROGLODYTE FLAMER, which stops a gain.",
        f"Paying with aol costs 1 cred.{september}",
    ]


def _turns(rules: Rules) -> list[Text]:
    draw = "draw up to 7 cards" if rules.refill else "draw a card, or 7 into an empty hand,"
    lines = [
        f"Everyone begins with {rules.cred} cred, 3 sites and 7 cards from a deck of their own, "
        "which is shuffled anew when it runs out.",
        f"In your turn you {draw} and your sites come up. Then play cards while you can pay.",
        "Harm is aimed at rivals, and help at yourself."
        if rules.natural_aim
        else "Most cards may be aimed at anyone.",
        "Whoever must skip draws nothing, and their sites do not come up.",
    ]
    crowd = f"With {rules.crowd} or more players, a turn is two cards, and cred begins 2 higher."
    extras = {
        "You may discard one card a turn, free.": rules.discard,
        crowd: rules.crowd,
        "With two players, the first turn is one card.": rules.short_opening,
        "Instant and continuous cards may be played in anyone's turn.": not rules.own_turn_events,
    }
    return [" ".join(lines[:2]), " ".join([*lines[2:], *(x for x in extras if extras[x])])]


def _sites(rules: Rules) -> list[Text]:
    working = counted(rules.safe_sites, "working site")
    safe = f" Jams and removals always leave a player {working}." if rules.safe_sites else ""
    start = "down" if rules.cold_start else "up"
    return [
        "hamp has power 1, netcom 2, and mit and aol 3. A site goes down to pay for one card, and "
        f"sites never pool. They start {start}, and come up in their owner's turn.",
        f"The weakest that can pay does, unless you say otherwise: {typed('play time with mit')}. "
        "aol pays last, since it costs you 1 cred, and never takes your last. A jammed site stays "
        f"down through its owner's next turn.{safe}",
    ]


def _answers(rules: Rules) -> list[Text]:
    debug = "stops a loss" if rules.punchy else "stops a SERIOUS BUG REPORT"
    how = (
        "They are traps: hold one, end your turn with a site up, and it fires by itself, though "
        "never from aol. OLD FART keeps your last site for itself. Rivals see only the site, so "
        f"you can bluff. {typed('windows ask')} has you asked each time instead."
        if rules.traps
        else "Everyone with a site of power 2 up is asked, answer or no answer, so that rivals "
        f"cannot tell. {typed('windows auto')} answers for you."
    )
    return [
        "Answers are played out of turn, and a site pays for each. OLD FART sends a loss back, and "
        f"can be sent back itself. TROGLODYTE FLAMER stops a gain, RAPID DEBUGGING SKILL {debug}, "
        "and RIGHTEOUS RANT joins another's rant.",
        how,
    ]


def _ending(rules: Rules) -> list[Text]:
    out = (
        "That ends the game, and the rest are placed by cred. A tie goes to whoever has cost "
        "rivals more cred"
        if rules.sudden_death
        else "The last one in wins. Those who go out together are placed by cred"
    )
    tie = (
        "and then the earlier seat wins" if rules.seat_ties else "and any still level share a place"
    )
    lines = [f"A player with no cred is out. {out}, {tie}."]
    if rules.september:
        lines.append(
            f"September begins in round {rules.september}: everyone loses 1 cred, then 2 in the "
            "next round, then 3, and nothing answers it."
        )
    rants = ", or with three players at a third rant in one turn" if rules.three_rants else ""
    lines.append(f"After round {rules.round_cap}{rants}, most cred wins.")
    return [lines[0], " ".join(lines[1:])]
