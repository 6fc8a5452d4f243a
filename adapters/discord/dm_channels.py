"""Each person's DM channel. Opening them is rate-limited, so each is opened once and stored."""

from collections.abc import Awaitable, Callable

import discord

from adapters.discord.errors import NO_ACCESS, UNKNOWN_CHANNEL, log_refusal
from adapters.discord.posts import Post
from bot.delivery.interface import Delivery
from storage.records import Seat


async def send_dm(
    delivery: Delivery, client: discord.Client, seat: Seat, send: Callable[[int], Awaitable[Post]]
) -> Post:
    """Call `send` with a player's DM channel, which is opened anew if the stored one has gone."""
    if stored := delivery.inbox(seat):
        try:
            return await send(int(stored))
        except discord.HTTPException as error:
            if error.code not in (UNKNOWN_CHANNEL, NO_ACCESS):
                raise
            log_refusal("a stored DM channel", error)
    # Not `create_dm`, which would answer from its cache.
    channel = int((await client.http.start_private_message(seat.address))["id"])
    delivery.save_inbox(seat, str(channel))
    return await send(channel)
