"""Carries each table's news to Discord, one task for each table that has any."""

import asyncio
import logging

import aiohttp
import discord

from adapters.discord.hands import Hands
from adapters.discord.turns import post_news
from bot import delivery
from bot.host import Host
from bot.table import Table
from storage.schema import StorageError

log = logging.getLogger(__name__)

_LONGEST_RETRY_SECONDS = 60
_CHANNEL_GONE = (10003, 160005)  # deleted, or a locked thread
_CANNOT_POST = "I cannot post in the table's channel. I need View Channel and Send Messages there."


class Courier:
    def __init__(self, host: Host, client: discord.Client, hands: Hands) -> None:
        self._host, self._client, self._hands = host, client, hands
        self._due: set[Table] = set()
        self._tasks: dict[Table, asyncio.Task[None]] = {}

    def wake(self, table: Table) -> None:
        self._due.add(table)
        if table not in self._tasks:
            self._tasks[table] = asyncio.create_task(self._serve(table))

    async def stop(self, seconds: float) -> None:
        """Give what is on its way a moment to arrive."""
        if self._tasks:
            await asyncio.wait(self._tasks.values(), timeout=seconds)
        for task in list(self._tasks.values()):
            task.cancel()

    async def _serve(self, table: Table) -> None:
        pause = 1
        try:
            while table in self._due:
                self._due.remove(table)
                try:
                    await self._deliver(table)
                except (discord.HTTPException, aiohttp.ClientError, OSError, StorageError) as error:
                    # Not the error's text: the address in it may hold an interaction's token.
                    log.warning("Table %d: %s; retrying", table.id, type(error).__name__)
                    self._due.add(table)
                    await asyncio.sleep(pause)
                    pause = min(2 * pause, _LONGEST_RETRY_SECONDS)
        except Exception:
            log.exception("Table %d could not be told its news", table.id)
        finally:
            del self._tasks[table]

    async def _deliver(self, table: Table) -> None:
        if table.record.private:  # news and hand share the chat, so the hand goes last
            if await self._post_news(table):
                self._hands.move_down(table, next(table.people())[0])
            await self._deliver_hands(table)
        else:
            await self._deliver_hands(table)
            await self._post_news(table)

    async def _deliver_hands(self, table: Table) -> None:
        seats = [number for number, _ in table.people()] if table.playing else []
        deliveries = [self._hands.deliver(table, seat) for seat in seats]
        for outcome in await asyncio.gather(*deliveries, return_exceptions=True):
            if outcome:
                raise outcome

    async def _post_news(self, table: Table) -> bool:
        try:
            return await post_news(self._host, self._client, table, self._hands.closed_dms(table))
        except discord.HTTPException as error:
            if error.status >= 500:
                raise
            log.warning("Table %d: Discord refused a message (error %d)", table.id, error.code)
            if error.code in _CHANNEL_GONE and not table.ended:
                with self._host.changing(table) as change:
                    change.end("abandoned", "The table's channel is gone.")
            elif isinstance(error, discord.Forbidden):
                for seat in table.waiting():
                    table.desk(seat).notes[:] = [_CANNOT_POST]
            # Trying again would be refused again, and refusals count towards a ban.
            _, table.announced = delivery.out_of_turn(table)
            delivery.channel_heard(self._host, table, table.record.event_count)
            return False
