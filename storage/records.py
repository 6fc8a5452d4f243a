"""What is stored, as plain data. Fields are in the order of the schema's columns."""

from typing import Literal, NamedTuple

from msgspec import Struct

Status = Literal["lobby", "playing", "finished", "abandoned"]


class Seat(Struct):
    name: str
    person: int | None = None  # None for a computer
    level: str = ""  # a computer's
    network: str = ""
    address: str = ""  # what the network knows the seat's holder by
    cursor: int = -1  # how many of the table's events they have heard; -1 before their first hand
    decision: int = 0  # a click must carry this number
    seconds_left: float | None = None  # None until the clock has run
    chain: list[str] = []  # moves typed together and not yet made
    standing: dict[str, str] = {}  # standing choices made in the lobby
    wants_stop: bool = False
    has_left: bool = False


class Channel(Struct):
    network: str
    key: str
    name: str
    cursor: int = 0
    bookmark: str = ""  # the adapter's own note, such as the message that it is editing


class TableRecord(Struct, kw_only=True):
    id: int = 0  # until it is first saved
    game: str
    community: int = 0
    private: bool
    status: Status = "lobby"
    options: dict[str, bool | int | str]
    rules_version: int
    seed: bytes
    draws: int = 0
    state: bytes = b""
    move_count: int = 0
    event_count: int = 0
    opened_at: float
    ended_at: float | None = None
    settled: bool = False  # it has ended, and everyone has been told
    seats: list[Seat] = []
    channels: list[Channel]


class MoveRecord(NamedTuple):
    number: int
    seat: int
    cause: str  # "person", "computer" or "timeout"
    move: str  # JSON, in the game's own terms


class EventRecord(NamedTuple):
    number: int
    seat: int | None  # the only seat that may hear it; None for everyone
    kind: str
    text: str


class Rating(NamedTuple):
    mu: float
    sigma: float
    played: int
    wins: int


class Community(NamedTuple):
    id: int
    network: str
    key: str
    name: str


class Ranked(NamedTuple):
    """One row of a leaderboard."""

    game: str
    name: str
    guest: bool
    mu: float
    played: int
    wins: int
