"""The send budget: a token bucket for the whole connection, as servers keep one."""

from collections.abc import Callable

_BYTES_A_TOKEN = 180


def cost(line: str) -> int:
    return 2 if line.startswith(("JOIN ", "WHOIS ")) else 1 + len(line.encode()) // _BYTES_A_TOKEN


class Throttle:
    def __init__(self, burst: int, per_second: float, now: Callable[[], float]) -> None:
        self._burst, self._per_second, self._now = burst, per_second, now
        self._tokens, self._counted_at = float(burst), now()

    def wait(self, tokens: int) -> float:
        """Seconds until this much may be spent. A line dearer than the burst runs up a debt."""
        now = self._now()
        earned = (now - self._counted_at) * self._per_second
        self._tokens, self._counted_at = min(self._burst, self._tokens + earned), now
        return max(0, min(tokens, self._burst) - self._tokens - 1e-6) / self._per_second

    def spend(self, tokens: int) -> None:
        self.wait(0)
        self._tokens -= tokens
