"""What games keep for a person or a community. Only the game can read a value."""

from collections.abc import Iterable
from typing import Literal

from storage.queries import Queries

Owner = Literal["person", "community"]


class SavedValues(Queries):
    def get(self, kind: Owner, owner: int, name: str) -> str:
        query = "select value from settings where kind = ? and owner = ? and name = ?"
        return self._value(str, query, kind, owner, name)

    def put(self, kind: Owner, owners: Iterable[int], name: str, value: str) -> None:
        self._sql.executemany(
            "insert or replace into settings values (?, ?, ?, ?)",
            [(kind, owner, name, value) for owner in owners],
        )
