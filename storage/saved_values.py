"""What games keep for a person or a community. Only the game can read a value."""

from collections.abc import Iterable
from sqlite3 import Connection
from typing import Literal

Owner = Literal["person", "community"]


class SavedValues:
    def __init__(self, sql: Connection) -> None:
        self._sql = sql

    def get(self, kind: Owner, owner: int, name: str) -> str:
        query = "select value from settings where kind = ? and owner = ? and name = ?"
        row = self._sql.execute(query, (kind, owner, name)).fetchone()
        return row[0] if row else ""

    def put(self, kind: Owner, owners: Iterable[int], name: str, value: str) -> None:
        self._sql.executemany(
            "insert or replace into settings values (?, ?, ?, ?)",
            [(kind, owner, name, value) for owner in owners],
        )
