"""Reads and logs the failures of requests to Discord."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord

log = logging.getLogger(__name__)

UNKNOWN_CHANNEL, NO_ACCESS, THREAD_LOCKED = 10003, 50001, 160005
DMS_CLOSED = (50007, 50278)  # by their settings, or for want of a server in common
_TOO_FAST = (40003, 30046)  # opening DMs; editing old messages
# No permission; too large; taken for explicit; uploads are limited here; the file is gone.
FILE_REFUSED = (50013, 40005, 20009, 400001, 50035)

FAILURES = (discord.HTTPException, aiohttp.ClientError, OSError)

_logged: set[tuple[str, object]] = set()


def is_final(error: Exception) -> bool:
    """Whether asking again would not help. discord.py raises a 429 when it tires of waiting."""
    if not isinstance(error, discord.HTTPException) or error.code in _TOO_FAST:
        return False
    return error.status < 500 and error.status != 429


@contextmanager
def logging_failure(what: str) -> Iterator[None]:
    """Log a failure of the block's requests, and go on."""
    try:
        yield
    except FAILURES as error:
        log_refusal(what, error)


def log_refusal(what: str, error: Exception) -> None:
    """Log each kind once, since one cause may refuse every move at every table."""
    code = (error.status, error.code) if isinstance(error, discord.HTTPException) else type(error)
    if (what, code) not in _logged:
        _logged.add((what, code))
        log.warning("Discord refused %s (%s). Repeats are not logged.", what, cause(error))


def cause(error: Exception) -> str:
    """Describe an error for the log. An aiohttp error's own text may hold a token."""
    if isinstance(error, discord.HTTPException):
        return f"HTTP {error.status}, code {error.code}: {' '.join(error.text.split())[:200]}"
    return type(error).__name__
