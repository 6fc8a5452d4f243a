"""The open tables, and the one way in which they change."""

import logging
from asyncio import AbstractEventLoop
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Protocol

import msgspec

from bot.change import Change
from bot.clocks import Timekeeper
from bot.codes import Codes
from bot.config import Config
from bot.directory import Directory, headings
from bot.limits import Allowance
from bot.messages import Person, Place
from bot.ratings import Recounter
from bot.table import Table
from games.chance import QuickChance
from games.text import Text
from storage.records import EventRecord, Identity, TableRecord
from storage.schema import StorageError
from storage.store import Store

log = logging.getLogger(__name__)

# After an outage, tables are taken up at a pace that leaves a network room for those in use.
_RESUMED_AT_ONCE, _RESUME_SECONDS = 20, 0.5
_MINUTES_BETWEEN_CALLS = 10


class Network(Protocol):
    """What the bot needs of an adapter."""

    @property
    def name(self) -> str: ...

    def wake(self, table: Table) -> None:
        """There may be something to send. Ask `bot.delivery` what, but only after this returns."""

    def announce(self, channel: str, text: Text) -> None:
        """Say something that concerns no table, if the channel can be reached."""


class Host:
    def __init__(self, store: Store, config: Config, loop: AbstractEventLoop) -> None:
        self.store, self.config = store, config
        self.tables: dict[int, Table] = {}
        self.directory = Directory()
        self.clocks = Timekeeper(self, loop)
        self.recounter = Recounter(store, loop)
        self.codes = Codes(loop.time)
        self.commands = Allowance(config.commands_per_minute, 60, loop.time)
        self.lobby_calls = Allowance(1, 60 * _MINUTES_BETWEEN_CALLS, loop.time)
        self.online: set[str] = set()
        self.computer_chance = QuickChance()
        self._loop = loop
        self._networks: dict[str, Network] = {}

    def attach(self, *networks: Network) -> None:
        """Take up these networks' stored tables. They stand still until `connected`."""
        self._networks = {network.name: network for network in networks}
        with self.store.transaction():
            for record in self.store.tables.unsettled():
                if any(channel.network in self._networks for channel in record.channels):
                    table = self.tables[record.id] = Table(record)
                    self.directory.file(table, frozenset(), headings(table))
        self.recounter.resume()

    def connected(self, network: str) -> None:
        if network not in self.online:
            self.online.add(network)
            self._resume(network, self._tables_on(network))

    def disconnected(self, network: str) -> None:
        self.online.discard(network)
        for table in self._tables_on(network):
            self.clocks.hold(table, network)

    def close(self) -> None:
        """Write down the clocks and cursors, which are otherwise saved only with the next move."""
        self.online.clear()
        self.recounter.close()
        self.clocks.close()
        self._save_quietly(*self.tables.values())

    def tables_in(self, place: Place) -> list[Table]:
        tables = self.directory.in_channel(place.network, place.key)
        return [table for table in tables if table.solo or not place.private]

    def table_in(self, place: Place) -> Table | None:
        """The one that takes up the place. Slow tables do not, and a tutorial comes first."""
        tables = [table for table in self.tables_in(place) if not table.slow]
        return max(tables, key=lambda table: table.record.kind == "tutorial", default=None)

    def identify(self, person: Person) -> Identity | None:
        return self.store.people.find(person.network, person.key)

    def enrol(self, person: Person) -> Identity:
        people = self.store.people
        return people.enrol(person.network, person.key, person.name, person.guest, person.origin)

    def events(self, table: Table, start: int) -> Sequence[EventRecord]:
        if start >= table.record.event_count:
            return ()
        if table.recent and start >= table.recent[0].number:
            return table.recent[start - table.recent[0].number :]
        return self.store.tables.events(table.id, start)

    @contextmanager
    def changing(self, table: Table) -> Iterator[Change]:
        """Store all that the block does, and only then tell anyone. On any failure, undo it."""
        self.clocks.note_time_left(table)
        before, filed = msgspec.msgpack.encode(table.record), headings(table)
        try:
            with self.store.transaction():
                change = Change(table, self.store, self.computer_chance)
                yield change
                change.complete()
        except BaseException:
            table.restore(msgspec.msgpack.decode(before, type=TableRecord))
            raise
        self.tables[table.id] = table
        self.directory.file(table, filed, headings(table))
        change.publish()
        self.clocks.watch(table)
        self.wake(table)

    def wake(self, table: Table) -> None:
        for name in {channel.network for channel in table.record.channels} & self.online:
            self._networks[name].wake(table)

    def tell(self, table: Table, text: Text) -> None:
        """Give a table's channels some news that is not stored."""
        for feed in table.feeds():
            feed.tell(text)
        self.wake(table)

    def announce(self, network: str, channel: str, text: Text) -> None:
        if network in self.online:
            self._networks[network].announce(channel, text)

    def release(self, table: Table) -> None:
        """Let go of a table that has ended."""
        if self.tables.pop(table.id, None):
            self.directory.file(table, headings(table), frozenset())
            self.clocks.forget(table)
            table.record.settled = True
            self._save_quietly(table)

    def _resume(self, network: str, tables: list[Table]) -> None:
        if network not in self.online:
            return
        for table in tables[:_RESUMED_AT_ONCE]:
            if table.id in self.tables:
                self.wake(table)
                self.clocks.resume(table)
        if rest := tables[_RESUMED_AT_ONCE:]:
            self._loop.call_later(_RESUME_SECONDS, self._resume, network, rest)

    def _save_quietly(self, *tables: Table) -> None:
        """For what is safe to lose: at worst a line is repeated after a restart."""
        try:
            with self.store.transaction():
                for table in tables:
                    self.store.tables.save(table.record)
        except StorageError as error:
            log.warning("%s", error)

    def _tables_on(self, network: str) -> list[Table]:
        tables = self.tables.values()
        return [t for t in tables if any(c.network == network for c in t.record.channels)]
