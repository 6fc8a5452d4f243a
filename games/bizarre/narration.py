"""Events, in words. A turn is one short line, so that IRC can carry about three at a time."""

from collections.abc import Sequence
from typing import Literal

from games.bizarre.cards import Card
from games.bizarre.moves import RITUAL_SECONDS
from games.bizarre.squares import FLAMEWAR, SQUARES, STOPS
from games.bizarre.state import Event
from games.game import Line
from games.text import Text, call, counted, strong, who

_OPENINGS = {
    "ritual": f"The pieces are put in the Lurker Zone and left alone for {RITUAL_SECONDS} seconds. "
    "Do not touch them.",
    "ritual over": "The pieces that are still there are deemed stable.",
    "starts": f"Gather clue on the way to square {FLAMEWAR}, and there outflame everybody. "
    "{seat} throws highest, and starts.",
    "rolls": "{seat} rolls {dice}",
    "ponders": "{seat} rolls {dice}.",
    "skips": "{seat} has lurked enough, and skips to 24: a newbie.",
    "misses": "{seat} misses a turn.",
    "leaves": "{seat} unsubscribes, pocketing {text}.",
    "flamewar": "Nobody is left to argue. {seat}, played by {text}, is a "
    + strong("Respected Oldbie."),
    "last one in": "{seat} is the only one still posting, which passes for respect.",
    "round limit": "After {0} rounds the thread expires. Rank decides, then clue.",
    "called off": "Too few pieces are left in the Lurker Zone.",
}

# These answer a question, which may have come between them and the line that they follow.
_ANSWERS = {
    "buys": "{seat} spends clue ({1} > {2}) to stretch the roll",
    "saves": "{seat} takes the plain roll",
    "relurks": "{seat} goes back to {0} to lurk some more.",
    "stays": "{seat} stays put.",
    "spares": "{seat} flames nobody.",
}

# These finish the line that is being told.
_ENDINGS = {
    "stalls": "and stays on {0}.",
    "restarts": "Back to 0, with no clue.",
    "empty war": strong("ALL OUT FLAMEWAR!") + " Everybody else is still lurking.",
    "driven back": "{seat} falls back to {0}.",
    "promoted": "{seat} rises to {0}.",
    "blasted": "{seat} is blasted out of the game.",
    "blasted back": "{seat} is blasted back to lurking, on 0.",
    "war lost": "The Flamewar fizzles, and {seat} slinks back to {0}.",
}


def narrate(events: Sequence[Event]) -> list[Line]:
    lines: list[Line] = []
    for event in events:
        text, kind = _tell(event)
        if kind == "ending":
            lines[-1] = lines[-1]._replace(text=f"{lines[-1].text} {text}")
        else:
            lines.append(Line(text, kind=kind))
    return lines


def _tell(event: Event) -> tuple[Text, Literal["plain", "sequel", "turn", "recap", "ending"]]:
    numbers = event.numbers
    match event.what:
        case "call":
            return f"{call(event.seat)} to {event.text}.", "turn"
        case "piece":
            piece = f"{who(event.seat)} is {event.text}."
            return piece, "sequel" if event.seat else "plain"
        case "house":
            return f"Shuffled in: {counted(numbers[0], 'house card')}.", "sequel"
        case "recap":
            return _recap(*numbers), "recap"
        case "lands":
            return f"to {numbers[0]} and {SQUARES[numbers[0]].story}.", "ending"
        case "draws" if event.card:
            return _drawn(event.card), "ending"
        case "clue":
            before, after = numbers
            return f"Clue {before} > {after}." if before or after else "No clue to lose.", "ending"
        case "moves":
            return _moved(*numbers), "ending"
        case "loses turns":
            return f"{counted(numbers[0], 'turn')} lost.", "ending"
        case "war":
            foes = counted(numbers[0], "rival")
            return f"{strong('ALL OUT FLAMEWAR!')} {foes} to beat.", "ending"
        case "duel":
            return _duel(who(event.seat), who(event.other), *numbers), "plain"
        case what if what in _OPENINGS:
            return _fill(_OPENINGS[what], event), "plain"
        case what if what in _ANSWERS:
            return _fill(_ANSWERS[what], event), "sequel"
        case what:
            return _fill(_ENDINGS[what], event), "ending"


def _fill(template: str, event: Event) -> Text:
    dice = "+".join(map(str, event.numbers))
    return template.format(*event.numbers, seat=who(event.seat), text=event.text, dice=dice)


def _drawn(card: Card) -> Text:
    return f'{strong(card.title or "HOUSE CARD")}: "{card.text}"'


def _moved(before: int, after: int) -> Text:
    if after == before:
        return "Nothing comes of it."
    zone = f", the {STOPS[after]}" if after in STOPS else ""
    return f"{'On' if after > before else 'Back'} to {after}{zone}."


def _duel(
    flamer: Text, target: Text, clue: int, die: int, their_clue: int, their_die: int, *after: int
) -> Text:
    margin = clue + die - their_clue - their_die
    totals = f"{clue}+{die} against {their_clue}+{their_die}"
    if not margin:
        return f"{flamer} flames {target}, {totals}: a tie, and much bandwidth."
    verdict = "outflames" if margin > 0 else "is outflamed by"
    changes = f"{flamer} {clue} > {after[0]}, {target} {their_clue} > {after[1]}"
    return f"{flamer} {verdict} {target}, {totals}. Clue: {changes}."


def _recap(finished: int, *standing: int) -> Text:
    """`standing` holds a seat, a square and a clue for each player."""
    rows = sorted(zip(standing[1::3], standing[2::3], standing[::3], strict=True), reverse=True)
    race = ", ".join(f"{who(seat)} {square}/{clue}" for square, clue, seat in rows)
    return f"After round {finished} (square/clue): {race}."
