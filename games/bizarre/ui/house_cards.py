"""The effects that a house card may have, by deck, and the ways to type them."""

import re
from collections.abc import Sequence
from typing import cast

from games.api.house_cards import HouseCards
from games.api.text import Refusal, fold, listed
from games.bizarre.rules.cards import DECKS, Deck, Effect, clue_for, instruction

PER_DECK = 3
ALLOWED: dict[Deck, dict[Effect, range]] = {
    "flame": {"clue": range(-6, 0), "move": range(-3, 0), "lose_turns": range(1, 2)},
    "clue": {"clue": range(1, 6), "move": range(1, 4)},
    "volcano": {
        "clue": range(-10, 0),
        "move": range(-20, 0),
        "lose_turns": range(1, 4),
        "goto": range(24, 25),
        "restart": range(1),
    },
}


# The ways to write an effect: a pattern, and the sign of its number. Spaces are optional.
_N = r"([-+]?\d{1,6})"
_SQUARES = "(?: squares?| spaces?)?"
_CLUE = "(?: clues?(?: points?)?)?"
_WORDINGS: list[tuple[str, Effect, int]] = [
    (rf"(?:lose|miss|skip) (?:{_N}|a|one) turns?", "lose_turns", 1),
    (rf"(?:lose turns?|miss) {_N}", "lose_turns", 1),
    (rf"(?:go |move )?back(?:wards?)? {_N}{_SQUARES}", "move", -1),
    (rf"(?:(?:go |move )?(?:forwards?|ahead)|move) {_N}{_SQUARES}", "move", 1),
    (rf"{_N} (?:squares?|spaces?|move)", "move", 1),
    (rf"go (?:back )?to (?:square )?{_N}", "goto", 1),
    (r"(?:restart|start over(?: with no clue)?)(?: (0))?", "restart", 0),
    (rf"lose {_N}{_CLUE}", "clue", -1),
    (rf"clue {_N}", "clue", 1),
    (rf"(?:gain )?{_N}{_CLUE}", "clue", 1),
]
_DECK = re.compile(rf"({'|'.join(DECKS)})s?(?:[\s:;,|=]+(?:card|deck))?(?:[\s:;,|=]+|$)", re.I)
# Where a wording may stand, and what may part it from the card's text.
_EFFECT_FIRST = r"^\(?{}\)?(?:$| [-:|=] |[ :;,|=]|\.(?!\d))"
_EFFECT_LAST = r"(?: [-:|=]|[:;,|=])? \(?{}\)?\.?$"


def _read(words: str) -> tuple[str, str] | None:
    """Reads the deck, and then an effect that begins the other words or ends them."""
    if not (named := _DECK.match(words)):
        return None
    deck, words = cast(Deck, fold(named[1])), words[named.end() :]
    # One character for another, so that positions still hold in `words`.
    plain = words.replace("\u2212", "-").replace("\u2013", "-")
    for frame in (_EFFECT_FIRST, _EFFECT_LAST):
        for wording, effect, sign in _WORDINGS:
            pattern = frame.format(wording.replace(" ", r"[\s_=:]*"))
            if found := re.search(pattern, plain, re.IGNORECASE):
                number = int(found[1] or 1)
                value = -abs(number) if sign < 0 else sign * number
                return _checked(deck, effect, value), words[: found.start()] + words[found.end() :]
    raise Refusal(f"Say what the card does, then its text. It can say: {_ways(deck)}.")


def _checked(deck: Deck, effect: Effect, value: int) -> str:
    if value not in ALLOWED[deck].get(effect, ()):
        asked = instruction(effect, value) if value or effect == "restart" else "do nothing"
        raise Refusal(f'A {deck} card cannot say "{asked}". It can say: {_ways(deck)}.')
    return f"{deck} {effect} {value}"


def _describe(rules: str) -> str:
    deck, name, number, *_ = rules.split()
    effect, value = cast(Effect, name), int(number)
    standard, as_written = instruction("clue", clue_for(effect, value)), instruction(effect, value)
    return f"{deck} deck, {standard}" + (f"; as written, {as_written}" * (effect != "clue"))


def _check_room(effects: Sequence[str]) -> None:
    for deck in DECKS:
        if sum(each.startswith(deck) for each in effects) > PER_DECK:
            raise Refusal(f"The {deck} deck has its {PER_DECK} house cards. Remove one first.")
    if sum("restart" in each for each in effects) > 1:
        raise Refusal("One house card that makes a player start over is the limit.")


def _ways(deck: Deck) -> str:
    """All that a card of this deck may say."""
    ways = [
        instruction(effect, max(values, key=abs), "1 to " if len(values) > 1 else "")
        for effect, values in ALLOWED[deck].items()
    ]
    return listed(ways, "or")


def _on_form(deck: Deck) -> list[str]:
    """The effects that are the same under both sets of rules."""
    return [_checked(deck, "clue", value) for value in sorted(ALLOWED[deck]["clue"], key=abs)]


HOUSE_CARDS = HouseCards(
    menu=" ".join(f"A TALK.BIZARRE {deck} card can say: {_ways(deck)}." for deck in DECKS)
    + f" Each deck takes {PER_DECK}.",
    example="flame lose 3 clue: TOP POSTING | Your answer comes before the question.",
    forms={deck: _on_form(deck) for deck in DECKS},
    describe=_describe,
    read=_read,
    check_room=_check_room,
    takes_untitled=True,
)
