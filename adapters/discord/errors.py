"""What to make of a request that has failed."""

import aiohttp
import discord

NO_ACCESS = 50001
_OPENING_DMS_TOO_FAST = 40003
_EDITED_TOO_OFTEN = 30046  # comes as a 429, but waiting does not help
CHANNEL_GONE = (10003, 160005)  # deleted, or a locked thread
# No permission; too large; taken for explicit; uploads are limited here; the file is gone.
FILE_REFUSED = (50013, 40005, 20009, 400001, 50035)

FAILURES = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)


def is_final(error: Exception) -> bool:
    """Asking again would not help. A 429 is raised when discord.py has tired of waiting."""
    if not isinstance(error, discord.HTTPException) or error.code == _OPENING_DMS_TOO_FAST:
        return False
    return error.code == _EDITED_TOO_OFTEN or (error.status < 500 and error.status != 429)


def cause(error: Exception) -> str:
    """Never an aiohttp error's own text: the address in it may hold an interaction's token."""
    match error:
        case discord.HTTPException():
            return f"HTTP {error.status}, code {error.code}: {' '.join(error.text.split())[:200]}"
        case discord.RateLimited():
            return f"rate limited for {error.retry_after:.0f} s"
        case _:
            return type(error).__name__
