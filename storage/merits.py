"""Queries for merits: what each game has done towards a person's badges.

Every game keeps its own, even for a badge that is already held, so any one game can be voided.
"""

import heapq
from collections.abc import Iterable, Sequence
from sqlite3 import Connection

_STANDING = (
    "select result from merits join results on id = result"
    " where person = ? and merit = ? and not voided order by result desc limit ?"
)


class Merits:
    def __init__(self, sql: Connection) -> None:
        self._sql = sql

    def add(self, person: int, result: int, merits: Iterable[str]) -> None:
        query = "insert or ignore into merits values (?, ?, ?)"
        self._sql.executemany(query, [(person, merit, result) for merit in merits])

    def latest(self, people: Sequence[int], merit: str, limit: int = -1) -> list[int]:
        """The last results that gave it and are not void, newest first."""
        found = [
            [result for (result,) in self._sql.execute(_STANDING, (person, merit, limit))]
            for person in people
        ]
        return list(heapq.merge(*found, reverse=True))[: None if limit < 0 else limit]

    def remove(self, people: Sequence[int], merit: str) -> None:
        query = "delete from merits where person = ? and merit = ?"
        self._sql.executemany(query, [(person, merit) for person in people])

    def has(self, person: int, merit: str, result: int) -> bool:
        query = "select 1 from merits where (person, merit, result) = (?, ?, ?)"
        return self._sql.execute(query, (person, merit, result)).fetchone() is not None

    def unread(self, limit: int) -> list[tuple[int, int]]:
        """Results whose games are yet to be searched for feats, each with its table's id."""
        query = (
            "select result, table_id from unread_results join results on id = result"
            " order by result desc limit ?"
        )
        return self._sql.execute(query, [limit]).fetchall()

    def mark_read(self, result: int) -> None:
        self._sql.execute("delete from unread_results where result = ?", [result])
