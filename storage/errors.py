"""What can go wrong with the file, or with one table in it."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

_ADVICE: dict[int, str] = {
    sqlite3.SQLITE_FULL: "Free some disk",
    sqlite3.SQLITE_IOERR: "Free some disk, or check the drive",
    sqlite3.SQLITE_BUSY: "Close whatever holds the file",
    sqlite3.SQLITE_PROTOCOL: "Close whatever holds the file",
    sqlite3.SQLITE_CORRUPT: "Restore a backup",
    sqlite3.SQLITE_NOTADB: "Check the path, or restore a backup",
    sqlite3.SQLITE_READONLY: "Check that the file and its folder are writable",
    sqlite3.SQLITE_CANTOPEN: "Check that the file and its folder are writable",
}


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
def errors_named(path: Path, *, except_bugs: bool = False) -> Iterator[None]:
    """Turn SQLite's errors into `StorageError`. A bug is any that the host cannot mend."""
    try:
        yield
    except sqlite3.Error as error:
        advice = _ADVICE.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)  # the primary code
        if except_bugs and not advice:
            raise
        reason = f"{error}. {advice}" if advice else error
        raise StorageError(f"cannot use the database {path}: {reason}") from error
