"""Carries each table's news to Discord, one task for each table that has any."""

import asyncio
import logging
from collections.abc import Awaitable, Coroutine, Iterable
from typing import Any

import aiohttp
import discord

from adapters.discord import NETWORK
from adapters.discord.attachments import Attachments
from adapters.discord.dm_channels import dm_channel
from adapters.discord.errors import is_final
from adapters.discord.formatting import fitted
from adapters.discord.panels import Panels
from adapters.discord.table_message import TableMessage
from bot.delivery.interface import Delivery
from bot.delivery.news import out_of_turn, paragraphs
from bot.errors import report
from bot.tables.table import Feed, Table
from games.api.text import Text
from storage.errors import StorageError

log = logging.getLogger(__name__)

_LONGEST_RETRY_SECONDS = 60
_CHANNEL_GONE = (10003, 160005)  # deleted, or a locked thread
_CANNOT_POST = "I cannot post in the table's channel. I need View Channel and Send Messages there."
_PASSING = (discord.HTTPException, aiohttp.ClientError, OSError, StorageError)


class Sender:
    def __init__(
        self, delivery: Delivery, client: discord.Client, panels: Panels, attachments: Attachments
    ) -> None:
        self._delivery, self._client, self._panels = delivery, client, panels
        self._table_message = TableMessage(delivery, attachments)
        self._due: set[Table] = set()
        self._serving: set[Table] = set()
        self._tasks: set[asyncio.Task[None]] = set()

    def wake(self, table: Table) -> None:
        self._due.add(table)
        if table not in self._serving:
            self._serving.add(table)
            self._start(self._serve(table))

    def announce(self, channel: str, text: Text) -> None:
        self._start(self._announce(int(channel), text))

    async def stop(self, seconds: float) -> None:
        """Wait a moment for requests that are under way, and then cancel the rest."""
        if self._tasks:
            await asyncio.wait(self._tasks, timeout=seconds)
        for task in self._tasks:
            task.cancel()

    def _start(self, work: Coroutine[Any, Any, None]) -> None:
        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(self._tasks.discard)

    async def _announce(self, channel: int, text: Text) -> None:
        try:
            await self._client.get_partial_messageable(channel).send(fitted([text]))
        except _PASSING as error:
            log.warning("Channel %d could not be told some news: %s", channel, type(error).__name__)

    async def _serve(self, table: Table) -> None:
        pause = 1
        try:
            while table in self._due and self._delivery.is_hosted(table):
                self._due.remove(table)
                try:
                    await self._deliver(table)
                except _PASSING as error:
                    # Not the error's text: the address in it may hold an interaction's token.
                    log.warning("Table %d: %s; retrying", table.id, type(error).__name__)
                    self._due.add(table)
                    await asyncio.sleep(pause)
                    pause = min(2 * pause, _LONGEST_RETRY_SECONDS)
        except Exception as error:
            report(log, f"Table {table.id} could not be told its news", error)
        finally:
            self._due.discard(table)
            self._serving.remove(table)

    async def _deliver(self, table: Table) -> None:
        """Prompts go before a channel's news. In a DM, which holds both, the hand goes last."""
        feeds = table.feeds(NETWORK)
        await _all(self._post_in_private(feed) for feed in feeds if feed.private)
        if table.playing:
            await _all(self._panels.deliver(table, seat) for seat, _ in table.people(NETWORK))
        await _all(self._post_in_channel(feed) for feed in feeds if not feed.private)

    async def _post_in_private(self, feed: Feed) -> None:
        table = feed.table
        if (seat := table.seat_at(NETWORK, feed.channel.key)) is None:
            return
        if not self._panels.dms_closed(table, seat):
            try:
                channel = await dm_channel(self._delivery, self._client, table.seats[seat])
                if await self._table_message.post(feed, channel, ""):
                    self._panels.move_down(table, seat)
                return
            except discord.HTTPException as error:
                if not is_final(error):
                    raise
                self._panels.close_dms(table, seat)
        news = paragraphs(self._delivery.news(feed))
        self._panels.keep(table, seat, [text for _, text in news])
        self._give_up(feed)

    async def _post_in_channel(self, feed: Feed) -> None:
        table, channel = feed.table, self._client.get_partial_messageable(int(feed.channel.key))
        try:
            await self._table_message.post(feed, channel, self._panels.advice(table))
        except discord.HTTPException as error:
            if not is_final(error):
                raise
            log.warning("Table %d: Discord refused a message (error %d)", table.id, error.code)
            if error.code in _CHANNEL_GONE:
                self._lose_channel(feed)
            elif isinstance(error, discord.Forbidden):
                for seat, _ in table.people(NETWORK):
                    self._panels.keep(table, seat, [_CANNOT_POST])
            self._give_up(feed)

    def _lose_channel(self, feed: Feed) -> None:
        table = feed.table
        if not table.ended and not any(f is not feed and not f.private for f in table.feeds()):
            self._delivery.channel_gone(table)

    def _give_up(self, feed: Feed) -> None:
        """Trying again would be refused again, and refusals count towards a ban."""
        feed.notices.clear()
        _, feed.announced = out_of_turn(feed)
        self._delivery.news_arrived(feed, feed.table.record.event_count)


async def _all(jobs: Iterable[Awaitable[None]]) -> None:
    """Side by side, and a failure is raised only when all have finished."""
    for outcome in await asyncio.gather(*jobs, return_exceptions=True):
        if outcome:
            raise outcome
