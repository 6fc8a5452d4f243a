"""What can happen in Usenet, grouped by the facts that it takes to tell."""

from collections.abc import Mapping, Sequence
from typing import Literal, Self

from msgspec import Struct

from games.usenet.rules.state import Board

SiteNews = Literal["jammed", "removed", "power", "super", "new site"]


class OfTable(Struct):
    what: Literal["premise", "thread pays", "discussion", "thread burns", "sudden death"]


class OfPlayer(Struct):
    what: Literal[
        "turn", "skips", "ends", "lurks", "stuck", "leaves", "out", "spared", "will skip",
        "no gain", "no loss", "takes", "takes nothing", "windows shut", "shielded", "stung",
        "volleys",
    ]  # fmt: skip
    seat: int


class OfCard(Struct):
    what: Literal["discards", "fades", "archive lost"]
    seat: int
    card: str


class OfSite(Struct):
    what: SiteNews
    seat: int
    site: str
    power: int

    @classmethod
    def at(cls, what: SiteNews, board: Board, seat: int, index: int) -> Self:
        owner = board.players[seat]
        return cls(what, seat, owner.site_name(index), owner.sites[index].power)


class Played(Struct):
    seat: int
    card: str
    site: str  # that paid
    subject: int
    in_answer: bool


class Archived(Struct):
    seat: int
    card: str
    site: str


class CredChanged(Struct):
    seat: int
    before: int
    after: int
    by_aol: bool = False


class Proposed(Struct):
    seat: int
    target: int
    choice: str


class Voted(Struct):
    seat: int
    choice: str


class HandSeen(Struct):
    seat: int
    owner: int
    cards: Sequence[str]


class Stolen(Struct):
    thief: int
    victim: int
    card: str


class TookEffect(Struct):
    subject: int
    card: str
    as_written: bool


class Ranted(Struct):
    oldest: int  # the member in whose turn the thread pays
    members: int


class RoundBegan(Struct):
    number: int
    creds: Mapping[int, int]  # by seat
    before_september: bool  # it is the last such round


class September(Struct):
    loss: int


class RoundCap(Struct):
    rounds: int


class ShuffledIn(Struct):
    house_cards: int


Event = (
    OfTable | OfPlayer | OfCard | OfSite | Played | Archived | CredChanged | Proposed | Voted
    | HandSeen | Stolen | Ranted | RoundBegan | September | RoundCap | TookEffect | ShuffledIn
)  # fmt: skip
