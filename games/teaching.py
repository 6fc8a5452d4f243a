"""How a game explains itself to a newcomer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from games.text import Text

Move = TypeVar("Move")
View = TypeVar("View")


class Tip(NamedTuple):
    key: str  # by which it is remembered, so that nobody is told twice
    text: Text


class Tutorial(NamedTuple):
    """A short game for one person, in the first seat, against `easy` computers."""

    players: int
    options: str  # as they are typed after `new`
    seed: bytes  # chosen for a deal that shows the game off
    opening: Text
    closing: Text


@dataclass(frozen=True, kw_only=True)
class Teaching(Generic[Move, View]):
    tutorial: Tutorial
    tips: Callable[[View, Sequence[Move]], Sequence[Tip]]  # those that matter now, the chief first
    reason: Callable[[View, Move], Text]  # one plain sentence in favour of a move
    talk: Callable[[Move], Sequence[str]]  # what a computer might say, once the move is public
