"""Finds the tables in memory by what they have to do with, without searching them all."""

from collections.abc import Hashable, Iterator

from bot.tables.table import Table
from storage.records import Identity


class TableIndex:
    def __init__(self) -> None:
        self._tables: dict[Hashable, tuple[Table, ...]] = {}  # half the size of lists

    def heard_in(self, network: str, key: str) -> list[Table]:
        """List the tables that have news for a channel or a private chat, ended ones too."""
        return list(self._tables.get(("channel", network, key), ()))

    def in_channel(self, network: str, key: str) -> list[Table]:
        return self._open(("channel", network, key))

    def at_address(self, network: str, address: str) -> list[Table]:
        return self._open(("address", network, address))

    def of_people(self, people: list[int]) -> list[Table]:
        return [table for person in people for table in self._open(("person", person))]

    def ever_of(self, identity: Identity) -> set[Table]:
        """Find a person's tables, ended ones too. A guest's are all from their `user@host`."""
        theirs: list[Hashable] = [("person", person) for person in identity.ids]
        if identity.guest:
            theirs.append(("origin", identity.network, identity.origin))
        return {table for key in theirs for table in self._tables.get(key, ())}

    def in_community(self, community: int) -> tuple[Table, ...]:
        return self._tables.get(("community", community), ())

    def update(self, table: Table, before: frozenset[Hashable], after: frozenset[Hashable]) -> None:
        """Update the index for a table, given the keys that it had and those that it has now."""
        if before == after:
            return
        for key in before - after:
            if rest := tuple(other for other in self._tables.pop(key) if other is not table):
                self._tables[key] = rest
        for key in after - before:
            self._tables[key] = (*self._tables.get(key, ()), table)

    def _open(self, key: Hashable) -> list[Table]:
        return [table for table in self._tables.get(key, ()) if not table.ended]


def index_keys(table: Table) -> frozenset[Hashable]:
    return frozenset(_index_keys(table) if table.id and not table.record.settled else ())


def _index_keys(table: Table) -> Iterator[Hashable]:
    if not table.solo and not table.ended:
        yield "community", table.record.community
    for channel in table.record.channels:
        yield "channel", channel.network, channel.key
    for _, seat in table.people():
        yield "address", seat.network, seat.address
        yield "person", seat.person
        if seat.origin:
            yield "origin", seat.network, seat.origin
