"""What people and communities keep between games and bring to a table: decks, pieces, cards."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from games.api.options import Options
from games.api.text import Mark, Text, marked

# What people type to list, add and remove their community's cards.
LIST_VERBS = ("", "list", "show", "ls")
ADD_VERBS = ("add", "new")
REMOVE_VERBS = ("remove", "delete", "del", "rm")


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
    """One of some picks or, if there are none, text."""

    label: str
    picks: Sequence[Pick] = ()
    longest: int = 100
    example: str = ""


class Form(NamedTuple):
    title: str
    words: str  # for the command, with {0}, {1} and so on for the fields
    fields: Sequence[Field]


@dataclass(frozen=True, kw_only=True)
class Proposing:
    """How any member may send in a card for a community's loadout."""

    example: str  # of the words after `propose`
    menu: Text  # the effects that a card may have
    forms: Sequence[Form]
    # Given what is saved: are the command's words for this game? The first to say so has them.
    claims: Callable[[str, str], bool]
    read: Callable[[str, str], Item]  # from the words after `propose`, and the author's name
    effect: Callable[[str], str]  # an item's rules, in words
    add: Callable[[str, Item], str]  # to what is saved. It is refused if there is no room


@dataclass(frozen=True, kw_only=True)
class Loadout:
    """Becomes a command. What is saved is one string, at first empty, that only the game reads."""

    name: str
    help: str
    words: str  # what may follow the command
    owner: Literal["person", "community"]  # a community's is changed by its moderators alone
    secret: bool = False
    # The same command without typing, for a network that has menus. Given what is saved.
    controls: Callable[[str], Sequence[Picker | Form]] = lambda saved: ()
    # From what is saved, the command's words and the table's options: what to save, and the reply.
    # With no words it shows what is saved. A line break in the words arrives as "; ".
    edit: Callable[[str, str, Options], tuple[str, Sequence[Text]]]
    # If this is refused, the owner is told why, and brings nothing.
    bring: Callable[[str, Options], Sequence[Item]]
    suggest: Callable[[str], Sequence[str]]  # words to offer, given what is saved
    merge: Callable[[str, str], str] = lambda first, second: (
        first or second
    )  # for one person's two records
    # What is saved, less any item with these words. For a community's, when an author is forgotten.
    without: Callable[[str, str], str] = lambda saved, text: saved
    proposing: Proposing | None = None
