"""What can go wrong with the file, or with one table in it."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path


class StorageError(Exception):
    """The file cannot be used. The message names it and says why."""


class DamagedTable(Exception):
    """One table's rows cannot be read. The rest of the file may be sound."""

    def __init__(self, table_id: int) -> None:
        super().__init__(f"table {table_id} is damaged")
        self.table_id = table_id


def describe_damage(damaged: Sequence[DamagedTable]) -> str:
    if len(damaged) == 1:
        return str(damaged[0])
    return f"{len(damaged)} tables are damaged, the first of them table {damaged[0].table_id}"


@contextmanager
def errors_named(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        raise StorageError(f"cannot use the database {path}: {error}") from error
