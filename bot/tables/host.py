"""The open tables, and the one way in which they change."""

import logging
import weakref
from asyncio import AbstractEventLoop
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Protocol

import msgspec

from bot.addresses import Capabilities, Person, Place
from bot.community.private_codes import GUEST_CODE_LENGTH, Codes, new_code
from bot.community.ratings import Recounter
from bot.config import Config
from bot.errors import DAMAGED, report
from bot.limits import Limits
from bot.tables.clocks import Timekeeper
from bot.tables.daily_dealer import DailyDealer
from bot.tables.database_health import DatabaseHealth
from bot.tables.game_time import GameTime
from bot.tables.index import TableIndex, index_keys
from bot.tables.table import Table
from bot.tables.transaction import Change
from games.api.chance import QuickChance
from games.api.text import Text, fold
from storage.errors import DamagedTable, StorageError
from storage.records import Alias, EventRecord, Identity, Seat, TableRecord
from storage.store import Store

log = logging.getLogger(__name__)

# After an outage, tables are taken up at a pace that leaves a network room for those in use.
_RESUMED_AT_ONCE, _RESUME_SECONDS = 4, 0.1
_LINGER_SECONDS = 300  # after a table is released, while a network may still be tidying up


class Network(Protocol):
    """What the bot needs of an adapter."""

    name: str
    capabilities: Capabilities

    def wake(self, table: Table) -> None:
        """Note that there may be something to send. Ask `Delivery` only after this returns."""

    def announce(self, channel: str, text: Text) -> None:
        """Say something that concerns no table, if the channel or private chat can be reached."""

    def is_gone(self, table: Table, address: str) -> bool:
        """Whether the network is sure that a player is in none of the table's channels."""


class Host:
    """Holds every open table, and the services that they share. There is one in a process."""

    def __init__(self, store: Store, config: Config, loop: AbstractEventLoop) -> None:
        self.store, self.config = store, config
        self.tables: dict[int, Table] = {}
        self.index = TableIndex()
        self.time = GameTime(loop)
        self.clocks = Timekeeper(self, self.time, config.tables)
        self.database = DatabaseHealth(store, loop, self.time, self._carry_on)
        self.recounter = Recounter(store, loop)
        self.daily_dealer = DailyDealer(store)
        self.codes = Codes(loop.time)
        self.limits = Limits(config.commands_per_minute, loop.time)
        self.online: set[str] = set()
        self.computer_chance = QuickChance()
        self._loop = loop
        self._networks: dict[str, Network] = {}
        self._unsaved: set[Table] = set()  # where a change was refused, as nothing could be saved

    def attach(self, *networks: Network) -> None:
        """Load these networks' stored tables. Their clocks do not run until `connected`."""
        self._networks = {network.name: network for network in networks}
        with self.store.snapshot():
            records, damaged = self.store.tables.unsettled()
        for record in records:
            if any(channel.network in self._networks for channel in record.channels):
                try:
                    table = self.tables[record.id] = Table(record)
                except DamagedTable:
                    damaged.append(record.id)
                else:
                    self.index.update(table, frozenset(), index_keys(table))
        for table_id in damaged:
            self.set_aside(table_id)
        self.recounter.resume()
        self.database.empty_log()  # a crash may have come between `forget` and this

    def connected(self, network: str) -> None:
        if network not in self.online:
            self.online.add(network)
            self._resume(network, self.tables_on(network))

    def disconnected(self, network: str) -> None:
        self.online.discard(network)
        for table in self.tables_on(network):
            self.clocks.hold(table, network)

    def close(self) -> None:
        """Write down the clocks and cursors, which are otherwise saved only with the next move."""
        self.online.clear()
        self.recounter.close()
        self.daily_dealer.close()
        self.clocks.close(self.tables.values())
        self.save_quietly(*self.tables.values())
        self.database.close()
        self.time.close()

    def capabilities(self, network: str) -> Capabilities:
        """Return what a network can do, which is nothing if this process does not serve it."""
        return self._networks[network].capabilities if network in self._networks else Capabilities()

    def tables_of(self, person: Person) -> list[Table]:
        return self.index.at_address(person.network, person.address)

    def tables_in(self, place: Place) -> list[Table]:
        tables = self.index.in_channel(place.network, place.key)
        return [table for table in tables if table.solo or not place.private]

    def table_in(self, place: Place) -> Table | None:
        """The table that occupies a channel or private chat. Slow tables never do."""
        tables = [table for table in self.tables_in(place) if not table.slow]
        return max(tables, key=lambda table: table.traits.interrupts, default=None)

    def identify(self, person: Person) -> Identity | None:
        return self.store.people.find(person.network, person.key)

    def enrol(self, person: Person, community: int = 0) -> Identity:
        """Find or store a person, under their cleaned name. Call this in a transaction."""
        people, name = self.store.people, person.clean_common_name
        identity = people.enrol(person.network, person.key, name, person.guest, person.origin)
        name = person.clean_name if community else name
        alias = Alias(identity.id, person.network, person.address, person.origin, name)
        people.add_alias(alias, community, fold(name))
        if person.common_name and not people.nickname(community, identity.id):
            people.set_nickname(community, identity.id, name)
        if identity.guest and not people.code(identity.id):
            people.set_code(identity.id, new_code(GUEST_CODE_LENGTH))
        return identity

    def is_gone(self, table: Table, who: Seat | Person) -> bool:
        online = who.network in self.online
        return online and self._networks[who.network].is_gone(table, who.address)

    def refresh(self, people: Collection[int]) -> None:
        """Read these people's rows again, after they have been merged or erased."""
        for table in self.tables.values():
            record = table.record
            if record.aliases or record.words or any(s.person in people for s in record.seats):
                filed = index_keys(table)
                self.store.tables.fill_in([record])
                self.index.update(table, filed, index_keys(table))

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
        before, filed = msgspec.msgpack.encode(table.record), index_keys(table)
        try:
            with self.store.transaction():
                change = Change(table, self.store, self.computer_chance)
                yield change
                change.complete()
        except BaseException as error:
            table.restore(msgspec.msgpack.decode(before, type=TableRecord))
            if isinstance(error, StorageError):
                self._unsaved.add(table)
                self.database.note_failure(error)
            raise
        self.tables[table.id] = table
        self.index.update(table, filed, index_keys(table))
        change.publish()
        self.clocks.watch(table)
        self.wake(table)
        for network, channel, text in change.announcements:
            self.announce(network, channel, text)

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

    def drop(self, table_id: int) -> Table | None:
        """Stop hosting a table, whatever its state. Returns it, if it was hosted."""
        if table := self.tables.pop(table_id, None):
            self.index.update(table, index_keys(table), frozenset())
            self.clocks.stop(table)
        return table

    def release(self, table: Table) -> None:
        """Drop a table that has ended from memory, and mark it as settled."""
        if self.drop(table.id):
            table.record.settled = True
            self._loop.call_later(_LINGER_SECONDS, _let_go, weakref.ref(table))
            self.save_quietly(table)

    def release_if_told(self, table: Table) -> None:
        if table.ended and all(f.channel.cursor == table.record.event_count for f in table.feeds()):
            self.release(table)

    def set_aside(self, table_id: int) -> None:
        """Stop hosting a table that cannot be read, so that the others and its channel are free."""
        report(log, "A table is set aside", DamagedTable(table_id))
        if table := self.drop(table_id):
            for channel in table.record.channels:
                if channel.role != "private":
                    self.announce(channel.network, channel.key, DAMAGED)

    def save_quietly(self, *tables: Table) -> None:
        """Save what is safe to lose: at worst a line is repeated, or a clock is a little slow."""
        try:
            with self.store.transaction():
                for table in tables:
                    self.store.tables.save(table.record)
        except StorageError as error:
            self.database.note_failure(error)

    def _carry_on(self) -> None:
        while self._unsaved:
            if (table := self._unsaved.pop()).id in self.tables and not table.ended:
                self.tell(table, "I can save again. Carry on.")

    def _resume(self, network: str, tables: list[Table]) -> None:
        if network not in self.online:
            return
        for table in tables[:_RESUMED_AT_ONCE]:
            if table.id in self.tables:
                try:
                    if table.is_outdated and not table.ended:
                        with suppress(StorageError), self.changing(table):
                            pass  # any change upgrades it
                    self.clocks.resume(table)  # which is the first to read its state
                except Exception:
                    self.set_aside(table.id)
                else:
                    self.wake(table)
        if rest := tables[_RESUMED_AT_ONCE:]:
            self._loop.call_later(_RESUME_SECONDS, self._resume, network, rest)

    def tables_on(self, network: str) -> list[Table]:
        tables = self.tables.values()
        return [t for t in tables if any(c.network == network for c in t.record.channels)]


def _let_go(released: Callable[[], Table | None]) -> None:
    if table := released():
        table.let_go()
