"""The one door to the database."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from storage.communities import Bans, Communities, Links
from storage.people import People
from storage.ratings import Ratings
from storage.results import Results
from storage.schema import StorageError, errors_named, open_database
from storage.settings import Settings
from storage.tables import Tables


class Store:
    def __init__(self, path: Path, *, create: bool = True) -> None:
        self._path = path
        self._db = open_database(path, create=create)
        sql = self._db.conn
        sql.create_function("casefold", 1, str.casefold, deterministic=True)
        self.tables = Tables(sql)
        self.people = People(sql)
        self.communities = Communities(sql)
        self.links = Links(sql)
        self.bans = Bans(sql)
        self.settings = Settings(sql)
        self.results = Results(sql)
        self.ratings = Ratings(sql)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All of the block's writes are on disk when it ends, or none. Its reads see one moment."""
        with errors_named(self._path), self._db.atomic():
            yield

    @contextmanager
    def claimed(self, command: str) -> Iterator[None]:
        """Keep out any second process that would host the same tables. A crash ends the claim."""
        lock = FileLock(f"{self._path.resolve()}.{command}.lock", blocking=False, mode=0o600)
        try:
            lock.acquire()
        except Timeout:
            raise StorageError(f"another `flamewar {command}` is using {self._path}") from None
        except OSError as error:
            raise StorageError(f"cannot make {lock.lock_file}: {error.strerror}") from None
        try:
            yield
        finally:
            lock.release()

    def faults(self) -> list[str]:
        with errors_named(self._path):
            found = [fault for (fault,) in self._db.execute("pragma integrity_check")]
        return [] if found == ["ok"] else found

    def back_up(self, destination: Path) -> None:
        """A consistent copy, as one file. It never overwrites another, or leaves half of one."""
        try:
            os.close(os.open(destination, os.O_CREAT | os.O_EXCL, 0o600))
        except OSError as error:
            raise StorageError(f"cannot write {destination}: {error.strerror}") from None
        try:
            with errors_named(destination), closing(sqlite3.connect(destination)) as copy:
                self._db.conn.backup(copy)
        except BaseException:
            destination.unlink()
            raise

    def empty_log(self) -> None:
        """Old copies of a row linger in the write-ahead log until this is done."""
        with errors_named(self._path):
            self._db.execute("pragma wal_checkpoint(truncate)")

    def close(self) -> None:
        self._db.close()
