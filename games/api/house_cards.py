"""A game's menu of effects, for which a community may write cards of its own."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

SIGNED = " signed"


@dataclass(frozen=True, kw_only=True)
class HouseCards:
    """A game's menu of effects. Each is a string that only the game reads: an item's `rules`."""

    menu: str  # every effect, in a sentence or three
    example: str  # of the words after `propose`
    forms: Mapping[str, Sequence[str]]  # by kind of card, the effects that its form offers
    describe: Callable[[str], str]
    # Splits typed words into an effect and the rest. None if they are not meant for this game.
    read: Callable[[str], tuple[str, str] | None]
    check_room: Callable[[Sequence[str]], None]  # refuses these effects, if they are too many
    check_title: Callable[[str], None] = lambda title: None
    letter: str = ""  # before a card's number in the list
    # A moderator may add a card that has only a text. The effect of any other ends in `SIGNED`.
    takes_untitled: bool = False
