"""Sources of chance that give the same draws on every version of Python."""

import hashlib
import random
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")

_DRAWS_A_TURN = 100_000


class Chance(ABC):
    @abstractmethod
    def below(self, limit: int) -> int:
        """Draw a whole number from 0 to `limit - 1`."""

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffle(self, items: list[T]) -> None:
        # `random.shuffle` does not promise to stay the same between versions.
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]


class SecretChance(Chance):
    """The chance of a real table: no number of draws seen tells anything about the next."""

    def __init__(self, secret: bytes, draws: int = 0) -> None:
        self._secret = secret
        self.draws = draws

    def begin_turn(self, turn: int) -> None:
        """Skip to this turn's own draws, so that more or fewer in one turn change no other."""
        self.draws = max(self.draws, turn * _DRAWS_A_TURN)

    def below(self, limit: int) -> int:
        self.draws += 1
        digest = hashlib.blake2b(self.draws.to_bytes(8), key=self._secret, digest_size=16)
        return int.from_bytes(digest.digest()) % limit


class QuickChance(Chance):
    """Fast chance that keeps no secret, for simulations and computer players."""

    def __init__(self, seed: int | str | None = None) -> None:
        self._fraction = random.Random(seed).random

    def below(self, limit: int) -> int:
        return int(self._fraction() * limit)
