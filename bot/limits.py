"""How much may be asked of the bot."""

from collections import Counter
from collections.abc import Callable, Hashable

LONGEST_COMMAND = 1000  # characters
LONGEST_NAME = 32
MOST_MOVES_AT_ONCE = 12
MINUTES_BETWEEN_CALLS = 10
_MOST_REMEMBERED = 10_000


class Allowance:
    """Counts what each asker does, and forgets it all when the period is up."""

    def __init__(self, most: int, seconds: float, now: Callable[[], float]) -> None:
        self._most, self._seconds, self._now = most, seconds, now
        self._began = now()
        self._counts: Counter[Hashable] = Counter()

    def spend(self, asker: Hashable, amount: int = 1) -> int:
        """Count it, and return how far past the limit that is, or 0. A limit of 0 is none."""
        if not self._most:
            return 0
        self._expire()
        self._counts[asker] += amount
        return max(0, self._counts[asker] - self._most)

    def is_spent(self, asker: Hashable) -> bool:
        self._expire()
        return 0 < self._most <= self._counts[asker]

    def _expire(self) -> None:
        if self._now() - self._began >= self._seconds:
            self._began = self._now()
            self._counts.clear()


class Repeats:
    """Counts how often each asker has done the same thing running, with no long pause."""

    def __init__(self, pause: float, now: Callable[[], float]) -> None:
        self._pause, self._now = pause, now
        self._last: dict[Hashable, tuple[object, float, int]] = {}

    def count(self, asker: Hashable, what: object) -> int:
        """Note it, and return the length of the run that it makes."""
        now = self._now()
        before, when, run = self._last.pop(asker, (None, now, 0))
        run = run + 1 if what == before and now - when < self._pause else 1
        self._last[asker] = what, now, run
        if len(self._last) > _MOST_REMEMBERED:
            del self._last[next(iter(self._last))]
        return run

    def end(self, asker: Hashable) -> None:
        self._last.pop(asker, None)


class Limits:
    """Every count that the bot keeps of what people do. None outlasts a restart."""

    def __init__(self, commands_per_minute: int, now: Callable[[], float]) -> None:
        self.apply = bool(commands_per_minute)  # a host who lifts that limit lifts the next four
        self.commands = Allowance(commands_per_minute, 60, now)
        self.public_answers = Allowance(self.apply * 600, 300, now)  # characters
        self.table_news = Allowance(self.apply * 20, 300, now)  # see `Command.noise`
        self.answers = Repeats(60, now)
        self.refusals = Repeats(60, now)
        self.warnings = Repeats(120, now)  # before something that cannot be undone
        self.notices = Allowance(1, 3600, now)  # of why somebody is not answered as usual
        self.lobby_calls = Allowance(1, 60 * MINUTES_BETWEEN_CALLS, now)
        self.erasures = Allowance(5, 3600, now)  # on a large database, each is a short stall
