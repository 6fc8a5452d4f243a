"""What players look up: the cards and the squares, under either set of rules."""

from functools import cache

from games.api.scene import Look, Tag
from games.api.signed import Signed
from games.api.text import Text, strong, typed
from games.api.ui import CardEntry
from games.bizarre.rules.cards import CARDS, Card, instruction
from games.bizarre.rules.squares import DECK_OF, SQUARES, STOPS, rank
from games.bizarre.rules.state import ARRIVAL_CLUE
from games.bizarre.ui.track import art_of, sign_of

CREDIT = "After the 1992 board game by Michael Rigler."
_EMBLEMS = {"clue": Tag("💡", "special"), "flame": Tag("🔥", "bad"), "volcano": Tag("🌋", "hot")}
# What a kind of square does in the standard game, and as written.
_EFFECTS = {
    "volcano_card": ("The leader draws a volcano card", "Draw a volcano card"),
    "lurk_more": ("Nothing happens", "Stay, or go back 10"),
    "zone": ("Nothing happens", "Every move stops here. Your next roll is one die, not two"),
    "flamewar": (
        f"Gain {ARRIVAL_CLUE} clue, and the All Out Flamewar begins",
        "Outflame each rival who is not a lurker to win, or else go back to 72",
    ),
}


@cache
def entries(*, as_written: bool) -> tuple[CardEntry, ...]:
    squares = (_square_entry(number, as_written) for number in range(len(SQUARES)))
    return (*squares, *(_card_entry(card, as_written) for card in CARDS.values()))


def card_name(card: Card) -> Text:
    """A printed card's title, or all the words of a house card."""
    if card.title:
        return strong(card.title)
    if not card.signed:
        return f'"{card.text}"'
    title, quip, author = Signed.behind(card.text)
    return f'{title} (by {author}: "{quip}")'


def why_not(view: object, key: str) -> Text:
    return (
        "Cards and squares are not played here: a piece lands, and obeys. "
        f"{typed(f'card {key}')} shows that one."
    )


def _card_entry(card: Card, as_written: bool) -> CardEntry:
    facts, look = f"{card.key}; {card.deck} card", Look(f"bizarre/{card.deck}")
    effect = instruction(card.effect, card.value) if as_written else instruction("clue", card.clue)
    rules = f"{effect.capitalize()}."
    return CardEntry(card.key, card.title, facts, rules, card.text, _EMBLEMS[card.deck], look)


def _square_entry(number: int, as_written: bool) -> CardEntry:
    kind, value, story = SQUARES[number]
    if kind == "clue" or kind == "move":
        effect = instruction(kind, value).capitalize()
    else:
        effect = _EFFECTS[kind][as_written] if kind in _EFFECTS else f"Draw a {DECK_OF[kind]} card"
    title = f"Square {number} ({STOPS[number]})" if number in STOPS else f"Square {number}"
    side = "" if number in STOPS else f"{rank(number)} side"
    emblem, look = Tag("🎲", sign_of(number, as_written=as_written).tone), Look(art_of(number))
    return CardEntry(str(number), title, side, f"{effect}. Somebody {story}.", "", emblem, look)
