"""Keeps Python's garbage collector from stalling the bot.

A full collection searches every object, which takes a fifth of a second with 10,000 tables. So
whatever survives one is frozen, and later ones pass over it. A frozen object is still freed when
its last reference goes. Only a cycle is not, and a daily sweep finds those.
"""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

if TYPE_CHECKING:  # so that asyncio too is imported inside `loading`
    from asyncio import AbstractEventLoop

_OLDEST = 2
_SWEEP_SECONDS = 24 * 3600


@contextmanager
def loading() -> Iterator[None]:
    """Collect nothing during a block that makes many objects and no garbage, then freeze them."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def keep_collections_short(loop: "AbstractEventLoop") -> None:
    def sweep() -> None:
        gc.unfreeze()
        gc.collect()
        loop.call_later(_SWEEP_SECONDS, sweep)

    young, middle, _ = gc.get_threshold()
    gc.set_threshold(young, middle, 3)  # more often, so each has less to search
    gc.callbacks.append(_freeze_survivors)
    loop.call_later(_SWEEP_SECONDS, sweep)


def _freeze_survivors(phase: str, details: dict[str, int]) -> None:
    if phase == "stop" and details["generation"] == _OLDEST:
        gc.freeze()
