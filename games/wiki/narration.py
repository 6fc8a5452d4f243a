"""Events, in words."""

from collections.abc import Sequence

from games.game import Line
from games.text import Text, call, counted, listed, strong, typed, who
from games.wiki.cards import BLOCKING_STRIKE, CARDS, MAIN, TARGET, title
from games.wiki.decks import DEFAULT_PRESET
from games.wiki.state import Event

# Each of these begins a line.
_OPENINGS = {
    "creates": "{seat} writes a new article, {topic}, rated {card}.",
    "improves": "{seat} brings {topic} up to {card}.",
    "request": "{seat} nominates {topic} for {card}. Will anyone approve?",
    "offer": "{seat} offers a {card} to share {other}'s {topic} at double points.",
    "recruits": "{seat} brings in a {card}.",
    "becomes": "{seat} is promoted to {card}.",
    "stands": "{seat} stands for {card}.",
    "reverts": "{seat} reverts {topic}.",
    "redraws": "{seat} redraws.",
    "idles": "{seat} reads the talk pages.",
    "leaves": "{seat} retires, with a long farewell essay.",
    "last round": "This is the last round.",
    "deadline": "Round {0} is over, and there was a deadline after all. Marks are ignored.",
    "quiet": "A whole round with no cards left and nothing written: the encyclopedia is "
    "finished. Marks are ignored.",
    "wins": f"{{seat}} passes {TARGET} with {{0}}, and has the sum of all human knowledge.",
    "last one in": "{seat} is the last editor left. Consensus at last.",
}

_SEQUELS = {
    "flavour": "{flavour}",
    "score": "{seat} {0} > {1}.",
    "approves": "{seat} approves {topic} as {card}.",
    "in advance": "In return, {seat}'s {card}s need no approval.",
    "unapproved": "Nobody approves {topic}.",
    "review": "It goes to review: {seat} may place the {card} next turn.",
    "review delayed": "The edit war delays its {card} review by a turn.",
    "allows": "{seat} accepts: {topic} is now shared with {other}, and they take turns at it.",
    "snubs": "{seat} would rather work on {topic} alone.",
    "unopposed": "The puppets roll {dice}, and fail to stop it.",
    "opposes": 'The puppets roll {dice}. "Strong oppose," says {seat}\'s {card}: not this turn.',
    "banned": "{seat}'s {card} is banned.",
    "strike": f"Strike {{0}} of {BLOCKING_STRIKE} for {{seat}}.",
    "traced": f"Checkuser traces the {{card}}: strike {{0}} of {BLOCKING_STRIKE} for {{seat}}.",
    "blocked": "{seat} is blocked indefinitely, and out.",
    "inherits": "{topic} is now {seat}'s alone.",
}

# Told to the event's seat alone.
_PRIVATE = {
    "draws": "You draw {cards}.",
    "default deck": f"You play the {DEFAULT_PRESET} deck ({typed('deck')} has others).",
}

_VANDALISM = (
    "replaces {} with a recipe for soup",
    "adds [citation needed] to every word of {}",
    "redirects {} to itself",
    "lists {} among the moons of Jupiter",
    "translates {} into pirate",
    "moves every date in {} to Tuesday",
    "blanks {}, marking it a minor edit",
    "rewrites {} as a limerick",
    "credits {} to a goose",
    "swaps every picture in {} for a potato",
    "declares {} extinct",
    "puts {} in Comic Sans",
    "adds a plot summary to {}",
)


def narrate(events: Sequence[Event]) -> list[Line]:
    return [_line(event) for event in events]


def _line(event: Event) -> Line:
    seat = who(event.seat)
    match event.what:
        case "turn":
            return Line(f"{call(event.seat)} to play.", kind="turn")
        case "round":
            return Line(f"Round {event.numbers[0]}: {_by_seat(event.numbers[1:])}.", kind="recap")
        case "roll":
            return Line(f"First to {TARGET} points wins. Dice to start: {_by_seat(event.numbers)}.")
        case "reroll":
            return Line(f"Again: {_by_seat(event.numbers)}.", kind="sequel")
        case "vandalizes":
            vandal = seat if event.card == MAIN else f"{seat}'s {title(event.card)}"
            deed = _VANDALISM[event.numbers[0] % len(_VANDALISM)].format(strong(event.topic))
            return Line(f"Vandalism! {vandal} {deed}.")
        case "barnstar":
            cards = counted(event.numbers[0], "card")
            return Line(f"A barnstar for {seat}: {cards}.", kind="sequel")
        case what if what in _PRIVATE:
            return Line(_fill(_PRIVATE[what], event), event.seat)
        case what if what in _OPENINGS:
            return Line(_fill(_OPENINGS[what], event))
        case what:
            return Line(_fill(_SEQUELS[what], event), kind="sequel")


def _by_seat(numbers: Sequence[int]) -> Text:
    """Of seats that are each followed by their number."""
    pairs = zip(numbers[::2], numbers[1::2], strict=True)
    return ", ".join(f"{who(seat)} {number}" for seat, number in pairs)


def _fill(template: str, event: Event) -> Text:
    card = CARDS.get(event.card)
    return template.format(
        *event.numbers,
        seat=who(event.seat),
        other=who(event.other),
        topic=strong(event.topic),
        card=card.title if card else "",
        flavour=card.flavour.format(event.topic) if card else "",
        cards=listed(map(title, event.cards)) if event.cards else "",
        dice=", ".join(map(str, event.numbers)),
    )
