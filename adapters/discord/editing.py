"""Editing a message that may be past editing."""

from collections.abc import Awaitable, Iterable

import discord


async def edited(request: Awaitable[object], files: Iterable[discord.File]) -> bool:
    """False if the message is deleted, expired or edited too often: a new one must do."""
    try:
        await request
    except discord.HTTPException as error:
        if error.status >= 500:
            raise
        for file in files:
            file.reset()  # so that the new one can carry them
        return False
    return True
