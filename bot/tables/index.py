"""Finds the tables in memory by what they have to do with, without searching them all."""

from collections.abc import Hashable, Iterator

from bot.tables.table import Table
from storage.records import Identity


class TableIndex:
    def __init__(self) -> None:
        self._tables: dict[Hashable, tuple[Table, ...]] = {}  # half the size of lists

    def heard_in(self, network: str, key: str) -> list[Table]:
        """All that have news for a channel or a private chat, even if they have ended."""
        return list(self._tables.get(("channel", network, key), ()))

    def in_channel(self, network: str, key: str) -> list[Table]:
        return self._open(("channel", network, key))

    def at_address(self, network: str, address: str) -> list[Table]:
        return self._open(("address", network, address))

    def of_people(self, people: list[int]) -> list[Table]:
        return [table for person in people for table in self._open(("person", person))]

    def ever_of(self, identity: Identity) -> set[Table]:
        """A person's, even if they have ended. A guest's include all from their `user@host`."""
        theirs: list[Hashable] = [("person", person) for person in identity.ids]
        if identity.guest:
            theirs.append(("origin", identity.network, identity.origin))
        return {table for heading in theirs for table in self._tables.get(heading, ())}

    def in_community(self, community: int) -> tuple[Table, ...]:
        return self._tables.get(("community", community), ())

    def file(self, table: Table, before: frozenset[Hashable], after: frozenset[Hashable]) -> None:
        """Move a table from the headings that it had to those that it has."""
        for heading in before - after:
            if rest := tuple(other for other in self._tables.pop(heading) if other is not table):
                self._tables[heading] = rest
        for heading in after - before:
            self._tables[heading] = (*self._tables.get(heading, ()), table)

    def _open(self, heading: Hashable) -> list[Table]:
        return [table for table in self._tables.get(heading, ()) if not table.ended]


def headings(table: Table) -> frozenset[Hashable]:
    return frozenset(_headings(table) if table.id and not table.record.settled else ())


def _headings(table: Table) -> Iterator[Hashable]:
    if not table.solo and not table.ended:
        yield "community", table.record.community
    for channel in table.record.channels:
        yield "channel", channel.network, channel.key
    for _, seat in table.people():
        yield "address", seat.network, seat.address
        yield "person", seat.person
        if seat.origin:
            yield "origin", seat.network, seat.origin
