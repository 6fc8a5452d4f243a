"""Opens a new table in a thread, when its channel is taken."""

from itertools import count

import discord

from adapters.discord import NETWORK, requests
from adapters.discord.errors import FAILURES, log_refusal
from adapters.discord.formatting import markdown
from bot.commands.dispatch import handle
from bot.commands.request import Reply, Request
from bot.delivery.interface import Delivery
from bot.tables.host import Host
from games.api.text import call, in_parts


def may_open(interaction: discord.Interaction) -> bool:
    ours, theirs = interaction.app_permissions, interaction.permissions
    allowed = ours.create_public_threads and ours.send_messages_in_threads
    return (
        allowed
        and theirs.send_messages_in_threads
        and isinstance(interaction.channel, discord.TextChannel)
    )


async def open_table(
    host: Host,
    delivery: Delivery,
    interaction: discord.Interaction,
    request: Request,
    refusal: Reply,
) -> None:
    """Run a command that found its channel taken again in a thread, and say where that is."""
    channel = interaction.channel
    assert isinstance(channel, discord.TextChannel)
    await interaction.response.defer(ephemeral=True, thinking=True)

    def open_in(thread: discord.Thread) -> Reply:
        name, parent = requests.channel_name(thread), request.place
        place = parent._replace(key=str(thread.id), name=name, parent=parent.key)
        return handle(host, request._replace(place=place))

    try:
        thread = await _empty_one(interaction.client, channel)
        if not thread or (reply := open_in(thread)).taken:
            reply = open_in(thread := await _create(channel))
    except FAILURES as error:
        log_refusal("a thread", error)
        lines = ["Discord would not let me open a thread for you.", *refusal.lines]
        await interaction.edit_original_response(content=markdown(lines))
        return
    if reply.table:
        lines = [f"This channel is taken, so your table is in {thread.mention}."]
        # A mention is what brings somebody into a thread.
        delivery.tell(reply.table.feeds(NETWORK)[0], in_parts("Your table is here.", call(0)))
        await interaction.edit_original_response(content=markdown(lines))
    else:  # something has changed since the channel was found taken
        await interaction.edit_original_response(content=markdown(reply.lines))
        await thread.edit(archived=True)  # deleting takes Manage Threads, even for its maker


async def _empty_one(client: discord.Client, channel: discord.TextChannel) -> discord.Thread | None:
    """Find our newest thread, if its lobby has closed and left nothing there."""
    me = client.user and client.user.id
    ours = [t.id for t in channel.threads if t.owner_id == me and not t.locked]
    thread = await client.fetch_channel(max(ours)) if ours else None  # the cache counts nothing
    return thread if isinstance(thread, discord.Thread) and not thread.message_count else None


async def _create(channel: discord.TextChannel) -> discord.Thread:
    """Make a thread. Its title names nobody, because a table's channel is stored by name."""
    taken = {thread.name for thread in channel.threads}
    name = next(name for number in count(2) if (name := f"Table {number}") not in taken)
    return await channel.create_thread(name=name, type=discord.ChannelType.public_thread)
