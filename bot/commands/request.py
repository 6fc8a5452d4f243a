"""A command as an adapter hands it in, and the reply that it gets."""

from collections.abc import Callable, Iterable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from bot.addresses import Capabilities, Person, Place
from bot.tables.table import Table
from games.api.loadout import Form, Picker
from games.api.scene import Scene
from games.api.text import Text, fold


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
    can: Capabilities = Capabilities()  # what its network has declared; `dispatch` fills it in

    @property
    def buttons(self) -> bool:
        return self.can.buttons

    def seat_at(self, table: Table) -> int | None:
        """Return the seat that the asker holds at a table, from this address."""
        return table.seat_at(self.person.network, self.person.address)


class Audience(Enum):
    TABLE = auto()  # the real answer is news of a lobby, which waits in the notices of its feeds
    PUBLIC = auto()  # of interest to everyone where it was asked
    ASKER = auto()  # no secret, but private where that is cheap
    SECRET = auto()
    RECEIPT = auto()  # for a network on which every command must be answered


class Reply(NamedTuple):
    """What to tell the asker, and what their command changed."""

    lines: tuple[Text, ...]
    audience: Audience = Audience.ASKER
    table: Table | None = None
    seat: int | None = None  # the asker's, if their hand is the real answer,
    note: Text = ""  # and what goes with it
    controls: Sequence[Picker | Form] = ()  # for giving the same command again
    refresh: Callable[[], tuple[Text, ...]] | None = None  # for a network that may send it late
    scene: Callable[[], Scene | None] | None = None  # built only where it can be shown

    opened: bool = False  # the asker opened the table, or accepted a rematch
    seated: bool = False  # they took a seat
    dealt: bool = False  # they began the game
    left: bool = False  # they gave up their seat
    stepped: bool = False  # they took a step towards a move,
    moved: bool = False  # or made a move,
    first_event: int = 0  # whose events begin here
    refused: bool = False  # nothing changed,
    taken: bool = False  # and no table could open, because other people are playing here


class Suggestion(NamedTuple):
    """One way to complete an argument."""

    label: str
    value: str


def suggestions(request: Request, values: Iterable[str]) -> list[Suggestion]:
    """Offer those of the values that contain what has been typed."""
    return [Suggestion(value, value) for value in values if fold(request.words) in fold(value)]
