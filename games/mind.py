"""What a game gives the computer players beyond its heuristic."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from games.chance import Chance

State = TypeVar("State")
Move = TypeVar("Move")
View = TypeVar("View")


@dataclass(frozen=True, kw_only=True)
class Mind(Generic[State, Move, View]):
    imagine: Callable[[View, Chance], State]  # a full state, of its own, that fits the view
    shortlist: Callable[[View, Sequence[Move]], Sequence[Move]]  # the moves worth trying
    prospects: Callable[[State, int], float]  # a seat's chance of winning an unfinished game
    horizon: int  # turns that a playout lasts, the present one included
    budget: int  # simulated moves for one decision
    oversight: int  # how often in 100 `easy` fails to notice an entry in its menu

    # For the report of `simulate`.
    ending: Callable[[State], str]  # how a finished game ended, in a word or two
    cards_played: Callable[[Sequence[Any]], Iterable[tuple[int, str]]]  # events to (seat, key)
