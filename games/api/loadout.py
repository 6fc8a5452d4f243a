"""What people keep between games and bring to a table, such as a deck or a piece."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from games.api.options import Options
from games.api.text import Mark, Text, marked


class Item(NamedTuple):
    rules: str  # what it does, in the game's own terms
    # Its owner's own words. The deal is given only a reference to them, which reads as the words
    # wherever it is shown, so they can be erased without touching the game's history.
    text: Text = ""


def reference(owner: int | Literal["house"], index: int) -> Text:
    """What the deal is given in the place of the words on a seat's item, or on a house card."""
    return marked(Mark.REFERENCE, f"{owner} {index}")


class Entrant(NamedTuple):
    person: bool = False
    items: Sequence[Item] = ()


class Setup(NamedTuple):
    """All that a deal depends on, chance aside."""

    entrants: Sequence[Entrant]  # by seat
    options: Options
    house_cards: Sequence[Item] = ()  # the community's items


class Pick(NamedTuple):
    label: Text
    words: str  # for the command
    detail: Text = ""
    chosen: bool = False


class Picker(NamedTuple):
    prompt: str
    picks: Sequence[Pick]


class Field(NamedTuple):
    """One part of a form: a choice among `picks` or, if there are none, a box for text."""

    label: str
    picks: Sequence[Pick] = ()
    longest: int = 100
    example: str = ""


class Form(NamedTuple):
    title: str
    words: str  # for the command, which is given what was entered apart from these
    fields: Sequence[Field]


@dataclass(frozen=True, kw_only=True)
class Loadout:
    """A command that edits what a person brings. It saves one string, which only the game reads."""

    name: str
    help: str
    words: str  # what may follow the command
    secret: bool = False
    # The same command without typing, for a network that has menus. Given what is saved.
    controls: Callable[[str], Sequence[Picker | Form]] = lambda saved: ()
    # From what is saved, the command's words and the table's options: what to save, and the reply.
    # With no words it shows what is saved. A line break in the words arrives as "; ".
    edit: Callable[[str, str, Options], tuple[str, Sequence[Text]]]
    # The same for a form, given its words and what was entered in each field.
    submit: Callable[[str, str, Sequence[str], Options], tuple[str, Sequence[Text]]] | None = None
    # If this is refused, the owner is told why, and brings nothing.
    bring: Callable[[str, Options], Sequence[Item]]
    suggest: Callable[[str], Sequence[str]]  # words to offer, given what is saved
    # What to keep when two records of one person are joined.
    merge: Callable[[str, str], str] = lambda first, second: first or second
    stock: Collection[str] = ()  # texts for an item that are the game's own, and so fit to show

    def has_own_words(self, items: Sequence[Item]) -> bool:
        return any(item.text and item.text not in self.stock for item in items)
