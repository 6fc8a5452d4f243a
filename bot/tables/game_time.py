"""Time that passes only while people can move: not while the bot is frozen or cannot save."""

from asyncio import AbstractEventLoop, TimerHandle
from collections.abc import Callable
from typing import Any

_TICK_SECONDS = 1
_FROZEN_SECONDS = 3  # without a tick
_RECHECK_SECONDS = 5  # for a timer that is due while the time is stopped
_PRECISION = 1e-4


class GameTime:
    """A clock with the event loop's `time` and `call_later`. Stopping it holds every timer."""

    def __init__(self, loop: AbstractEventLoop) -> None:
        self.loop = loop
        self.running = True
        self._time_at_mark = self._marked = loop.time()
        self._ticker: TimerHandle | None = None

    def time(self) -> float:
        passed = self.loop.time() - self._marked
        was_frozen = self._ticker and passed > _FROZEN_SECONDS
        return self._time_at_mark + (passed if self.running and not was_frozen else 0)

    def call_later(self, seconds: float, callback: Callable[..., object], *args: Any) -> "Timer":
        return Timer(self, seconds, callback, args)

    def watch_for_freezes(self) -> None:
        """Begin to tick. A gap between two ticks then shows that the process was not running."""
        self._mark()
        self._ticker = self.loop.call_later(_TICK_SECONDS, self.watch_for_freezes)

    def stop(self) -> None:
        self._mark()
        self.running = False

    def start(self) -> None:
        self._mark()
        self.running = True

    def close(self) -> None:
        if self._ticker:
            self._ticker.cancel()

    def _mark(self) -> None:
        self._time_at_mark, self._marked = self.time(), self.loop.time()


class Timer:
    """A timer in game time. When the loop's rings, it waits on for any time that did not count."""

    __slots__ = ("_args", "_callback", "_due", "_handle", "_time")

    def __init__(
        self, time: GameTime, seconds: float, callback: Callable[..., object], args: tuple[Any, ...]
    ) -> None:
        self._time, self._due = time, time.time() + seconds
        self._callback, self._args = callback, args
        self._handle: TimerHandle = time.loop.call_later(seconds, self._ring)

    def cancel(self) -> None:
        self._handle.cancel()

    def _ring(self) -> None:
        left = self._due - self._time.time()
        if not self._time.running:
            left = max(left, _RECHECK_SECONDS)
        if left > _PRECISION:
            self._handle = self._time.loop.call_later(left, self._ring)
        else:
            self._callback(*self._args)
