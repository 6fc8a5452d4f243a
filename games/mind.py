"""What a game gives the computer players beyond its heuristic."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from games.chance import Chance

State = TypeVar("State")
Move = TypeVar("Move")
View = TypeVar("View")


@dataclass(frozen=True, kw_only=True)
class Mind(Generic[State, Move, View]):
    imagine: Callable[[View, Chance], State]  # a full state, of its own, that fits the view
