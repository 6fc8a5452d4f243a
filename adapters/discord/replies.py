"""Carries out a tap or a slash command, and answers it: once, and within three seconds."""

from collections.abc import Callable

import discord

from adapters.discord import NETWORK, requests, threads, views
from adapters.discord.formatting import untyped
from adapters.discord.panel import Home, Panel
from adapters.discord.posts import Poster
from adapters.discord.screen import Action, Screen
from adapters.discord.screens import answers, panel_screen
from adapters.discord.sender import Sender
from bot.commands.opening import usual_game
from bot.commands.request import Audience, Reply, Request
from bot.tables.host import Host
from bot.tables.table import Feed, Table
from games.api.loadout import Form

_OPENING = ("new", "rematch")
_LOBBY_SECONDS = 2  # that a new panel waits for its lobby, so as to be beneath it


class Replies:
    def __init__(
        self, host: Host, handle: Callable[[Request], Reply], poster: Poster, sender: Sender
    ) -> None:
        self._host, self._handle, self._poster, self._sender = host, handle, poster, sender
        self._panels, self._messages = sender.panels, sender.messages

    async def answer(self, interaction: discord.Interaction, action: Action) -> None:
        request = requests.from_interaction(interaction, action)
        if offer := self._offer(interaction, request):
            await self._show(interaction, action, offer, public=False)
            return
        if action.command == answers.FORM:
            await self._open_form(interaction, request)
            return
        if action.command in panel_screen.PAGES:
            request = request._replace(command="hand")
        counts = {table: table.record.event_count for table in self._tables_of(request)}
        reply = self._handle(request)
        table = reply.table or next((t for t in counts if t.id == action.table), None)
        if reply.taken and action.command in _OPENING and threads.may_open(interaction):
            await threads.open_in_one(interaction, request, reply, self._handle)
        elif not (table and await self._at_table(interaction, action, reply, table, counts)):
            public = reply.audience is Audience.PUBLIC and not interaction.message
            await self._show(interaction, action, answers.to_command(request, reply), public=public)
            if table and self._is_live(interaction, _feed_here(interaction, table)):
                self._sender.wake(table)  # clearing a pick may have undone a newer edit

    def _offer(self, interaction: discord.Interaction, request: Request) -> Screen | None:
        """A bare command is answered with the games, to pick from."""
        match request.command, request.words:
            case "help", "":
                return answers.welcome(interaction.client.application)
            case "tutorial", "":
                return answers.games("tutorial")
            case "new", "" if not usual_game(self._host, request):
                return answers.games("new")
        return None

    async def _at_table(
        self,
        interaction: discord.Interaction,
        action: Action,
        reply: Reply,
        table: Table,
        counts: dict[Table, int],
    ) -> bool:
        """Answer with the table's message or the player's panel. False if neither is the answer."""
        feed, address = _feed_here(interaction, table), str(interaction.user.id)
        seat = table.seat_at(NETWORK, address)
        on_panel = _is_private(interaction) and action.table == table.id
        if feed and not requests.obstacle(interaction):
            self._messages.try_again(feed)
        if seat is None:
            if on_panel and not reply.refused:
                await self._poster.answer_in_place(
                    interaction, Screen(["You have left the table."])
                )
                return True
            return bool(feed) and await self._in_public(interaction, action, reply, feed)
        panel = self._panels.of(table, address)
        panel.look(table.seats[seat].decision, dealt=bool(counts.get(table)))
        if reply.moved:
            panel.mark_moved(counts.get(table, panel.since))
        if on_panel:
            _take_in(panel, action, reply)
            await self._panels.answer(interaction, table, panel, in_place=True)
            return True
        if feed and await self._in_public(interaction, action, reply, feed):
            if table.playing and action.command == "play":
                panel.home, panel.faded, panel.dm_owed = Home.TABLE, True, False
            elif action.command in (*_OPENING, "join", "start") and not table.game.ui.open_table:
                await self._panels.answer(interaction, table, panel, in_place=False)
            return True
        if not reply.table or (action.command == "play" and self._is_live(interaction, feed)):
            return False
        if feed and action.command in _OPENING and _is_private(interaction):
            await self._move_beneath(interaction, feed, panel)
        else:
            in_place = _is_private(interaction)
            await self._panels.answer(interaction, table, panel, in_place=in_place)
        return True

    async def _in_public(
        self, interaction: discord.Interaction, action: Action, reply: Reply, feed: Feed | None
    ) -> bool:
        """Answer with the table's message, if that was tapped and has changed, or is yet to be."""
        if not feed or reply.refused or _is_private(interaction):
            return False
        table = feed.table
        if self._is_live(interaction, feed):
            changed = reply.moved or reply.stepped or (reply.table and reply.seat is None)
            if table.ended:
                await self._messages.make_way(interaction, feed)
            elif changed:
                await self._messages.answer(interaction, feed, in_place=True)
            return bool(changed or table.ended)
        if (
            opened := table.in_lobby
            and action.command in _OPENING
            and self._messages.is_unposted(feed)
        ):
            await self._messages.answer(interaction, feed, in_place=False)
        return opened

    async def _move_beneath(
        self, interaction: discord.Interaction, feed: Feed, panel: Panel
    ) -> None:
        """An ephemeral message has opened or joined a table, and now lies above its lobby."""
        tapped = self._poster.tapped(interaction)
        await interaction.response.defer()
        tapped.renew(interaction)
        await self._sender.wait_for(feed, _LOBBY_SECONDS)
        if not feed.table.game.ui.open_table:
            await self._panels.answer(interaction, feed.table, panel, in_place=False)
        await tapped.delete()

    async def _open_form(self, interaction: discord.Interaction, request: Request) -> None:
        command, _, title = request.words.partition(" ")
        request = request._replace(command=command, words="")
        reply = self._handle(request)
        for form in reply.controls:
            if isinstance(form, Form) and form.title == title:
                await interaction.response.send_modal(views.modal(command, form))
                return
        await self._poster.answer(interaction, answers.to_command(request, reply), public=False)

    async def _show(
        self, interaction: discord.Interaction, action: Action, screen: Screen, *, public: bool
    ) -> None:
        """A menu gives way to its answer. A panel does not, and no menu gives way to a refusal."""
        is_menu = _is_private(interaction) and not _is_panel(interaction)
        if (is_menu and screen.colour) or (_is_private(interaction) and self._is_over(action)):
            post = await self._poster.answer_in_place(interaction, screen)
        else:
            post = await self._poster.answer(interaction, screen, public=public)
        if not post.shown:
            await self._poster.update(post, screen)

    def _is_over(self, action: Action) -> bool:
        return (
            bool(action.table)
            and action.table not in self._host.tables
            and action.command not in ("rematch", "log")
        )

    def _is_live(self, interaction: discord.Interaction, feed: Feed | None) -> bool:
        post, tapped = feed and self._messages.post(feed), interaction.message
        return bool(post and tapped and post.message.id == tapped.id)

    def _tables_of(self, request: Request) -> list[Table]:
        own = self._host.index.at_address(NETWORK, request.person.address)
        tapped = self._host.tables.get(request.table or 0)
        return [*own, tapped] if tapped and not tapped.ended else own


def _take_in(panel: Panel, action: Action, reply: Reply) -> None:
    """What a tap on a panel has to say is said on the panel."""
    if action.command in panel_screen.PAGES or action.command == "log":
        panel.page = action.command, reply.lines
    elif reply.audience is not Audience.RECEIPT:
        emoji = "💡" if action.command == "hint" and not reply.refused else "❗"
        panel.note(*(f"{emoji} {untyped(line) or line}" for line in reply.lines))


def _feed_here(interaction: discord.Interaction, table: Table) -> Feed | None:
    here = str(interaction.channel_id)
    return next((f for f in table.feeds(NETWORK) if f.channel.key == here and not f.private), None)


def _is_private(interaction: discord.Interaction) -> bool:
    """Whether it was made on a message that only its maker can see."""
    tapped = interaction.message
    return tapped is not None and (tapped.flags.ephemeral or not interaction.guild_id)


def _is_panel(interaction: discord.Interaction) -> bool:
    """Only a panel has controls for a table."""
    assert interaction.message
    items = discord.ui.LayoutView.from_message(interaction.message).walk_children()
    actions = (Action.read(getattr(item, "custom_id", "") or "") for item in items)
    return any(action and action.table for action in actions)
