"""Answers an interaction, which Discord wants done once, and within three seconds."""

import discord

from adapters.discord import NETWORK, buttons
from adapters.discord.formatting import fitted, pages, pinging
from adapters.discord.panels import Panels
from bot.commands.catalogue import COMMANDS
from bot.commands.opening import about
from bot.commands.request import Audience, Reply, Request
from bot.tables.host import Host
from bot.tables.table import Table


async def respond(
    host: Host, panels: Panels, interaction: discord.Interaction, request: Request, reply: Reply
) -> None:
    table, clicked = reply.table, interaction.message
    in_public = bool(clicked and interaction.guild_id and not clicked.flags.ephemeral)
    if table and reply.moved and in_public:
        await interaction.response.defer()  # the turn's own message will show the move
    elif table and reply.seat is not None:
        await panels.respond(interaction, table, reply.seat, reply)
    elif table and not request.place.private:
        await _show_lobby(host, interaction, request, reply, table)
    else:
        public = request.place.private or reply.audience is Audience.PUBLIC
        first, *rest = pages(reply.lines or ["Done."])
        command = COMMANDS.get(request.command)
        view = buttons.open_form(command) if command and command.form else discord.utils.MISSING
        if rest:
            view = buttons.Pager([first, *rest])
        await interaction.response.send_message(first, ephemeral=not public, view=view)


async def _show_lobby(
    host: Host, interaction: discord.Interaction, request: Request, reply: Reply, table: Table
) -> None:
    """The answer is the lobby's news, so the sender need not post it."""
    lines = list(reply.lines)
    for feed in table.feeds(NETWORK):
        if feed.channel.key == request.place.key and reply.audience is Audience.TABLE:
            lines += feed.notices
            feed.notices.clear()
    view, response = buttons.lobby(table), interaction.response
    if request.table is None:
        content = fitted(lines or ["Done."])
        await response.send_message(content, view=view, allowed_mentions=pinging(content))
    else:
        heading = [f"{about(host, table)}."] if table.in_lobby else []
        await response.edit_message(content=fitted([*heading, *lines]), view=view)
