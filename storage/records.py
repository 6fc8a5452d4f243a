"""What is stored, as plain data.

A table is stored as one JSON document, since it is always read and written whole. A field that is
added with a default needs no migration; changing a default does. The document names nobody: it
holds the ids of people's aliases and words, which are filled in as it is read.
"""

import sys
from typing import Literal, NamedTuple

from msgspec import Struct, field

Status = Literal["lobby", "playing", "finished", "abandoned"]
Kind = Literal["quick", "slow", "solo", "tutorial", "daily"]
# What it does, in the game's terms, and the id of any words that its owner wrote on it.
StoredItem = tuple[str, int | None]


class Alias(NamedTuple):
    """A name and an address under which a person has been seen."""

    person: int
    network: str
    address: str  # what the network knows them by
    origin: str  # where they connect from, if the network says
    name: str


class Seat(Struct, omit_defaults=True, gc=False):
    name: str  # stored only for a computer
    alias: int = 0  # if a person holds the seat
    level: str = ""  # if a computer does
    # Not stored: these come from the alias, as a person's name does.
    person: int | None = None
    network: str = ""
    address: str = ""
    origin: str = ""

    # Tuples, because an empty one costs nothing, and there may be 40,000 seats.
    earlier_aliases: tuple[int, ...] = ()  # before its holder changed their name in this game
    invited: bool = False  # to a rematch, and they have yet to accept
    dealt_to_person: bool = False
    items: tuple[StoredItem, ...] = ()
    cursor: int = -1  # how many of the table's events they have heard; -1 before their first hand
    decision: int = 0  # a click must carry this number
    seconds_left: float | None = None  # None until the clock has run
    reminded: bool = False
    lapses: int = 0  # turns in a row that timed out
    departed: bool = False  # their network saw them go, and has not seen them since
    chain: tuple[str, ...] = ()  # moves typed together and not yet made
    chain_kind: str = ""  # the kind of decision that they were typed for
    preferences: dict[str, str] = field(default_factory=dict, name="standing")
    tips: tuple[str, ...] = ()  # those that they have had, in this game or an earlier one
    feats: tuple[str, ...] = ()  # a badge's key for each step towards it, until the game ends
    title: str = ""  # the name of the badge that they wear, for the lobby
    yet_to_move: bool = False
    stop_until: int | None = None  # they have asked to stop, and the request expires at this turn
    has_left: bool = False
    hints: int = 0  # taken where that matters: in a rated game, or in a daily
    hinted: int = 0  # the last decision on which they took one
    pinged: int = 0  # the last decision that they were called to
    rating: tuple[int, int] | None = None  # before and after, once the game has been rated

    def give_to(self, alias_id: int, alias: Alias) -> None:
        self.alias = alias_id
        self.person, network, self.address, self.origin, self.name = alias
        self.network = sys.intern(network)


class Handover(Struct, omit_defaults=True):
    """A seat has changed hands in mid-game. This is who held it before."""

    seat: int
    events: int  # how many the table had had by then
    moves: int
    alias: int = 0
    name: str = ""  # of a computer


class Channel(Struct, omit_defaults=True, gc=False):
    network: str
    key: str  # of a private chat, its player's address, which comes from the alias
    name: str
    # "quiet" hears only the lobby and the result, and "gone" nothing more.
    role: Literal["public", "quiet", "private", "gone"] = "public"
    community: int = 0
    cursor: int = 0
    # The adapter's own notes: the message that it is editing, and one that calls somebody and is
    # yet to be taken down. A private chat's are kept with its person instead.
    bookmark: str = ""
    ping: str = ""
    alias: int = 0


class TableRecord(Struct, kw_only=True, omit_defaults=True):
    id: int = 0  # until it is first saved
    game: str
    community: int = 0  # where it was opened
    kind: Kind = "quick"
    status: Status = "lobby"
    daily: int = 0  # the id of its deal, if it is a daily
    unrated: bool = False  # however many people it comes to seat
    level: str = ""  # of the computers that it seats, if not the usual
    options: dict[str, bool | int | str]
    house_cards: list[StoredItem] = field(default_factory=list, name="house")
    rules_version: int  # under which it was dealt
    upgraded_to: int = 0  # the version of its state and options, if that is a later one
    seed: bytes
    draws: int = 0
    state: bytes = b""
    move_count: int = 0
    event_count: int = 0
    decisions: int = 0
    turn_decision: int = 0  # the first of this turn
    jokes: dict[str, int] = {}  # how many have been told on each subject
    idle_seconds: float = 0  # since it opened, or since anybody was last asked to decide
    places: list[int] = []  # by seat, if it ended with any
    turns: int = 0  # once it has ended, since its state may outlive the rules that can read it
    away: tuple[int, ...] = ()  # the seats that were placed lower for that
    opened_at: float
    ended_at: float | None = None
    settled: bool = False  # it has ended, and everyone has been told
    seats: list[Seat] = []
    handovers: tuple[Handover, ...] = ()
    channels: list[Channel] = []
    # Not stored: the earlier aliases, and the words, that the record refers to by id.
    aliases: dict[int, Alias] = {}
    words: dict[int, str] = {}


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
    house_rules: str  # which only `bot` reads
    leaderboard: int  # the community under whose id its ratings are kept
    season: int
    season_began: int  # after this result
    erase_at: float | None = None


class Link(NamedTuple):
    network: str
    key: str
    name: str
    community: int
    parent: str = ""  # the channel that a thread is in


class Result(NamedTuple):
    id: int  # the order in which games ended, and so the order in which they are rated
    table_id: int
    community: int
    game: str
    rated: bool
    voided: bool


class Placing(NamedTuple):
    """How one person did in one game."""

    place: int
    forfeited: bool = False  # they left or were away, so they can lose but not gain
    took_part: bool = True  # otherwise nobody gains by beating them


class Ban(NamedTuple):
    key: str  # a digest of the person's network and key, or else a mask such as *!*@host
    name: str
    origin: str = ""  # a digest of their user@host
    person: int | None = None
    known_upto: int = 0  # the newest person at the time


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


class DailyDeal(NamedTuple):
    id: int
    game: str
    seed: bytes
    par: int
    ends_at: float  # its day does; 0 while it is in stock


class DailyTry(NamedTuple):
    table_id: int
    deal: int
    person: int
    community: int
    day: int
    channel: str  # where it was asked for
    parent: str  # the channel that that is in, if it is a thread
    streak: int  # of days, this one included
    score: int | None = None  # until it has ended


class DailyStanding(NamedTuple):
    person: int
    name: str
    score: int
    days: int
    deal: int  # of their first try
