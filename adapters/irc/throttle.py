"""Keeps to a send budget."""

from collections.abc import Callable

from adapters.irc.budgets import Budget


class Throttle:
    def __init__(self, budget: Budget, now: Callable[[], float]) -> None:
        self.budget, self._now = budget, now
        self._tokens, self._counted_at = float(budget.burst), now()

    def wait(self, *lines: str) -> float:
        """Seconds until these may be sent. Whatever is dearer than the burst runs up a debt."""
        return self._until(sum(map(self.budget.cost, lines)))

    def until_full(self) -> float:
        return self._until(self.budget.burst)

    def spend(self, *lines: str) -> None:
        self._until(0)
        self._tokens -= sum(map(self.budget.cost, lines))

    def _until(self, tokens: float) -> float:
        now, (_, burst, per_second, *_) = self._now(), self.budget
        earned = (now - self._counted_at) * per_second
        self._tokens, self._counted_at = min(burst, self._tokens + earned), now
        return max(0, min(tokens, burst) - self._tokens - 1e-6) / per_second
