"""Draws in another process. A picture is a luxury: whenever one would be late, there is none."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor

from bot.errors import report
from bot.limits import Allowance
from bot.processes import start_pool
from games.api.scene import Scene

log = logging.getLogger(__name__)

_MOST_WAITING = 12
_FAULTS_ALLOWED, _FAULT_SECONDS = 3, 600  # so that a broken Pillow does not fill the log


class Painter:
    def __init__(
        self, start: Callable[[int], Executor] = start_pool, patience: float = 1.5
    ) -> None:
        self._start, self._patience = start, patience
        self._pool: Executor | None = None
        self._waiting: set[asyncio.Future[bytes]] = set()
        self._overdue: asyncio.Future[bytes] | None = None
        self._faults = Allowance(_FAULTS_ALLOWED, _FAULT_SECONDS, asyncio.get_running_loop().time)

    async def paint(self, scene: Scene) -> bytes | None:
        backed_up = len(self._waiting) >= _MOST_WAITING or self._overdue in self._waiting
        if backed_up or self._faults.is_spent(self):
            return None
        try:
            self._pool = self._pool or self._start(1)
            job = asyncio.get_running_loop().run_in_executor(self._pool, _png, scene)
            self._waiting.add(job)
            job.add_done_callback(self._waiting.discard)
            await asyncio.wait([job], timeout=self._patience)
            if job.done():
                return None if job.cancelled() else job.result()
            self._overdue = job
        except Exception as error:
            self._faults.spend(self)
            report(log, "A picture could not be drawn, so the text goes alone", error)
            if isinstance(error, BrokenExecutor):
                self.close()
        return None

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
        self._pool = None


def _png(scene: Scene) -> bytes:
    from adapters.pictures.drawing import png  # only the worker loads Pillow

    return png(scene)
