"""The rules of one table, as `rules` tells them."""

from games.api.options import Options
from games.api.text import Text, typed, when_typing
from games.usenet.rules.options import CROWD, CROWDED_CRED, SAFE_SITES, Rules

MINUTES = {2: 5, 3: 8, 4: 9, 5: 9, 6: 12, 7: 12, 8: 12}  # by seats, from `flamewar simulate`


def topics(options: Options) -> dict[str, list[Text]]:
    rules = Rules.of(options)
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
    answering = "lets you answer with" if rules.as_written else "sets a trap with"
    september = (
        f" From round {rules.september} it is September, and everyone loses cred each round."
        if rules.september
        else ""
    )
    return [
        f"You are out to rule Usenet. {aim}",
        "You post from your sites. In each turn, each site pays for one card whose [cost] is no "
        "more than its [power].",
        when_typing(
            f"Play by number or by name: {typed('play 1')}, or a whole turn at once, as in "
            f"{typed('play time blue, fame, pass')}."
        ),
        f"Leaving a site of power 2 unused {answering} OLD FART, which returns a loss, or "
        "TROGLODYTE FLAMER, which stops a gain.",
        f"Paying with aol costs 1 cred.{september}",
    ]


def _turns(rules: Rules) -> list[Text]:
    draw = "draw a card, or 7 into an empty hand," if rules.as_written else "draw up to 7 cards"
    skipping = "Whoever must skip draws nothing, and their sites do not come up."
    return [
        f"Everyone begins with {rules.cred} cred, 3 sites and 7 cards from a deck of their own, "
        f"which is shuffled anew when it runs out. In your turn you {draw} and your sites come up. "
        "Then play cards while you can pay.",
        f"Most cards may be aimed at anyone. {skipping} Instant and continuous cards may be played "
        "in anyone's turn."
        if rules.as_written
        else f"Harm is aimed at rivals, and help at yourself. {skipping} You may discard one card "
        f"a turn, free. With {CROWD} or more players, a turn is two cards, and cred begins "
        f"{CROWDED_CRED} higher. The game's first turn is one card. Each deck lacks "
        "a few plain cards, by secret lot.",
    ]


def _sites(rules: Rules) -> list[Text]:
    spared = f" Jams and removals always leave a player {SAFE_SITES} working sites."
    start, safe = ("up", "") if rules.as_written else ("down", spared)
    return [
        "hamp has power 1, netcom 2, and mit and aol 3. A site goes down to pay for one card, and "
        f"sites never pool. They start {start}, and come up in their owner's turn.",
        f"The weakest that can pay does, unless you say otherwise: {typed('play time with mit')}. "
        "aol pays last, since it costs you 1 cred, and never takes your last. A jammed site stays "
        f"down through its owner's next turn.{safe}",
    ]


def _answers(rules: Rules) -> list[Text]:
    debug = "stops a SERIOUS BUG REPORT" if rules.as_written else "stops a loss"
    how = (
        "They are traps: hold one, end your turn with a site up, and it fires by itself, though "
        "never from aol. OLD FART keeps your last site for itself. Rivals see only the site, so "
        f"you can bluff. {typed('windows ask')} has you asked each time instead."
        if not rules.as_written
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
    floor = "" if rules.as_written else " Nobody falls below 1 in round 1."
    lines = [f"A player with no cred is out. {out}, and any still level share a place.{floor}"]
    if rules.september:
        lines.append(
            f"September begins in round {rules.september}: everyone loses 1 cred, then 2 in the "
            "next round, then 3, and nothing answers it."
        )
    rants = ", or with three players at a third rant in one turn" if rules.three_rants else ""
    lines.append(f"After round {rules.round_cap}{rants}, most cred wins.")
    return [lines[0], " ".join(lines[1:])]
