"""The database as a file: making it, opening it, copying it, and noticing if it goes."""

import errno
import math
import os
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from filelock import FileLock
from sqlite_utils import Database

from storage.errors import StorageError, errors_named
from storage.schema import APPLICATION_ID, VERSION, migrations

OLDEST_SQLITE = (3, 34)
_ROOM_TO_UPGRADE = 4  # times the file's size: a copy, two more to compact that, and growth


def check_sqlite() -> None:
    """Refuse a SQLite that is too old for our queries."""
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        oldest, found = ".".join(map(str, OLDEST_SQLITE)), sqlite3.sqlite_version
        raise StorageError(f"this Python has SQLite {found}; use one with {oldest} or later")


def open_to_write(path: Path) -> Database:
    """Open the file, after making it if there is none, or upgrading it if it is old."""
    check_sqlite()
    with _reasons_named(path):
        if not path.exists():
            _create(path)
        _check_access(path, os.R_OK | os.W_OK)
        with _connected(path, "mode=rw") as db:
            db.execute("pragma journal_mode = wal")
            db.execute("pragma synchronous = full")
            db.execute("pragma foreign_keys = on")
            db.execute("pragma secure_delete = on")  # or `forget` would leave names in free pages
            if migrations.pending(db):
                with lock_for(path, "run"), lock_for(path, "play"):  # of an older version
                    _upgrade(db, path)
    return db


def open_to_read(path: Path) -> Database:
    """Open the file without changing it, so it may be read-only. An old one is read in a copy."""
    db = _open_as_it_is(path)
    with errors_named(path):
        if not migrations.pending(db):
            return db
        with closing(db):
            return _migrated_copy(db)


def back_up(source: Path, destination: Path) -> None:
    with closing(_open_as_it_is(source)) as db:
        write_copy(db, source, destination)


def write_copy(db: Database, source: Path, destination: Path) -> None:
    """Write a sound copy, as one file. It never overwrites another, or leaves half of one."""
    try:
        with _whole_file(destination) as draft, closing(sqlite3.connect(draft)) as copy:
            copy.execute("pragma fullfsync = on")
            db.conn.backup(copy)
            copy.execute("pragma journal_mode = delete")  # so that reading it needs no other file
            if found := faults(copy):
                raise StorageError(f"{source} is damaged, so no copy was made ({found[0]})")
    except OSError as error:
        raise StorageError(f"cannot write {destination}: {error.strerror}") from None
    except sqlite3.Error as error:
        raise StorageError(f"cannot copy {source} to {destination}: {error}") from None


def faults(sql: sqlite3.Connection) -> list[str]:
    found = [fault for (fault,) in sql.execute("pragma integrity_check")]
    return [] if found == ["ok"] else found


@contextmanager
def lock_for(path: Path, command: str) -> Iterator[None]:
    """Keep out any second process that would host the same tables. A crash ends the claim."""
    lock = FileLock(f"{path.resolve()}.{command}.lock", blocking=False, mode=0o600)
    try:
        lock.acquire()
    except TimeoutError:
        raise StorageError(f"another `flamewar {command}` is using {path}") from None
    except OSError as error:
        raise StorageError(f"cannot make {lock.lock_file}: {error.strerror}") from None
    try:
        yield
    finally:
        lock.release()


def inodes(path: str) -> tuple[int, ...]:
    """Identify the file and its log, so that a deletion, a swap or an emptying shows."""
    try:
        main, log = os.stat(path), os.stat(f"{path}-wal")  # noqa: PTH116 - it runs for every move
    except OSError:
        return ()
    return (main.st_ino, log.st_ino) if main.st_size else ()


def _upgrade(db: Database, path: Path) -> None:
    """Migrate a copy, and write it back in one transaction, so that a failure changes nothing."""
    pages, page_size = db.execute("select * from pragma_page_count, pragma_page_size").fetchone()
    room = _ROOM_TO_UPGRADE * pages * page_size
    advice = (
        f"It is unchanged. An upgrade needs {math.ceil(room / 1e6)} MB free,"
        " in its folder and in the temporary one (TMPDIR)"
    )
    if (free := shutil.disk_usage(path).free) < room:
        raise StorageError(f"cannot upgrade {path} with {free // 10**6} MB free. {advice}")
    db.executescript("begin immediate; commit")  # `backup` would wait for a lock for ever
    try:
        with closing(_migrated_copy(db)) as copy:
            copy.vacuum()  # or names that a migration has moved would linger in unused space
            copy.conn.backup(db.conn)
    except sqlite3.OperationalError as error:
        if error.sqlite_errorname.startswith(("SQLITE_FULL", "SQLITE_IOERR")):
            raise StorageError(f"cannot upgrade {path}: {error}. {advice}") from error
        raise
    db.execute("pragma wal_checkpoint(truncate)")


def _migrated_copy(db: Database) -> Database:
    """Bring a temporary copy up to date. It has no name, so not even a kill leaves it behind."""
    copy = Database(sqlite3.connect(""), execute_plugins=False)
    db.conn.backup(copy.conn)
    copy.execute("pragma foreign_keys = on")
    migrations.apply(copy)
    return copy


def _create(path: Path) -> None:
    try:
        with _whole_file(path) as draft, closing(Database(draft, execute_plugins=False)) as db:
            db.execute("pragma synchronous = off")  # it is flushed once, when it is whole
            migrations.apply(db)
            db.execute("pragma journal_mode = wal")
    except FileExistsError:
        pass  # another process has made it meanwhile


@contextmanager
def _whole_file(path: Path) -> Iterator[Path]:
    """Yield a draft to fill. It takes the path only when whole, and only its owner may read it."""
    path = path.resolve()
    if not path.exists() and _log_of(path).exists():  # SQLite would apply it to the new file
        raise StorageError(f"{path} is missing, but {_log_of(path).name} is left; move that away")
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".flamewar-") as folder:
        (draft := Path(folder) / path.name).touch(0o600)
        yield draft
        with draft.open("r+b") as file:
            os.fsync(file.fileno())
        if path.exists():
            raise _os_error(errno.EEXIST)
        draft.rename(path)


def _open_as_it_is(path: Path) -> Database:
    check_sqlite()
    with _reasons_named(path):
        _check_access(path, os.R_OK)
        real = path.resolve()
        if os.access(real, os.W_OK) and os.access(real.parent, os.W_OK):
            mode = "mode=rw"  # which lets SQLite tidy away the log that it makes
        else:
            mode = "mode=ro" if _log_of(real).exists() else "immutable=1"
        with _connected(path, mode) as db:
            db.execute("pragma query_only = on")
    return db


def _check_access(path: Path, access: int) -> None:
    # Not by opening it: closing any descriptor would drop this process's SQLite locks on it.
    if path.is_dir():
        raise _os_error(errno.EISDIR)
    if not path.stat().st_size:
        raise StorageError(f"{path} is empty; restore a backup, or delete it to begin anew")
    if not os.access(path, access):
        raise _os_error(errno.EACCES)


@contextmanager
def _connected(path: Path, mode: str) -> Iterator[Database]:
    """Connect to one of our databases. It stays open, unless the block fails."""
    sql = sqlite3.connect(f"{path.resolve().as_uri()}?{mode}", uri=True)
    try:
        db = Database(sql, execute_plugins=False)
        if db.execute("pragma application_id").fetchone()[0] != APPLICATION_ID:
            raise StorageError(f"{path} is some other program's database")
        if db.execute("pragma user_version").fetchone()[0] > VERSION:
            raise StorageError(f"{path} was made by a newer flamewar; upgrade to open it")
        db.execute("pragma fullfsync = on")  # macOS's plain fsync stops at the drive's cache
        yield db
    except BaseException:
        sql.close()
        raise


@contextmanager
def _reasons_named(path: Path) -> Iterator[None]:
    try:
        with errors_named(path):
            yield
    except OSError as error:
        raise StorageError(f"cannot use the database {path}: {error.strerror}") from error


def _log_of(path: Path) -> Path:
    return path.with_name(f"{path.name}-wal")


def _os_error(number: int) -> OSError:
    return OSError(number, os.strerror(number))
