"""The database connection, its transactions, and each group of queries."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

from storage import file
from storage.communities import Bans, Communities, Links
from storage.dailies import Dailies
from storage.digests import Digester
from storage.erasure import Erasure
from storage.errors import StorageError, errors_named
from storage.merits import Merits
from storage.people import PERSONAL_TABLES, People, Words
from storage.proposals import Proposals
from storage.queues import Queues
from storage.ratings import Ratings
from storage.results import Results
from storage.saved_values import SavedValues
from storage.schema import VERSION
from storage.tables import Tables


class Store:
    def __init__(self, path: Path, *, read_only: bool = False, patience: float = 0.25) -> None:
        """Open the file. A write, and the whole bot, waits `patience` seconds for a lock."""
        self._path, self._patience = path, patience
        self._db = file.open_to_read(path) if read_only else file.open_to_write(path)
        self._real_path = str(path.resolve())
        self._inodes = file.inodes(self._real_path)
        self._locked_out = False  # the last write gave up, so the next ones need not wait
        self._rescued: Path | None = None
        sql = self._db.conn
        if not read_only:
            sql.execute("pragma busy_timeout = 1")
        self.digest = Digester(sql)
        self.tables = Tables(sql)
        self.people = People(sql)
        self.words = Words(sql)
        self.proposals = Proposals(sql)
        self.communities = Communities(sql)
        self.links = Links(sql)
        self.bans = Bans(sql)
        self.saved_values = SavedValues(sql)
        self.merits = Merits(sql)
        self.queues = Queues(sql)
        self.dailies = Dailies(sql)
        self.results = Results(sql)
        self.ratings = Ratings(sql)
        self.erasure = Erasure(sql)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Put all of the block's writes on disk when it ends, or none."""
        with errors_named(self._path, except_bugs=True):  # a `StorageError` pauses every table
            if self._db.conn.in_transaction:
                with self._db.atomic():
                    yield
                return
            self._check_file()
            self._begin()
            try:
                yield
                self._db.commit()
            except BaseException:
                self._db.rollback()
                raise

    @contextmanager
    def snapshot(self) -> Iterator[None]:
        """Let the block's reads see one moment. Keep it short: it stops the log being emptied."""
        with errors_named(self._path), self._db.atomic():
            yield

    @contextmanager
    def erasing(self) -> Iterator[None]:
        """A transaction that leaves no trace of the people that it erases, except in the log.

        `secure_delete` wipes a row, but not the copies left behind when it moved between pages.
        So the few tables that name people are then emptied, which wipes their pages, and refilled.
        """
        self._db.execute("pragma foreign_keys = off")
        try:
            with self.transaction():
                yield
                for table in PERSONAL_TABLES:
                    self._db.executescript(f"""
                        create temp table kept as select * from {table};
                        delete from {table};
                        insert into {table} select * from kept;
                        drop table kept;
                    """)
        finally:
            self._db.execute("pragma foreign_keys = on")

    def try_writing(self) -> None:
        """Raises `StorageError` if a move could not be stored now."""
        with self.transaction():
            self._db.execute(f"pragma user_version = {VERSION}")

    def claimed(self, command: str) -> AbstractContextManager[None]:
        return file.lock_for(self._path, command)

    def faults(self) -> list[str]:
        with errors_named(self._path):
            return file.faults(self._db.conn)

    def empty_log(self) -> bool:
        """Empty the write-ahead log, where old rows linger. False if a reader is in the way."""
        with errors_named(self._path):
            busy, *_ = self._db.execute("pragma wal_checkpoint(truncate)").fetchone()
        return not busy

    def close(self) -> None:
        self._db.close()

    def _begin(self) -> None:
        """Take the write lock first: SQLite does not wait for it once a transaction has read.

        Its own waiting backs off so fast that a busy neighbour could win every time.
        """
        until = time.monotonic() + (0 if self._locked_out else self._patience)
        while True:
            try:
                self._db.conn.execute("begin immediate")
            except sqlite3.OperationalError as error:
                if not error.sqlite_errorname.startswith("SQLITE_BUSY"):
                    raise
                if time.monotonic() >= until:
                    self._locked_out = True
                    raise
            else:
                self._locked_out = False
                return

    def _check_file(self) -> None:
        """Rescue and refuse a file that has gone. SQLite would write on, and lose it at exit."""
        if file.inodes(self._real_path) == self._inodes:
            return
        if not self._rescued:
            copy = self._path.with_name(f"rescued-{time.time():.0f}-{self._path.name}")
            try:
                file.write_copy(self._db, self._path, copy)
            except StorageError:
                raise StorageError(f"{self._path} has been lost; restore a backup") from None
            self._rescued = copy
        raise StorageError(
            f"{self._path} has been deleted or moved. All that it held is in {self._rescued};"
            " stop the bot, and restore that"
        )
