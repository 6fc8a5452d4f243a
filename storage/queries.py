"""What every group of queries shares: its connection, and the usual ways to read rows."""

from collections.abc import Callable
from sqlite3 import Connection, Cursor
from typing import TypeVar

Row = TypeVar("Row")

EACH = "(select value from json_each(?))"  # of a list, which is passed as JSON


class Queries:
    def __init__(self, sql: Connection) -> None:
        self._sql = sql

    def _run(self, query: str, *parameters: object) -> Cursor:
        return self._sql.execute(query, parameters)

    def _insert(self, query: str, *parameters: object) -> int:
        """Insert a row, and return its id."""
        return self._sql.execute(query, parameters).lastrowid or 0

    def _rows(self, kind: Callable[..., Row], query: str, *parameters: object) -> list[Row]:
        return [kind(*row) for row in self._sql.execute(query, parameters)]

    def _row(self, kind: Callable[..., Row], query: str, *parameters: object) -> Row | None:
        row = self._sql.execute(query, parameters).fetchone()
        return kind(*row) if row else None

    def _value(self, kind: Callable[..., Row], query: str, *parameters: object) -> Row:
        """Return the first row's only value. With no row, that is the empty `kind`, such as 0."""
        row = self._sql.execute(query, parameters).fetchone() or ()
        return kind(*row)
