"""What adapters and the bot say to each other."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from bot.limits import LONGEST_NAME
from bot.table import Table
from games.scene import Scene
from games.text import Text, clean

SOLO = "#solo"  # the name of every private chat, by which a command can pick its table


class Person(NamedTuple):
    network: str
    address: str  # holds their seats: the most that the network can vouch for
    key: str  # holds their rating
    name: str
    guest: bool = False  # the network vouches for no account of theirs
    origin: str = ""  # where they connect from, if the network says
    guest_key: str = ""  # the key that they would have if they were not logged in

    @property
    def clean_name(self) -> str:
        return clean(clean(self.name.replace("\u200b", ""))[:LONGEST_NAME]) or "player"

    @property
    def source(self) -> tuple[str, str]:
        """What their limits are counted by. A new nick does not change it."""
        return self.network, self.origin if self.guest and self.origin else self.address


class Place(NamedTuple):
    """A channel, a thread or a private chat. The key of a private chat is its person's address."""

    network: str
    key: str
    name: str
    community_key: str = ""  # none in a private chat
    community_name: str = ""
    obstacle: Text = ""  # why the bot could not host a table here
    parent: str = ""  # the channel that a thread is in

    @property
    def private(self) -> bool:
        return not self.community_key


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
    scene: Callable[[], Scene | None] | None = None  # built only where it can be shown


class Suggestion(NamedTuple):
    """For completing an argument."""

    label: str
    value: str
