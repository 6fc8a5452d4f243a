"""Keeps deals for the daily in stock. They are found in another process, so no reply waits."""

import asyncio
import os
import signal
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import suppress
from functools import partial
from logging import getLogger

from bot.computers.daily_deals import Deal, find_deal
from bot.errors import report
from bot.processes import start_pool
from storage.store import Store

log = getLogger(__name__)


class DailyDealer:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._pool: Executor | None = None
        self._worker: Future[int] | None = None  # its process id
        self._jobs: dict[str, asyncio.Future[Deal]] = {}  # by game
        self._waiting: dict[str, dict[object, Callable[[bool], object]]] = {}

    def order(self, game: str) -> None:
        """Begin to find a deal of this game, unless there is one to spare or on its way."""
        if game in self._jobs or self._store.dailies.spare(game):
            return
        try:
            search = self._submit(game)
        except BrokenExecutor:  # its process has died since the last deal
            self._pool = None
            search = self._submit(game)
        job = self._jobs[game] = asyncio.wrap_future(search)
        job.add_done_callback(partial(self._found, game))

    def when_dealt(self, game: str, asker: object, go_on: Callable[[bool], object]) -> None:
        """Order a deal. `go_on` is told whether one was found."""
        self._waiting.setdefault(game, {})[asker] = go_on
        self.order(game)

    async def served(self) -> None:
        """Wait until everybody who is waiting for a deal has been answered."""
        while jobs := [self._jobs[game] for game in self._waiting]:
            await asyncio.wait(jobs)

    def close(self) -> None:
        for job in self._jobs.values():
            job.cancel()
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
        if self._jobs and self._worker and self._worker.done() and not self._worker.cancelled():
            with suppress(BrokenExecutor, ProcessLookupError):
                os.kill(self._worker.result(), signal.SIGTERM)  # or exiting would wait for its deal
        self._pool = self._worker = None

    def _submit(self, game: str) -> Future[Deal]:
        if not self._pool:
            self._pool = start_pool(1)
            self._worker = self._pool.submit(os.getpid)
        return self._pool.submit(find_deal, game)

    def _found(self, game: str, job: "asyncio.Future[Deal]") -> None:
        del self._jobs[game]
        waiting = self._waiting.pop(game, {})
        dealt = False
        if not job.cancelled():
            try:
                with self._store.transaction():
                    self._store.dailies.stock(game, *job.result())
                dealt = True
            except Exception as error:
                report(log, "No daily could be dealt; the next request will try again", error)
        for go_on in waiting.values():
            go_on(dealt)
