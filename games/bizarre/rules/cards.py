"""The three decks."""

from collections.abc import Sequence
from typing import Literal, cast

from msgspec import Struct

from games.api.loadout import Item
from games.api.text import Text, counted

Deck = Literal["flame", "clue", "volcano"]
Effect = Literal["clue", "move", "lose_turns", "goto", "restart"]


class Card(Struct, frozen=True, gc=False):
    key: str
    deck: Deck
    effect: Effect
    value: int
    title: str  # empty for a house card
    text: Text
    signed: bool = False  # a house card whose text has a title and an author in it

    @property
    def clue(self) -> int:
        """What it does in the standard game, where every card gives or takes clue."""
        return clue_for(self.effect, self.value)


def clue_for(effect: Effect, value: int) -> int:
    """The clue that comes nearest to an effect of the original."""
    if effect == "lose_turns":
        return -5 * value
    return max(value, -10) if effect in ("clue", "move") else -10


_PRINTED: dict[Deck, list[tuple[Effect, int, str, str]]] = {
    "flame": [
        ("clue", -1, "CEASEFIRE", "Two old enemies agree about you."),
        ("clue", -2, "TROLLED", "You were the easiest one there."),
        ("clue", -5, "DARLING", "Nobody has survived being called that."),
        ("clue", -5, "DIAGNOSED", "It is long, and it is accurate."),
        ("clue", -6, "KILLFILED", "By the one reader you wrote for."),
        ("clue", -5, "FICTIONALISED", "Your character dies on line two."),
        ("clue", -5, "PLAIN SPEAKING", "Eight words, none of them printable."),
        ("clue", -5, "LINE BY LINE", "Even your headers are refuted."),
        ("clue", -2, "PLONK", "The sound of you, landing."),
        ("clue", -4, "FORM LETTER", "Every box is ticked."),
        ("clue", -2, "GENTLE RIBBING", "It will be quoted for years."),
    ],
    "clue": [
        ("clue", 1, "BE ORIGINAL", "Everybody else is."),
        ("clue", 2, "BE INTERESTING", "Failing that, be brief."),
        ("clue", 2, "POST LESS", "Less than that."),
        ("clue", 2, "START A THREAD", "Any fool can follow up."),
        ("clue", 3, "SHUN CASCADES", "The pun has been made."),
        ("clue", 2, "PICK ONE GROUP", "The cat people did not ask."),
        ("clue", 2, "TRIM THE HEADERS", "Look where this is going."),
        ("clue", 1, "GROW A HIDE", "It is only phosphor."),
        ("clue", 4, "NO PARROTS", "Everybody expects that sketch."),
        ("clue", 3, "BE YOURSELF", "The post of troll is filled."),
        ("clue", 5, "COLD SHOWER", "Take one before posting."),
    ],
    "volcano": [
        ("clue", -10, "LOSS OF CREATIVITY", "Insert joke here."),
        ("lose_turns", 1, "NEWS SERVER DOWN", "The admin is at lunch."),
        ("lose_turns", 2, "BUSINESS TRIP", "The hotel has a fax."),
        ("lose_turns", 3, "PROJECT DUE", "It seems you have a job."),
        ("goto", 24, "MASS KILLFILED", "It has gone very quiet."),
        ("restart", 0, "ACCOUNT LOST", "The dean has read your posts."),
        ("lose_turns", 1, "SEPTEMBER AGAIN", "They have all got modems."),
        ("move", -20, "FORGED", "People prefer the forgery."),
        ("lose_turns", 1, "BOGGED DOWN", "Forty groups discuss one cat."),
    ],
}

DECKS = tuple(_PRINTED)
CARDS = {
    f"{deck}{number}": Card(f"{deck}{number}", deck, *row)
    for deck, rows in _PRINTED.items()
    for number, row in enumerate(rows, 1)
}


def instruction(effect: Effect, value: int, least: str = "") -> str:
    """What a card or a square does, in words. For a range, `least` is its start, as in "1 to "."""
    amount = f"{least}{abs(value)}"
    match effect:
        case "clue":
            return f"{'gain' if value > 0 else 'lose'} {amount} clue"
        case "move":
            return f"go {'forward' if value > 0 else 'back'} {amount}" if value else "stay put"
        case "lose_turns":
            return f"miss {least}{counted(value, 'turn')}"
        case "goto":
            return f"go to {value}"
        case "restart":
            return "start over with no clue"


def house_cards(items: Sequence[Item]) -> dict[str, Card]:
    """The cards that a community has brought to a table, by key."""
    made = {}
    for number, item in enumerate(items, 1):
        deck, effect, value, *signed = item.rules.split()
        key = f"house{number}"
        made[key] = Card(
            key, cast(Deck, deck), cast(Effect, effect), int(value), "", item.text, bool(signed)
        )
    return made
