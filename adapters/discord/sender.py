"""Carries each table's news to Discord. Every message has a task, so none waits for another."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine, Hashable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from adapters.discord import NETWORK, views
from adapters.discord.errors import FAILURES, cause, logging_failure
from adapters.discord.formatting import markdown, pinging
from adapters.discord.panels import Panels
from adapters.discord.pings import Pings
from adapters.discord.posts import Poster
from adapters.discord.screens import answers
from adapters.discord.table_message import TableMessages
from bot.delivery.interface import Delivery
from bot.errors import report
from bot.tables.table import Feed, Table
from games.api.text import Text
from storage.errors import StorageError

log = logging.getLogger(__name__)

_LONGEST_RETRY_SECONDS = 60
_HEAD_START_SECONDS = 0.02

_Job = tuple[Table, Hashable]  # with a feed, or with a player's address


class Sender:
    def __init__(self, delivery: Delivery, poster: Poster) -> None:
        self._delivery, self._poster = delivery, poster
        self.panels = Panels(delivery, poster, self.wake)
        self.messages = TableMessages(delivery, poster, self.panels, self.wake)
        self._pings = Pings(delivery, poster, self.panels, self.messages, self.wake)
        self._due: set[_Job] = set()
        self._answer: asyncio.Future[None] | None = None
        self._serving: dict[_Job, asyncio.Task[None]] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    def wake(self, table: Table) -> None:
        for address in self.panels.addresses(table):
            self._schedule((table, address), partial(self.panels.deliver, table, address))
        for feed in table.feeds(NETWORK):
            self._schedule((table, feed), partial(self._deliver, feed))

    @contextmanager
    def answering(self) -> Iterator[None]:
        """Let an answer go before whatever its command wakes, which takes time to compose."""
        answer = self._answer = asyncio.get_running_loop().create_future()
        try:
            yield
        finally:
            answer.cancel()

    async def wait_for(self, feed: Feed, seconds: float) -> None:
        """Wait until a feed's channel is up to date."""
        if self._answer:
            self._answer.cancel()
        if task := self._serving.get((feed.table, feed)):
            await asyncio.wait([task], timeout=seconds)

    def announce(self, channel: str, text: Text) -> None:
        self.start(self._announce(int(channel), text))

    def start(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(self._tasks.discard)
        return task

    async def stop(self, seconds: float) -> None:
        """Wait a moment for requests that are under way, and then cancel the rest."""
        if self._tasks:
            await asyncio.wait(self._tasks, timeout=seconds)
        for task in self._tasks:
            task.cancel()

    async def _announce(self, channel: int, text: Text) -> None:
        send, content = self._poster.client.get_partial_messageable(channel).send, markdown([text])
        with logging_failure("some news"):
            if screen := answers.invitation(text):
                await send(view=views.view(screen, None))
            else:
                await send(content, allowed_mentions=pinging(content))

    async def _deliver(self, feed: Feed) -> None:
        if not feed.private and feed.channel.role != "gone":
            await self.messages.deliver(feed)
        if feed.channel.role != "gone":  # as the message may just have found
            await self._pings.deliver(feed)

    def _schedule(self, job: _Job, deliver: Callable[[], Awaitable[None]]) -> None:
        self._due.add(job)
        if job not in self._serving:
            self._serving[job] = self.start(self._serve(job, deliver, self._answer))

    async def _serve(
        self, job: _Job, deliver: Callable[[], Awaitable[None]], answer: asyncio.Future[None] | None
    ) -> None:
        table, pause = job[0], 1
        try:
            if answer and not answer.done():
                await asyncio.wait([answer], timeout=_HEAD_START_SECONDS)
            # The host drops a table once its result is told, and the panels may be behind that.
            while job in self._due and (
                self._delivery.table(table.id) or (table.ended and pause < _LONGEST_RETRY_SECONDS)
            ):
                self._due.remove(job)
                try:
                    await deliver()
                except (*FAILURES, StorageError) as error:
                    log.warning("Table %d: %s; retrying", table.id, cause(error))
                    self._due.add(job)
                    await asyncio.sleep(pause)
                    pause = min(2 * pause, _LONGEST_RETRY_SECONDS)
        except Exception as error:
            report(log, f"Table {table.id} could not be told its news", error)
        finally:
            self._due.discard(job)
            del self._serving[job]
