"""A thread for a new table, when its channel is taken."""

from collections.abc import Callable

import discord

from adapters.discord import NETWORK, requests
from adapters.discord.errors import FAILURES
from adapters.discord.formatting import markdown
from bot.commands.request import Reply, Request
from games.api.text import call


def may_open(interaction: discord.Interaction) -> bool:
    ours, theirs = interaction.app_permissions, interaction.permissions
    allowed = ours.create_public_threads and ours.send_messages_in_threads
    return (
        allowed
        and theirs.send_messages_in_threads
        and isinstance(interaction.channel, discord.TextChannel)
    )


async def open_in_one(
    interaction: discord.Interaction,
    request: Request,
    refusal: Reply,
    handle: Callable[[Request], Reply],
) -> None:
    assert isinstance(interaction.channel, discord.TextChannel)
    await interaction.response.defer(ephemeral=True, thinking=True)
    person, lines = request.person, refusal.lines
    try:
        thread = await interaction.channel.create_thread(
            name=f"{person.clean_name}'s table", type=discord.ChannelType.public_thread
        )
    except FAILURES:
        pass
    else:
        name, parent = requests.channel_name(thread), request.place
        place = parent._replace(key=str(thread.id), name=name, parent=parent.key)
        reply = handle(request._replace(place=place))
        lines = reply.lines
        if reply.table:
            lines = (f"This channel is taken, so your table is in {thread.mention}.",)
            # A mention is what brings somebody into a thread.
            reply.table.feeds(NETWORK)[0].tell(f"Your table is here. {call(0)}")
    await interaction.edit_original_response(content=markdown(lines))
