"""Shares the send budget between people, however many tables any of them has.

Each line is charged to those whom it serves, as a debt that time pays off. The next table to
speak is the one whose least indebted player owes least.
"""

import heapq
from collections.abc import Callable, Hashable, Iterable
from itertools import count

from bot.tables.table import Table

Payers = frozenset[Hashable]

_FAIR_SHARES = 4  # whoever takes more than one in this many runs up a debt
_MOST_DEBT = 100  # tokens
_MOST_REMEMBERED = 10_000


class FairQueue:
    def __init__(self, network: str, per_second: float, now: Callable[[], float]) -> None:
        self._network, self.per_second, self._now = network, per_second, now
        self._paid_off_at: dict[Hashable, float] = {}
        self._heap: list[tuple[float, int, Table]] = []
        self._waiting: dict[Table, int] = {}  # with the number of its entry in the heap
        self._entries = count()

    def __bool__(self) -> bool:
        return bool(self._waiting)

    def __contains__(self, table: Table) -> bool:
        return table in self._waiting

    def add(self, table: Table) -> None:
        """Queue a table that may have something to send."""
        if table not in self._waiting:
            self._waiting[table] = entry = next(self._entries)
            heapq.heappush(self._heap, (self._now(), entry, table))

    def remove(self, table: Table) -> None:
        del self._waiting[table]

    def next_table(self) -> Table:
        while True:
            noted, entry, table = self._heap[0]
            if self._waiting.get(table) != entry:
                heapq.heappop(self._heap)
            elif (due := self._due(self.payers(table))) > noted:  # they have been charged since
                heapq.heapreplace(self._heap, (due, entry, table))
            else:
                return table

    def payers(self, table: Table) -> Payers:
        seats = (seat for _, seat in table.people(self._network) if not seat.invited)
        return frozenset(seat.origin or seat.address for seat in seats) or frozenset([None])

    def debt(self, payers: Iterable[Hashable]) -> float:
        """What the least indebted of these people owes, in tokens of the send budget."""
        return max(0, self._due(payers) - self._now()) * self.per_second

    def charge(self, payers: Payers, tokens: float) -> None:
        now = self._now()
        for payer in payers:
            debt = self.debt([payer]) + _FAIR_SHARES * tokens / len(payers)
            self._paid_off_at[payer] = now + min(debt, _MOST_DEBT) / self.per_second
        if len(self._paid_off_at) > _MOST_REMEMBERED:
            self._paid_off_at = {p: at for p, at in self._paid_off_at.items() if at > now}

    def _due(self, payers: Iterable[Hashable]) -> float:
        return min(self._paid_off_at.get(payer, 0) for payer in payers)
