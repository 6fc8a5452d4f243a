"""A command as an adapter hands it in, and the reply that it gets."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from bot.addresses import Person, Place
from bot.tables.table import Table
from games.api.loadout import Form, Picker
from games.api.scene import Scene
from games.api.text import Text


class Request(NamedTuple):
    """One command, whether typed or clicked."""

    person: Person
    place: Place
    command: str
    words: str = ""
    moderator: bool = False  # of the tables in `place`,
    admin: bool = False  # or of its whole community
    nearby: tuple[Place, ...] = ()  # channels that a private message may be about
    table: int | None = None  # a click says which table it was for,
    decision: int | None = None  # and which decision
    overheard: bool = False  # it has only a prefix that other bots in the channel may share
    bare: bool = False  # it was typed in private with no prefix, as a card's title may be
    fields: tuple[str, ...] = ()  # what was entered in a form
    # Whom the network knows by a name now, even if they have never played.
    find: Callable[[str], Person | None] = lambda name: None
    buttons: bool = False  # the asker can tap a move, and need not be told how to type it


class Audience(Enum):
    TABLE = auto()  # the real answer is news of a lobby, which waits in the notices of its feeds
    PUBLIC = auto()  # of interest to everyone where it was asked
    ASKER = auto()  # no secret, but private where that is cheap
    SECRET = auto()
    RECEIPT = auto()  # for a network on which every command must be answered


class Reply(NamedTuple):
    lines: tuple[Text, ...]
    audience: Audience = Audience.ASKER
    table: Table | None = None
    seat: int | None = None  # the asker's, if their hand is the real answer,
    note: Text = ""  # and what goes with it
    moved: bool = False  # the command was a legal move,
    stepped: bool = False  # or a step towards one
    refused: bool = False
    taken: bool = False  # because other people are playing in this channel
    controls: Sequence[Picker | Form] = ()  # for giving the same command again
    refresh: Callable[[], tuple[Text, ...]] | None = None  # for a network that may send it late
    scene: Callable[[], Scene | None] | None = None  # built only where it can be shown


class Suggestion(NamedTuple):
    """For completing an argument."""

    label: str
    value: str
