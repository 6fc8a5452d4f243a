"""Keeps each player's panel up to date, wherever they are playing."""

import asyncio
import copy
from collections.abc import Callable
from functools import partial
from weakref import WeakKeyDictionary

import discord

from adapters.discord import NETWORK
from adapters.discord.dm_channels import send_dm
from adapters.discord.errors import DMS_CLOSED, is_final, log_refusal
from adapters.discord.formatting import markdown, untyped
from adapters.discord.panel import Home, Panel
from adapters.discord.posts import Post, Poster
from adapters.discord.screen import Screen
from adapters.discord.screens import common, panel_screen, result_screen
from bot.delivery.interface import Delivery
from bot.delivery.prompts import Prompt
from bot.tables.table import Table

_MOST_EVENTS = 40
_FADE_SECONDS = 14 * 60


class Panels:
    def __init__(
        self,
        delivery: Delivery,
        client: discord.Client,
        poster: Poster,
        wake: Callable[[Table], None],
    ) -> None:
        self._delivery, self._client, self._poster, self._wake = delivery, client, poster, wake
        self._panels: WeakKeyDictionary[Table, dict[str, Panel]] = WeakKeyDictionary()

    def of(self, table: Table, address: str) -> Panel:
        panels = self._panels.setdefault(table, {})
        if address not in panels:
            seat = table.seat_at(NETWORK, address)
            player = None if seat is None else table.seats[seat]
            undealt = player is not None and player.cursor < 0
            panel = panels[address] = Panel(address, 0, dm_owed=undealt)
            saved = self._delivery.private_message(table, address, "panel")
            if player and saved and (inbox := self._delivery.inbox(player)):
                panel.dm = self._poster.post(int(inbox), int(saved))
        return panels[address]

    def addresses(self, table: Table) -> set[str]:
        """Of all who have a panel, or should have."""
        return {*self._panels.get(table, ()), *(seat.address for _, seat in table.people(NETWORK))}

    def stranded(self, table: Table) -> list[int]:
        """The seats that have no way yet to see their hand."""
        people = () if table.game.ui.open_table else table.people(NETWORK)
        panels = {seat: self.of(table, player.address) for seat, player in people}
        return [seat for seat, panel in panels.items() if panel.dms_closed and not panel.ephemeral]

    async def answer(
        self, interaction: discord.Interaction, table: Table, panel: Panel, *, in_place: bool
    ) -> None:
        """Answer with the panel, which stays there from now on."""
        # The tap that deals is no choice of a home, since it is made before there is a hand.
        chosen = table.solo or panel.seen_dealt
        screen, prompt = self._compose(table, panel, in_channel=bool(interaction.guild_id))
        panel.answering += 1
        try:
            if in_place:
                post = await self._poster.answer_in_place(interaction, screen)
            else:
                post = await self._poster.answer(interaction, screen, public=False)
            replaced = self._move_to(table, panel, post, chosen=chosen)
            self._delivered(prompt)
        except Exception:
            self._lost(prompt)
            raise
        finally:
            panel.answering -= 1
            self._wake(table)
        if replaced and replaced is not post:
            await replaced.delete()

    async def deliver(self, table: Table, address: str) -> None:
        panel, upto = self.of(table, address), table.record.event_count
        if table.ended:
            panel.stop_fading()
        if panel.answering:
            return
        if (seat := table.seat_at(NETWORK, address)) is None:
            for post in filter(None, [panel.ephemeral, panel.dm]):
                await post.delete()
            if table.seat_at(NETWORK, address) is None:
                self._panels[table].pop(address, None)
            return
        chats = [feed for feed in table.feeds_of(seat) if feed.private]
        if chats and panel.home is Home.TABLE:  # the table's channel has gone
            panel.home = Home.UNDECIDED
        for feed in chats:
            panel.note(*filter(common.is_news, feed.notices))
            feed.notices.clear()
        due = self._delivery.due_prompt(table, seat) is not None
        asked = seat in table.asked()
        old = panel.ephemeral
        if old and (panel.faded or not await self._show(table, panel, old)):
            await old.delete()
            if panel.ephemeral is old:
                panel.ephemeral = None
            due = due or (asked and panel.home is not Home.DM)
        if not table.in_lobby and not panel.answering:
            await self._deliver_dm(table, panel, due=due, whole_story=bool(chats))
        for feed in chats:
            self._delivery.news_arrived(feed, upto)

    async def _deliver_dm(
        self, table: Table, panel: Panel, *, due: bool, whole_story: bool
    ) -> None:
        """A DM's edits are rationed, unless it has been tapped lately, so each needs a reason."""
        if (seat := table.seat_at(NETWORK, panel.address)) is None:
            return
        player, dm = table.seats[seat], panel.dm
        if not panel.wants_dm:
            if due and not panel.ephemeral:
                prompt = self._delivery.whole_prompt(table, seat)._replace(tips=())
                self._delivery.prompt_sending(prompt)  # the table's message has their options
                self._delivered(prompt)
            if dm:
                await self._poster.update(dm, panel_screen.moved_away(table))
            if dm and not panel.wants_dm:
                panel.dm = None
                self._delivery.save_private_message(table, panel.address, "panel", "")
            return
        if panel.dms_closed:
            self._delivery.start_clock(table, seat)
            return
        asked, count = seat in table.asked(), table.record.event_count
        story = count if whole_story or table.ended else 0
        shows = player.decision if asked else 0, story, panel.notes
        due = due or (asked and panel.dm_shows[0] != player.decision)  # an ephemeral one had it
        needed = (
            due or (panel.dm_owed and table.playing) or (whole_story and panel.dm_shows != shows)
        )
        if not (needed or (dm and (dm.is_free or panel.dm_shows != shows))):
            return
        if (panel.dm_owed and needed) or not (dm and await self._show(table, panel, dm)):
            if needed:
                await self._send_dm(table, panel)
            if dm and (dm is not panel.dm or not needed):
                await dm.delete()
        panel.dm_shows = shows

    async def _show(self, table: Table, panel: Panel, post: Post) -> bool:
        screen, prompt = self._compose(table, panel, in_channel=post.ephemeral)
        try:
            shown = await self._poster.update(post, screen)
        except Exception:
            self._lost(prompt)
            raise
        if shown:
            self._delivered(prompt)
        return shown

    async def _send_dm(self, table: Table, panel: Panel) -> None:
        if (seat := table.seat_at(NETWORK, panel.address)) is None:
            return
        player = copy.copy(table.seats[seat])
        screen, prompt = self._compose(table, panel, in_channel=False)
        last = panel.dm and panel.dm.message.id
        purpose = f"{table.record.opened_at} {player.address} {last} {panel.seen_at}"
        has_typed = panel.home is Home.DM and panel.dm_owed  # so they are looking
        notice = "" if has_typed else markdown([panel_screen.notice(table, seat)])
        send = partial(self._poster.send, screen=screen, purpose=purpose, notice=notice)
        try:
            post = await send_dm(self._delivery, self._client, player, send)
        except Exception as error:
            if not panel.ephemeral:
                self._lost(prompt)
            if not (isinstance(error, discord.HTTPException) and is_final(error)):
                raise
            log_refusal("a DM", error)
            panel.dms_closed = error.code in DMS_CLOSED
        else:
            self._set_dm(table, panel, post)
            self._delivered(prompt)
            if not post.shown:
                self._wake(table)
        if panel.dms_closed:
            self._wake(table)

    def _compose(
        self, table: Table, panel: Panel, *, in_channel: bool
    ) -> tuple[Screen, Prompt | None]:
        count = table.record.event_count
        if (seat := table.seat_at(NETWORK, panel.address)) is None:
            return Screen(["You have left the table."]), None
        if table.in_lobby:
            return panel_screen.lobby(table, panel.notes), None
        if table.ended:
            events = self._delivery.recent(table, None, count - _MOST_EVENTS)
            brief = in_channel and not table.solo  # the whole result is just beneath
            return result_screen.result(table, events, brief=brief), None
        prompt = self._delivery.whole_prompt(table, seat)
        panel.note(*map(untyped, table.prompt_state(seat).notes))
        panel.set_deadline(self._delivery.seconds_left(table, seat))
        if seat in table.asked() and panel.seen != prompt.decision:
            panel.page = ("", ())
        self._delivery.prompt_sending(prompt)
        took_over = [each.events for each in table.record.handovers if each.seat == seat]
        start = max(panel.since, count - _MOST_EVENTS, *took_over)
        events = self._delivery.recent(table, seat, start)
        pictured = bool(self._poster.painter)
        extras = panel_screen.Extras(
            events, panel.notes, *panel.page, panel.deadline, pictured, in_channel
        )
        return panel_screen.game(prompt, extras), prompt

    def _move_to(self, table: Table, panel: Panel, post: Post, *, chosen: bool) -> Post | None:
        """Returns the message of the same kind that this one replaces."""
        if not post.ephemeral:
            replaced, panel.home, panel.faded = panel.dm, Home.DM, not table.in_lobby
            self._set_dm(table, panel, post)
            return replaced
        replaced, panel.ephemeral, panel.faded = panel.ephemeral, post, False
        if chosen:
            panel.home, panel.dm_owed = Home.EPHEMERAL, False
        panel.stop_fading()
        loop = asyncio.get_running_loop()
        panel.fading = (
            None if table.ended else loop.call_later(_FADE_SECONDS, self._fade, table, panel)
        )
        return replaced

    def _fade(self, table: Table, panel: Panel) -> None:
        panel.stop_fading()
        if not table.ended:
            panel.faded = True
            self._wake(table)

    def _set_dm(self, table: Table, panel: Panel, post: Post) -> None:
        is_new = panel.dm is not post
        panel.dm, panel.dm_owed, panel.dms_closed = post, False, False
        if is_new and (seat := table.seat_at(NETWORK, panel.address)) is not None:
            if not self._delivery.inbox(table.seats[seat]):
                self._delivery.save_inbox(table.seats[seat], str(post.message.channel.id))
            self._delivery.save_private_message(table, panel.address, "panel", str(post.message.id))

    def _delivered(self, prompt: Prompt | None) -> None:
        if prompt:
            self._delivery.prompt_arrived(prompt)
            self._delivery.prompt_sent(prompt)

    def _lost(self, prompt: Prompt | None) -> None:
        if prompt:
            self._delivery.prompt_lost(prompt)
