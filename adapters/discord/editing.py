from collections.abc import Awaitable

import discord


async def edited(request: Awaitable[object]) -> bool:
    """False if the message is deleted, expired or edited too often: a new one must do."""
    try:
        await request
    except discord.HTTPException as error:
        if error.status >= 500:
            raise
        return False
    return True
