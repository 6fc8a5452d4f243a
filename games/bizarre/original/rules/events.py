"""What can happen in TALK.BIZARRE, grouped by the facts that it takes to tell."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from msgspec import Struct

from games.api.text import Text
from games.bizarre.original.rules.state import Ending
from games.bizarre.rules.cards import Card


class OfPlayer(Struct):
    what: Literal[
        "starts", "skips", "misses", "saves", "stays", "spares", "restarts", "blasted",
        "blasted back",
    ]  # fmt: skip
    seat: int


class OfPiece(Struct):
    what: Literal["dealt", "leaves"]
    seat: int
    piece: Text


class OfSquare(Struct):
    what: Literal["lands", "stalls", "relurks", "driven back", "promoted", "war lost"]
    seat: int
    square: int


class Changed(Struct):
    what: Literal["square", "clue", "clue spent"]
    seat: int
    before: int
    after: int


class Counted(Struct):
    what: Literal["house cards", "lost turns", "foes"]
    count: int


class Ritual(Struct):
    over: bool


class Called(Struct):
    seat: int
    verb: str


class Rolled(Struct):
    seat: int
    dice: Sequence[int]
    may_buy: bool


class Drew(Struct):
    seat: int
    card: Card


class Duellist(NamedTuple):
    seat: int
    clue: int
    die: int
    clue_after: int


class Duel(Struct):
    flamer: Duellist
    target: Duellist

    @property
    def margin(self) -> int:
        """By how much the flamer won. It is negative for a loss."""
        return self.flamer.clue + self.flamer.die - self.target.clue - self.target.die

    @property
    def underdog(self) -> int | None:
        """The winner's seat, if they had less clue."""
        if self.margin * (self.flamer.clue - self.target.clue) < 0:
            return self.flamer.seat if self.margin > 0 else self.target.seat
        return None


class Position(NamedTuple):
    square: int
    clue: int
    seat: int


class Recap(Struct):
    rounds: int
    positions: Sequence[Position]


class GameOver(Struct):
    ending: Ending
    seat: int  # the winner of a Flamewar, or else the first still in
    piece: Text
    rounds: int


Event = (
    OfPlayer | OfPiece | OfSquare | Changed | Counted | Ritual | Called | Rolled | Drew | Duel
    | Recap | GameOver
)  # fmt: skip
