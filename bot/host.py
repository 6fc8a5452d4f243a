"""The open tables, and the one way in which they change."""

import logging
from asyncio import AbstractEventLoop
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Protocol

import msgspec

from bot.change import Change
from bot.clocks import Timekeeper
from bot.config import Config
from bot.limits import CommandLimit
from bot.messages import Person, Place
from bot.table import Table
from games.chance import QuickChance
from games.registry import GAMES
from games.text import clean
from storage.records import TableRecord
from storage.schema import StorageError
from storage.store import Store

log = logging.getLogger(__name__)


class Network(Protocol):
    """What the bot needs of an adapter."""

    @property
    def name(self) -> str: ...

    def wake(self, table: Table) -> None:
        """There may be something to send. Ask `bot.delivery` what, but only after this returns."""


class Host:
    def __init__(self, store: Store, config: Config, loop: AbstractEventLoop) -> None:
        self.store = store
        self.tables: dict[int, Table] = {}
        self.limit = CommandLimit(config.commands_per_minute, loop.time)
        self.clocks = Timekeeper(config.tables, loop, self.changing, self.wake)
        self._networks: dict[str, Network] = {}
        self._by_channel: dict[tuple[str, str], Table] = {}
        self._by_address: defaultdict[tuple[str, str], list[Table]] = defaultdict(list)
        self._computer_chance = QuickChance()

    def attach(self, network: Network) -> None:
        """Take up a network's stored tables. They stand still until it is `online`."""
        self._networks[network.name] = network
        with self.store.transaction():
            for record in self.store.tables.unsettled(network.name):
                self._admit(Table(record, GAMES[record.game]))

    def online(self, network: str) -> None:
        self.clocks.running.add(network)
        for table in self._tables_on(network):
            self.clocks.update(table)
            self.wake(table)

    def offline(self, network: str, *, messages_lost: bool = False) -> None:
        self.clocks.running.discard(network)
        for table in self._tables_on(network):
            if messages_lost:
                self.interrupt(table)
            else:
                self.clocks.hold(table)

    def interrupt(self, table: Table) -> None:
        """Stop a table's clocks until its players have been sent their options again."""
        for desk in table.desks.values():
            desk.prompted, desk.shown_for = False, (-1, "")
        self.clocks.hold(table)
        self.wake(table)

    def close(self) -> None:
        """Write down the clocks and cursors, which are otherwise saved only with the next move."""
        for network in self._networks:
            self.offline(network)
        self._save_quietly(*self.tables.values())

    def table_in(self, place: Place) -> Table | None:
        return self._by_channel.get((place.network, place.key))

    def tables_of(self, network: str, address: str) -> list[Table]:
        return list(self._by_address.get((network, address), ()))

    @contextmanager
    def changing(self, table: Table) -> Iterator[Change]:
        """Store all that the block does, and only then tell anyone. On any failure, undo it."""
        self.clocks.note_time_left(table)
        before = msgspec.msgpack.encode(table.record)
        self._unindex(table)
        try:
            with self.store.transaction():
                change = Change(table, self.store, self._computer_chance)
                yield change
                change.complete()
        except BaseException:
            table.restore(msgspec.msgpack.decode(before, type=TableRecord))
            raise
        finally:
            if table.id:
                self._admit(table)
        self.clocks.update(table)
        for seat, note in change.notes:
            table.desk(seat).notes.append(note)
        self.wake(table)

    def wake(self, table: Table) -> None:
        for channel in table.record.channels:
            self._networks[channel.network].wake(table)

    def readdress(self, old_address: str, person: Person) -> None:
        """Seats follow their holder to a new name or address."""
        for table in self.tables_of(person.network, old_address):
            if old_address != person.address and self._clashes(table, person):
                continue
            with self.changing(table):
                for _, seat in table.people():
                    if (seat.network, seat.address) == (person.network, old_address):
                        seat.address, seat.name = person.address, ""
                        seat.name = table.free_name(clean(person.name))
                if table.record.private:
                    table.record.channels[0].key = person.address

    def release(self, table: Table) -> None:
        """Let go of an ended table once its channels have heard the end."""
        record = table.record
        told = all(channel.cursor == record.event_count for channel in record.channels)
        if table.ended and told and table.id in self.tables:
            del self.tables[table.id]
            record.settled = True
            self._save_quietly(table)

    def _clashes(self, table: Table, person: Person) -> bool:
        if table.record.private:
            return (person.network, person.address) in self._by_channel
        return table.seat_at(person.network, person.address) is not None

    def _save_quietly(self, *tables: Table) -> None:
        """For what is safe to lose: at worst a line is repeated after a restart."""
        try:
            with self.store.transaction():
                for table in tables:
                    self.store.tables.save(table.record)
        except StorageError as error:
            log.warning("%s", error)

    def _tables_on(self, network: str) -> list[Table]:
        return [t for t in self.tables.values() if t.record.channels[0].network == network]

    def _admit(self, table: Table) -> None:
        self.tables[table.id] = table
        if not table.ended:
            for channel in table.record.channels:
                self._by_channel[channel.network, channel.key] = table
            for _, seat in table.people():
                self._by_address[seat.network, seat.address].append(table)

    def _unindex(self, table: Table) -> None:
        if table.id and not table.ended:
            for channel in table.record.channels:
                del self._by_channel[channel.network, channel.key]
            for _, seat in table.people():
                key = seat.network, seat.address
                self._by_address[key].remove(table)
                if not self._by_address[key]:
                    del self._by_address[key]
