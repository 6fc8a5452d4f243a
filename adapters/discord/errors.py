"""What to make of a request that has failed."""

from collections.abc import Awaitable, Iterable

import discord


def is_final(error: Exception) -> bool:
    """Asking again would not help. A 429 is raised when discord.py has tired of waiting."""
    return isinstance(error, discord.HTTPException) and error.status < 500 and error.status != 429


async def edited(request: Awaitable[object], files: Iterable[discord.File]) -> bool:
    """False if the message is deleted, expired or edited too often: a new one must do."""
    try:
        await request
    except discord.HTTPException as error:
        if not is_final(error):
            raise
        for file in files:
            file.reset()  # so that the new one can carry them
        return False
    return True
