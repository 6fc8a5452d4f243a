"""Processes that search for `hard` players, so that the event loop never does."""

import logging
import os
import pickle
import time
from concurrent.futures import BrokenExecutor, Executor, Future
from typing import Any

from bot.computers.search import best_move
from bot.processes import SPARE_TIME, start_pool
from games.api.chance import QuickChance
from games.api.game import AnyGame
from games.registry import GAMES

log = logging.getLogger(__name__)

SEARCH_PAUSE_SECONDS = 0.7  # the least that a searching computer takes, however easy its decision
_MARGIN_SECONDS = 0.1  # for the answer's way back
_SEARCH_SECONDS = 0.6  # of CPU, on a machine too slow for a game's whole budget
_WORKERS = max(1, min(4, (os.cpu_count() or 1) - 1))


class SearchPool:
    def __init__(self) -> None:
        self._pool: Executor | None = None
        self._jobs: list[Future[Any]] = []

    def search(self, game: AnyGame, state: Any, seat: int, seconds: float) -> Future[Any] | None:
        """Begin a search that ends within `seconds`, unless there is no room for it."""
        moves = game.engine.legal(state, seat)
        self._jobs = [job for job in self._jobs if not job.done()]
        if len(moves) < 2 or len(self._jobs) >= 2 * _WORKERS:
            return None
        # The view is pickled later, on another thread, so it must be a copy.
        question = pickle.dumps(
            (game.name, game is not GAMES[game.name], game.engine.view(state, seat), seat, moves)
        )
        try:
            self._pool = self._pool or start_pool(_WORKERS, SPARE_TIME)
            job = self._pool.submit(_search, question, time.time() + seconds - _MARGIN_SECONDS)
        except (BrokenExecutor, OSError):
            log.warning("A search process was lost; normal play stands in for one move")
            self.close()
            return None
        self._jobs.append(job)
        return job

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
        self._pool = None


def move_found(job: Future[Any] | None) -> Any:
    """Return the move that a search found in time, or None."""
    finished = job and job.done() and not job.cancelled() and not job.exception()
    return job.result() if job and finished else None


def _search(question: bytes, deadline: float) -> Any:
    name, as_written, view, seat, moves = pickle.loads(question)
    game = (as_written and GAMES[name].original) or GAMES[name]
    enough = time.process_time() + _SEARCH_SECONDS

    def give_up() -> bool:
        return time.time() > deadline or time.process_time() > enough

    return best_move(game, view, seat, moves, QuickChance(), give_up)
