"""Processes for work that would hold up the event loop. A thread would, by holding the GIL."""

import os
import signal
import threading
from concurrent.futures import Executor

# A person's reply comes first. On a busy machine the nicest processes get no time at all,
# which will do only for work that nobody waits for.
_AWAITED, SPARE_TIME = 5, 19


def start_pool(size: int, niceness: int = _AWAITED) -> Executor:
    # Imported late, because they are slow to import and many runs never need them.
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    return ProcessPoolExecutor(size, get_context("spawn"), _become_worker, (niceness,))


def _become_worker(niceness: int) -> None:
    from multiprocessing import parent_process

    def die_with_the_bot() -> None:
        if parent := parent_process():
            parent.join()
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=die_with_the_bot, daemon=True).start()
