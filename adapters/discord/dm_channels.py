"""Each person's DM channel. Opening them is rate-limited, so each is opened once and stored."""

import discord

from bot.delivery.interface import Delivery
from storage.records import Seat


async def dm_channel(delivery: Delivery, client: discord.Client, seat: Seat) -> int:
    if not (channel := delivery.inbox(seat)):
        channel = str((await client.create_dm(discord.Object(seat.address))).id)
        delivery.save_inbox(seat, channel)
    return int(channel)
