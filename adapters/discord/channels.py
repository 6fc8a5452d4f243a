"""Finds out which of the channels that the bot remembers have gone while it was not told."""

from contextlib import suppress

import discord

from adapters.discord.errors import FAILURES, UNKNOWN_CHANNEL, log_refusal
from bot.delivery.interface import Delivery


async def check(delivery: Delivery, client: discord.Client, server_id: int) -> None:
    """Check one server's channels. Its links and house rules outlast the bot's removal."""
    community = str(server_id)
    delivery.note_membership(community, present=bool(client.get_guild(server_id)))
    for key in delivery.channels_of(community):
        if not (server := client.get_guild(server_id)):
            delivery.channel_closed(key)
        elif not server.unavailable:
            with suppress(*FAILURES):  # which say nothing of the channel
                channel = server.get_channel_or_thread(int(key)) or await _fetch(client, int(key))
                if not channel:
                    delivery.channel_deleted(community, key)
                elif isinstance(channel, discord.Thread) and channel.locked:
                    delivery.channel_closed(key)


async def _fetch(client: discord.Client, channel: int) -> object:
    """Fetch a channel that is not cached, such as an archived thread. None if it is deleted."""
    try:
        return await client.fetch_channel(channel)
    except discord.HTTPException as error:
        if error.code == UNKNOWN_CHANNEL:
            return None
        log_refusal("a look at a channel", error)
        raise
