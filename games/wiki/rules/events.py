"""What can happen in the Wikipedia game, grouped by the facts that it takes to tell."""

from collections.abc import Mapping, Sequence
from typing import Literal

from msgspec import Struct


class OfPlayer(Struct):
    what: Literal["turn", "idles", "leaves", "blocked", "last one in"]
    seat: int


class OfCard(Struct):
    what: Literal["recruits", "becomes", "stands", "banned", "in advance", "review", "failed"]
    seat: int
    card: str


class OfArticle(Struct):
    what: Literal["reverts", "unapproved", "would win", "snubs", "inherits"]
    seat: int
    topic: str


class OfQuestion(Struct):
    """A request for approval, or an offer to share."""

    what: Literal["request", "offer", "approves", "allows"]
    asker: int
    answerer: int  # nobody yet, for a request
    card: str
    topic: str


class OfRound(Struct):
    what: Literal["last round", "deadline", "quiet", "cleanup"]
    number: int


class Wrote(Struct):
    seat: int
    topic: str
    cards: Sequence[str]
    is_new: bool


class Empowered(Struct):
    seat: int
    rank: str


class Dug(Struct):
    seat: int
    discarded: Sequence[str]
    card: str
    topic: str


class Vandalized(Struct):
    seat: int
    card: str
    topic: str


class PuppetsRolled(Struct):
    dice: Sequence[int]
    opposer: tuple[int, str] | None  # the owner and the puppet, if one stopped the upgrade


class Struck(Struct):
    seat: int
    card: str
    strikes: int


class Scored(Struct):
    seat: int
    before: int
    after: int


class Drew(Struct):
    seat: int
    cards: Sequence[str]
    why: Literal["barnstar", "research"]


class LentDeck(Struct):
    seat: int
    preset: str


class Began(Struct):
    target: int
    stubs: Mapping[int, str]  # the topics, by seat


class RolledToStart(Struct):
    dice: Mapping[int, int]  # by seat
    again: bool


class RoundBegan(Struct):
    number: int
    scores: Mapping[int, int]  # by seat


class Won(Struct):
    seat: int
    score: int
    target: int
    level: Sequence[int]  # the others with that score, who lose the tie
    on_turn: bool


Event = (
    OfPlayer | OfCard | OfArticle | OfQuestion | OfRound | Wrote | Vandalized | PuppetsRolled
    | Dug | Struck | Scored | Drew | LentDeck | Began | RolledToStart | RoundBegan | Won
    | Empowered
)  # fmt: skip
