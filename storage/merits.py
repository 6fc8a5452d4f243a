"""Queries for merits: what each game has done towards a person's badges.

Every game keeps its own, even for a badge that is already held, so any one game can be voided.
"""

import heapq
from collections.abc import Iterable, Sequence

from storage.queries import Queries

_STANDING = (
    "select result from merits join results on id = result"
    " where person = ? and merit = ? and not voided order by result desc limit ?"
)


class Merits(Queries):
    def add(self, person: int, result: int, merits: Iterable[str]) -> None:
        query = "insert or ignore into merits values (?, ?, ?)"
        self._sql.executemany(query, [(person, merit, result) for merit in merits])

    def latest(self, people: Sequence[int], merit: str, limit: int = -1) -> list[int]:
        """Return the last results that gave it and are not void, newest first."""
        found = [self._rows(int, _STANDING, person, merit, limit) for person in people]
        return list(heapq.merge(*found, reverse=True))[: None if limit < 0 else limit]

    def remove(self, people: Sequence[int], merit: str) -> None:
        query = "delete from merits where person = ? and merit = ?"
        self._sql.executemany(query, [(person, merit) for person in people])
