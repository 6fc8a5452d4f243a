"""How much one person may ask of the bot."""

from collections import Counter
from collections.abc import Callable

from bot.messages import Person

LONGEST_COMMAND = 400  # characters
MOST_MOVES_AT_ONCE = 12


class CommandLimit:
    """Counts each person's commands, and forgets them all once a minute."""

    def __init__(self, per_minute: int, now: Callable[[], float]) -> None:
        self._per_minute = per_minute
        self._now = now
        self._minute_began = now()
        self._counts: Counter[tuple[str, str]] = Counter()

    def count(self, person: Person) -> int:
        """Note one more command, and return how far past the limit it is, or 0."""
        if not self._per_minute:
            return 0
        if self._now() - self._minute_began >= 60:
            self._minute_began = self._now()
            self._counts.clear()
        self._counts[person.network, person.address] += 1
        return max(0, self._counts[person.network, person.address] - self._per_minute)
