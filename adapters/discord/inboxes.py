"""Each person's DM channel. Opening them is rate-limited, so each is opened once and stored."""

import discord

from storage.records import Seat
from storage.store import Store


async def inbox(store: Store, client: discord.Client, seat: Seat) -> discord.PartialMessageable:
    assert seat.person is not None
    known = store.people.find(seat.network, seat.address)  # not `seat.person` if `iam` moved it
    person = known.id if known else seat.person
    if not (channel := store.people.inbox(person)):
        channel = str((await client.create_dm(discord.Object(seat.address))).id)
        with store.transaction():
            store.people.set_inbox(person, channel)
    return client.get_partial_messageable(int(channel))
