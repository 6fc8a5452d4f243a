"""What to make of a request that has failed."""

import logging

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
    """Asking again would not help. A 429 is raised when discord.py has tired of waiting."""
    if not isinstance(error, discord.HTTPException) or error.code in _TOO_FAST:
        return False
    return error.status < 500 and error.status != 429


def log_refusal(what: str, error: Exception) -> None:
    """Log each kind once, since one cause may refuse every move at every table."""
    code = (error.status, error.code) if isinstance(error, discord.HTTPException) else type(error)
    if (what, code) not in _logged:
        _logged.add((what, code))
        log.warning("Discord refused %s (%s). Repeats are not logged.", what, cause(error))


def cause(error: Exception) -> str:
    """Never an aiohttp error's own text: the address in it may hold an interaction's token."""
    if isinstance(error, discord.HTTPException):
        return f"HTTP {error.status}, code {error.code}: {' '.join(error.text.split())[:200]}"
    return type(error).__name__
