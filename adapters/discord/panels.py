"""Keeps each player's panel up to date, wherever they are playing."""

from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from functools import partial
from weakref import WeakKeyDictionary

import discord

from adapters.discord import NETWORK
from adapters.discord.errors import DMS_CLOSED, NO_ACCESS, UNKNOWN_CHANNEL, is_final, log_refusal
from adapters.discord.formatting import markdown
from adapters.discord.panel import Contents, Home, NextDm, Panel
from adapters.discord.posts import Post, Poster
from adapters.discord.screen import Screen
from adapters.discord.screens import common, panel_screen, result_screen
from bot.delivery.interface import Delivery
from bot.delivery.prompts import Prompt
from bot.tables.table import Table

LEFT = Screen(["You have left the table."])
_MOST_EVENTS = 40


class Panels:
    def __init__(self, delivery: Delivery, poster: Poster, wake: Callable[[Table], None]) -> None:
        self._delivery, self._poster, self._wake = delivery, poster, wake
        self._panels: WeakKeyDictionary[Table, dict[str, Panel]] = WeakKeyDictionary()

    def of(self, table: Table, address: str) -> Panel:
        panels = self._panels.setdefault(table, {})
        if address not in panels:
            seat = table.seat_at(NETWORK, address)
            undealt = seat is not None and table.seats[seat].cursor < 0
            dm = self.saved_dm(address, self._delivery.private_message(table, address, "panel"))
            panels[address] = Panel(address, NextDm.NEW if undealt else NextDm.EDIT, dm)
        return panels[address]

    def addresses(self, table: Table) -> set[str]:
        """List all who have a panel, or should have."""
        return {*self._panels.get(table, ()), *(seat.address for _, seat in table.people(NETWORK))}

    def stranded(self, table: Table) -> list[int]:
        """List the seats that have no way yet to see their hand."""
        people = () if table.game.ui.open_table else table.people(NETWORK)
        panels = {seat: self.of(table, player.address) for seat, player in people}
        return [
            n for n, each in panels.items() if each.next_dm is NextDm.NONE and not each.ephemeral
        ]

    def saved_dm(self, address: str, id_: str) -> Post | None:
        inbox = id_ and self._delivery.inbox(address)
        return self._poster.post(int(inbox), int(id_)) if inbox else None

    async def send_dm(self, panel: Panel, send: Callable[[int], Awaitable[Post]]) -> Post | None:
        """Call `send` with a player's DM channel. Returns None if Discord refuses for good."""
        try:
            return await self._in_dm_channel(panel.address, send)
        except discord.HTTPException as error:
            if not is_final(error):
                raise
            log_refusal("a DM", error)
            if error.code in DMS_CLOSED:
                panel.dms_refused()
            return None

    async def answer(
        self,
        interaction: discord.Interaction,
        table: Table,
        panel: Panel,
        *,
        in_place: bool,
        dealt: bool,
    ) -> None:
        """Answer with the panel. That chooses its home, if a hand was `dealt` before the tap."""
        screen, prompt = self._compose(table, panel, in_channel=bool(interaction.guild_id))
        try:
            with panel.answering(), self._lost_on_failure(prompt):
                post = await self._poster.answer(interaction, screen, in_place=in_place)
                if post.ephemeral:
                    replaced, expire = panel.ephemeral, partial(self._expire, table, panel)
                    panel.answered_in_channel(post, dealt=dealt or table.solo, expire=expire)
                else:
                    replaced = panel.dm
                    panel.answered_in_dm(post, dealt=not table.in_lobby)
                    self._save_dm(table, panel, replaced)
                self._delivered(prompt)
        finally:
            self._wake(table)
        if replaced and replaced is not post:
            await replaced.delete()

    async def deliver(self, table: Table, address: str) -> None:
        panel, upto = self.of(table, address), self._delivery.progress(table).events
        if table.ended:
            panel.stop_fading()
        if panel.answers:
            return
        if (seat := table.seat_at(NETWORK, address)) is None:
            for post in filter(None, [panel.ephemeral, panel.dm]):
                await post.delete()
            if table.seat_at(NETWORK, address) is None:
                self._panels[table].pop(address, None)
            return
        chats = [feed for feed in table.feeds_of(seat) if feed.private]
        for feed in chats:  # they have no channel to follow the game in
            panel.lose_table()
            panel.note(*filter(common.is_news, feed.notices))
            self._delivery.notices_sent(feed, feed.notices)
        due = self._delivery.due_prompt(table, seat) is not None
        asked, old = seat in table.asked(), panel.ephemeral
        if old and (panel.faded or not await self._show(table, panel, old)):
            await old.delete()
            panel.put_away(old)
            due = due or (asked and panel.home is not Home.DM)
        seat = table.seat_at(NETWORK, address)
        if seat is not None and not table.in_lobby and not panel.answers:
            if not panel.wants_dm:
                await self._leave_dm(table, seat, panel, due=due)
            elif panel.next_dm is NextDm.NONE:
                self._delivery.start_clock(table, seat)
            else:
                await self._refresh_dm(table, seat, panel, due=due, whole_story=bool(chats))
        for feed in chats:
            self._delivery.news_arrived(feed, upto)

    async def _leave_dm(self, table: Table, seat: int, panel: Panel, *, due: bool) -> None:
        """Put away the DM of somebody who is playing in the channel."""
        if due and not panel.ephemeral:
            prompt = self._delivery.whole_prompt(table, seat)._replace(tips=())
            self._delivery.prompt_sending(prompt)  # the table's message has their options
            self._delivered(prompt)
        if dm := panel.dm:
            await self._poster.update(dm, panel_screen.moved_away(table))
            if not panel.wants_dm:
                panel.put_away(dm)
                self._save_dm(table, panel, dm)

    async def _refresh_dm(
        self, table: Table, seat: int, panel: Panel, *, due: bool, whole_story: bool
    ) -> None:
        """Edit or replace the DM if there is reason to. Without a tap, edits are rationed."""
        dm, owed, asked = panel.dm, panel.next_dm is NextDm.NEW, seat in table.asked()
        events = self._delivery.progress(table).events if whole_story or table.ended else 0
        contents = Contents(table.seats[seat].decision if asked else 0, events, panel.notes)
        stale = contents != panel.dm_contents
        # An ephemeral message may have had their prompt.
        due = due or (asked and contents.decision != panel.dm_contents.decision)
        needed = due or (owed and table.playing) or (whole_story and stale)
        if not (needed or (dm and (dm.is_free or stale))):
            return
        if (owed and needed) or not (dm and await self._show(table, panel, dm)):
            if needed:
                await self._replace_dm(table, panel)
            if dm and (dm is not panel.dm or not needed):
                await dm.delete()
        panel.mark_dm_shown(contents)

    async def _show(self, table: Table, panel: Panel, post: Post) -> bool:
        screen, prompt = self._compose(table, panel, in_channel=post.ephemeral)
        with self._lost_on_failure(prompt):
            if shown := await self._poster.update(post, screen):
                self._delivered(prompt)
        return shown

    async def _replace_dm(self, table: Table, panel: Panel) -> None:
        if (seat := table.seat_at(NETWORK, panel.address)) is None:
            return
        screen, prompt = self._compose(table, panel, in_channel=False)
        opened_at, last = self._delivery.progress(table).opened_at, panel.dm
        purpose = f"{opened_at} {panel.address} {last and last.message.id} {panel.seen.at}"
        has_typed = panel.home is Home.DM and panel.next_dm is NextDm.NEW  # so they are looking
        notice = "" if has_typed else markdown([panel_screen.notice(table, seat)])
        send = partial(self._poster.send, screen=screen, purpose=purpose, notice=notice)
        post = None
        try:
            post = await self.send_dm(panel, send)
        finally:
            if prompt and not post and not panel.ephemeral:
                self._delivery.prompt_lost(prompt)
        if post:
            panel.sent_dm(post)
            self._save_dm(table, panel, last)
            self._delivered(prompt)
        if (post and not post.shown) or panel.next_dm is NextDm.NONE:
            self._wake(table)

    async def _in_dm_channel(self, address: str, send: Callable[[int], Awaitable[Post]]) -> Post:
        """Use the stored DM channel unless it has gone, because opening one is rate-limited."""
        if stored := self._delivery.inbox(address):
            try:
                return await send(int(stored))
            except discord.HTTPException as error:
                if error.code not in (UNKNOWN_CHANNEL, NO_ACCESS):
                    raise
                log_refusal("a stored DM channel", error)
        # Not `create_dm`, which would answer from its cache.
        channel = int((await self._poster.client.http.start_private_message(address))["id"])
        self._delivery.save_inbox(address, str(channel))
        return await send(channel)

    def _compose(
        self, table: Table, panel: Panel, *, in_channel: bool
    ) -> tuple[Screen, Prompt | None]:
        oldest = self._delivery.progress(table).events - _MOST_EVENTS
        if (seat := table.seat_at(NETWORK, panel.address)) is None:
            return LEFT, None
        if table.in_lobby:
            return panel_screen.lobby(table, panel.notes), None
        if table.ended:
            events = self._delivery.recent(table, None, oldest)
            brief = in_channel and not table.solo  # the whole result is just beneath
            return result_screen.result(table, events, brief=brief), None
        prompt = self._delivery.whole_prompt(table, seat)
        panel.note(*self._delivery.notes(table, seat))
        panel.set_deadline(self._delivery.seconds_left(table, seat))
        if seat in table.asked() and panel.seen.decision != prompt.decision:
            panel.open_page()
        self._delivery.prompt_sending(prompt)
        events = self._delivery.recent(table, seat, max(panel.since, oldest))
        pictured = bool(self._poster.painter)
        extras = panel_screen.Extras(
            events, panel.notes, *panel.page, panel.deadline, pictured, in_channel
        )
        return panel_screen.game(prompt, extras), prompt

    def _expire(self, table: Table, panel: Panel) -> None:
        if not table.ended:
            panel.fade()
            self._wake(table)

    def _save_dm(self, table: Table, panel: Panel, before: Post | None) -> None:
        """Store which message the DM is, if that has changed."""
        if (dm := panel.dm) is before:
            return
        if dm and not self._delivery.inbox(panel.address):
            self._delivery.save_inbox(panel.address, str(dm.message.channel.id))
        id_ = str(dm.message.id) if dm else ""
        self._delivery.save_private_message(table, panel.address, "panel", id_)

    def _delivered(self, prompt: Prompt | None) -> None:
        if prompt:
            self._delivery.prompt_arrived(prompt)
            self._delivery.prompt_sent(prompt)

    @contextmanager
    def _lost_on_failure(self, prompt: Prompt | None) -> Iterator[None]:
        try:
            yield
        except Exception:
            if prompt:
                self._delivery.prompt_lost(prompt)
            raise
