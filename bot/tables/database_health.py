"""Looks after the database while the bot runs: waits out its failures, and empties its log."""

import logging
from asyncio import AbstractEventLoop, TimerHandle
from collections.abc import Callable
from contextlib import suppress

from bot.errors import report
from bot.tables.game_time import GameTime
from storage.errors import StorageError
from storage.store import Store

log = logging.getLogger(__name__)

_RETRY_SECONDS = 1
GRACE_SECONDS = 20  # after a failure, for people to notice that they can move again


class DatabaseHealth:
    def __init__(
        self, store: Store, loop: AbstractEventLoop, time: GameTime, recovered: Callable[[], None]
    ) -> None:
        self._store, self._loop, self._time, self._recovered = store, loop, time, recovered
        self._failing = False
        self._timers: dict[str, TimerHandle] = {}

    def note_failure(self, error: StorageError) -> None:
        """Stop every clock until a write succeeds, since nobody can move."""
        if not self._failing:
            report(log, "Nothing can be saved, so every game is paused", error)
            self._failing = True
            self._time.stop()
            self._later("clocks", _RETRY_SECONDS, self._try_writing)

    def empty_log(self) -> None:
        """Empty the log of erased rows, and keep trying while another process reads it."""
        with suppress(StorageError):
            if self._store.empty_log():
                return
        self._later("log", _RETRY_SECONDS, self.empty_log)

    def close(self) -> None:
        for timer in self._timers.values():
            timer.cancel()

    def _try_writing(self) -> None:
        try:
            self._store.try_writing()
        except StorageError:
            self._later("clocks", _RETRY_SECONDS, self._try_writing)
            return
        log.info("The database can be written again, and the games go on.")
        self._failing = False
        self._later("clocks", GRACE_SECONDS, self._time.start)
        self._recovered()

    def _later(self, job: str, seconds: float, callback: Callable[[], None]) -> None:
        if timer := self._timers.get(job):
            timer.cancel()
        self._timers[job] = self._loop.call_later(seconds, callback)
