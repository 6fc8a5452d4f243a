"""How much may be asked of the bot."""

from collections import Counter
from collections.abc import Callable, Hashable

LONGEST_COMMAND = 1000  # characters
LONGEST_NAME = 32
MOST_MOVES_AT_ONCE = 12


class Allowance:
    """Counts what each asker does, and forgets it all when the period is up."""

    def __init__(self, most: int, seconds: float, now: Callable[[], float]) -> None:
        self._most, self._seconds, self._now = most, seconds, now
        self._began = now()
        self._counts: Counter[Hashable] = Counter()

    def spend(self, asker: Hashable) -> int:
        """Count one more, and return how far past the limit it is, or 0. A limit of 0 is none."""
        if not self._most:
            return 0
        self._expire()
        self._counts[asker] += 1
        return max(0, self._counts[asker] - self._most)

    def is_spent(self, asker: Hashable) -> bool:
        self._expire()
        return 0 < self._most <= self._counts[asker]

    def _expire(self) -> None:
        if self._now() - self._began >= self._seconds:
            self._began = self._now()
            self._counts.clear()
