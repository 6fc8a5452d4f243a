"""What is stored, as plain data.

A table is stored as one JSON document, since it is always read and written whole. A field that is
added with a default needs no migration; changing a default does.
"""

from typing import Literal, NamedTuple

from msgspec import Struct

Status = Literal["lobby", "playing", "finished", "abandoned"]
Kind = Literal["quick", "slow", "solo", "tutorial"]
StoredItem = tuple[str, str | None]  # what it does, in the game's terms, and any words of its owner


class Seat(Struct, omit_defaults=True):
    name: str
    person: int | None = None
    level: str = ""  # if a computer holds the seat
    network: str = ""
    address: str = ""  # what the network knows the seat's holder by
    code: str = ""  # gives a guest the seat back from any address
    invited: bool = False  # by a rematch, and they have yet to show that they are there
    dealt_to_person: bool = False
    items: list[StoredItem] = []
    cursor: int = -1  # how many of the table's events they have heard; -1 before their first hand
    decision: int = 0  # a click must carry this number
    seconds_left: float | None = None  # None until the clock has run
    reminded: bool = False
    lapses: int = 0  # turns in a row that timed out
    chain: list[str] = []  # moves typed together and not yet made
    standing: dict[str, str] = {}
    tips: list[str] = []  # those that they have had, in this game or an earlier one
    wants_stop: bool = False
    has_left: bool = False

    def wordless_items(self) -> list[StoredItem]:
        return [(rules, words and "") for rules, words in self.items]


class Channel(Struct, omit_defaults=True):
    network: str
    key: str  # of a private chat, its player's address
    name: str
    role: Literal["public", "quiet", "private"] = "public"  # "quiet" hears only lobby and result
    community: int = 0
    cursor: int = 0
    bookmark: str = ""  # the adapter's own note, such as the message that it is editing


class TableRecord(Struct, kw_only=True, omit_defaults=True):
    id: int = 0  # until it is first saved
    game: str
    community: int = 0  # where it was opened
    kind: Kind = "quick"
    status: Status = "lobby"
    unrated: bool = False  # however many people it comes to seat
    options: dict[str, bool | int | str]
    house: list[StoredItem] = []
    rules_version: int
    seed: bytes
    draws: int = 0
    state: bytes = b""
    move_count: int = 0
    event_count: int = 0
    decisions: int = 0
    places: list[int] = []  # by seat, if it ended with any
    opened_at: float
    ended_at: float | None = None
    settled: bool = False  # it has ended, and everyone has been told
    seats: list[Seat] = []
    channels: list[Channel] = []


class MoveRecord(NamedTuple):
    number: int
    seat: int
    cause: str  # "person", "computer", "timeout" or "auto"
    move: str  # JSON, in the game's own terms


class EventRecord(NamedTuple):
    number: int
    seat: int | None  # the only seat that may hear it; None for everyone
    kind: str
    text: str


class Identity(NamedTuple):
    id: int
    network: str
    key: str
    name: str
    guest: bool
    origin: str
    twin: int | None  # the same person on another network

    @property
    def rated_as(self) -> int:
        return min(self.id, self.twin or self.id)

    @property
    def ids(self) -> list[int]:
        return [self.id, self.twin] if self.twin else [self.id]


class Community(NamedTuple):
    id: int
    network: str
    key: str
    name: str
    house: str  # its house rules, which `bot` reads
    board: int  # the community under whose id its ratings are kept
    season: int
    season_began: int  # after this result


class Link(NamedTuple):
    network: str
    key: str
    name: str
    community: int


class Result(NamedTuple):
    id: int  # the order in which games ended, and so the order in which they are rated
    table_id: int
    community: int
    game: str
    rated: bool
    voided: bool


class Rating(NamedTuple):
    mu: float
    sigma: float
    played: int = 0
    wins: int = 0
    streak: int = 0  # of wins
    best_streak: int = 0
    trail: str = ""  # the points before each of the last few games, with spaces between


class Ranked(NamedTuple):
    """One row of a leaderboard."""

    person: int
    name: str
    network: str
    guest: bool
    mu: float
    played: int
    wins: int
