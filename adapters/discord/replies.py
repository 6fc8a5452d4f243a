"""Shows the reply to a command: in the table's message, in the player's panel, or by itself.

A tap or a slash command is answered once, and within three seconds.
"""

from functools import partial
from typing import NamedTuple

import discord

from adapters.discord import NETWORK, requests, views
from adapters.discord.panel import Panel
from adapters.discord.panels import LEFT
from adapters.discord.posts import Poster
from adapters.discord.screen import Action, Screen
from adapters.discord.screens import answers, panel_screen
from adapters.discord.sender import Sender
from bot.commands.request import Audience, Reply, Request
from bot.delivery.interface import Delivery
from bot.tables.table import Feed, Table
from games.api.loadout import Form

_LOBBY_SECONDS = 2  # that a new panel waits for its lobby, so as to be beneath it
_RESULT_CONTROLS = ("rematch", "log")  # the only ones that outlive their table


class Tap(NamedTuple):
    """A tap or a slash command."""

    interaction: discord.Interaction
    action: Action
    request: Request
    table: Table | None  # that its control is for, if that was still open

    @property
    def is_private(self) -> bool:
        """Whether it was made on a message that only its maker can see."""
        tapped = self.interaction.message
        return tapped is not None and (tapped.flags.ephemeral or not self.interaction.guild_id)

    @property
    def is_on_menu(self) -> bool:
        """Whether it was made on a private message with no controls for a table, as a panel has."""
        if not (self.interaction.message and self.is_private):
            return False
        items = discord.ui.LayoutView.from_message(self.interaction.message).walk_children()
        actions = (Action.read(getattr(item, "custom_id", "") or "") for item in items)
        return not any(action and action.table for action in actions)

    def feed_of(self, table: Table) -> Feed | None:
        here, feeds = str(self.interaction.channel_id), table.feeds(NETWORK)
        return next((feed for feed in feeds if feed.channel.key == here and not feed.private), None)


class Replies:
    def __init__(self, delivery: Delivery, poster: Poster, sender: Sender) -> None:
        self._delivery, self._poster, self._sender = delivery, poster, sender
        self._panels, self._messages = sender.panels, sender.messages

    async def answer(self, tap: Tap, reply: Reply) -> None:
        table = reply.table or tap.table
        if form := _form_wanted(tap.action, reply):
            await tap.interaction.response.send_modal(views.modal(tap.request.command, form))
        elif not (table and await self._at_table(tap, reply, table)):
            public = reply.audience is Audience.PUBLIC and not tap.interaction.message
            await self.show(tap, answers.to_command(tap.request, reply), public=public)
            if table and self._is_on_table_message(tap, tap.feed_of(table)):
                self._sender.wake(table)  # clearing a pick may have undone a newer edit

    async def answer_dm(self, message: discord.Message, request: Request, reply: Reply) -> None:
        if reply.table and (panel := self._looked_at(request, reply, reply.table)):
            panel.typed()
        if reply.audience is not Audience.RECEIPT:
            screen = answers.to_command(request, reply)
            await self._poster.send(message.channel.id, screen, f"reply {message.id}")

    async def show(self, tap: Tap, screen: Screen, *, public: bool = False) -> None:
        """Answer with a screen, in the place of a menu or of a panel whose table has gone."""
        action = tap.action
        gone = bool(action.table) and not self._delivery.table(action.table)
        dead = gone and tap.is_private and action.command not in _RESULT_CONTROLS
        # A menu gives way neither to a refusal, which has no colour, nor for a form.
        in_place = dead or (
            tap.is_on_menu and bool(screen.colour) and action.command != answers.FORM
        )
        post = await self._poster.answer(tap.interaction, screen, in_place=in_place, public=public)
        if not post.shown:
            await self._poster.update(post, screen)

    async def _at_table(self, tap: Tap, reply: Reply, table: Table) -> bool:
        """Answer with the table's message or the player's panel. False if neither is the answer."""
        interaction, feed, secret = (
            tap.interaction,
            tap.feed_of(table),
            not table.game.ui.open_table,
        )
        on_panel = tap.is_private and tap.action.table == table.id
        dealt = not (table.in_lobby or reply.dealt)  # before the tap
        if feed and not requests.obstacle(interaction):
            self._messages.try_again(feed)
        if not (panel := self._looked_at(tap.request, reply, table)):
            if on_panel and reply.left:
                await self._poster.answer(interaction, LEFT, in_place=True)
                return True
            return await self._in_public(tap, reply, feed)
        answer = partial(self._panels.answer, interaction, table, panel, dealt=dealt)
        if on_panel:
            _put_on_panel(panel, tap.action, reply)
            await answer(in_place=True)
        elif await self._in_public(tap, reply, feed):
            if table.playing and (reply.moved or reply.stepped):
                panel.moved_at_table()
            elif secret and (reply.seated or reply.dealt):
                await answer(in_place=False)
        elif not reply.table or (tap.action.decision and self._is_on_table_message(tap, feed)):
            return False
        elif feed and reply.opened and tap.is_private:  # which now lies above the lobby
            tapped = await self._poster.defer(interaction)
            await self._sender.wait_for(feed, _LOBBY_SECONDS)
            if secret:
                await answer(in_place=False)
            await tapped.delete()
        else:
            await answer(in_place=tap.is_private)
        return True

    async def _in_public(self, tap: Tap, reply: Reply, feed: Feed | None) -> bool:
        """Answer with the table's message, if that was tapped and has changed, or is yet to be."""
        if not feed or reply.refused or tap.is_private:
            return False
        if not self._is_on_table_message(tap, feed):
            if not (reply.opened and feed.table.in_lobby and self._messages.is_unposted(feed)):
                return False
            await self._messages.answer(tap.interaction, feed, in_place=False)
        elif feed.table.ended:
            await self._messages.make_way(tap.interaction, feed)
        elif reply.moved or reply.stepped or (reply.table and reply.seat is None):
            await self._messages.answer(tap.interaction, feed, in_place=True)
        else:
            return False
        return True

    def _looked_at(self, request: Request, reply: Reply, table: Table) -> Panel | None:
        """Find the asker's panel, if they have a seat, and note what they have seen and done."""
        if (seat := request.seat_at(table)) is None:
            return None
        panel = self._panels.of(table, request.person.address)
        panel.look(table.seats[seat].decision)
        if reply.moved:
            panel.mark_moved(reply.first_event)
        return panel

    def _is_on_table_message(self, tap: Tap, feed: Feed | None) -> bool:
        post, tapped = feed and self._messages.post(feed), tap.interaction.message
        return bool(post and tapped and post.message.id == tapped.id)


def _form_wanted(action: Action, reply: Reply) -> Form | None:
    title = action.words.partition(" ")[2] if action.command == answers.FORM else None
    return next((c for c in reply.controls if isinstance(c, Form) and c.title == title), None)


def _put_on_panel(panel: Panel, action: Action, reply: Reply) -> None:
    """Show the answer to one of a panel's own controls, as a page or as a note."""
    if action.command in (*panel_screen.PAGES, "log"):
        panel.open_page(action.command, reply.lines)
    elif reply.audience is not Audience.RECEIPT:
        emoji = "💡" if action.command == "hint" and not reply.refused else "❗"
        panel.note(*(f"{emoji} {line}" for line in reply.lines))
