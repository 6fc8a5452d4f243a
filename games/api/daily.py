"""How a game is played as the daily: one person, in the first seat, against `normal` computers."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic

from games.api.engine import State

WIN = 100


@dataclass(frozen=True, kw_only=True)
class Daily(Generic[State]):
    players: int = 3
    options: str = ""  # as they are typed after `new`
    # Of the first seat in a finished game, from 0 to about 100. A win adds `WIN` and its `haste`.
    standing: Callable[[State], int] = lambda state: 0
    haste: Callable[[State], int] = lambda state: 0
    standing_words: str = "1"
    haste_words: str = "nothing for speed"

    def score(self, state: State, *, won: bool) -> int:
        """Score a finished game. It gets at least 1, to be above one that was given up."""
        return max(1, self.standing(state)) + (WIN + max(0, self.haste(state)) if won else 0)
