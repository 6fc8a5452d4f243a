"""Opening the file, and bringing its schema up to date.

A released migration is never edited. A change of schema is a new function at the end.
"""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlite_utils import Database, Migrations

_APPLICATION_ID = int.from_bytes(b"flam")
_BUSY_MILLISECONDS = 250  # the whole bot waits while a write does

migrations = Migrations("flamewar")


class StorageError(Exception):
    """The file cannot be used. The message names it and says why."""


@contextmanager
def errors_named(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        raise StorageError(f"cannot use the database {path}: {error}") from error


def open_database(path: Path, *, create: bool) -> Database:
    try:
        # Made here rather than by SQLite, because it holds every hand: only its owner may read it.
        os.close(os.open(path, os.O_RDWR | (os.O_CREAT if create else 0), 0o600))
    except OSError as error:
        raise StorageError(f"cannot use the database {path}: {error.strerror}") from error
    with errors_named(path):
        db = Database(path.absolute(), execute_plugins=False)
        try:
            _refuse_strangers(db, path)
            db.execute("pragma journal_mode = wal")
            db.execute("pragma synchronous = full")
            db.execute("pragma foreign_keys = on")
            migrations.apply(db)
            db.execute(f"pragma busy_timeout = {_BUSY_MILLISECONDS}")
        except BaseException:
            db.close()
            raise
    return db


def _refuse_strangers(db: Database, path: Path) -> None:
    if not set(db.table_names()) - {migrations.migrations_table}:
        return
    if db.execute("pragma application_id").fetchone()[0] != _APPLICATION_ID:
        raise StorageError(f"{path} is some other program's database")
    if db.execute("pragma user_version").fetchone()[0] > VERSION:
        raise StorageError(f"{path} was made by a newer flamewar; upgrade to open it")


VERSION = 1


@migrations()
def version_1(db: Database) -> None:
    db.executescript(f"""
        pragma application_id = {_APPLICATION_ID};
        pragma user_version = 1;

        create table people (
            id integer primary key,
            network text not null,
            key text not null,
            name text not null,
            guest integer not null,
            inbox text not null default '',
            unique (network, key)
        );
        create table communities (
            id integer primary key,
            network text not null,
            key text not null,
            name text not null,
            unique (network, key)
        );
        create table tables (
            id integer primary key autoincrement,
            game text not null,
            community integer not null references communities,
            private integer not null,
            status text not null,
            options text not null,
            rules_version integer not null,
            seed blob not null,
            draws integer not null,
            state blob not null,
            move_count integer not null,
            event_count integer not null,
            opened_at real not null,
            ended_at real,
            settled integer not null
        );
        create index unsettled_tables on tables (id) where not settled;
        create table seats (
            table_id integer not null references tables,
            number integer not null,
            name text not null,
            person integer references people,
            level text not null,
            network text not null,
            address text not null,
            cursor integer not null,
            decision integer not null,
            seconds_left real,
            chain text not null,
            standing text not null,
            wants_stop integer not null,
            has_left integer not null,
            primary key (table_id, number)
        ) without rowid;
        create table channels (
            table_id integer not null references tables,
            number integer not null,
            network text not null,
            key text not null,
            name text not null,
            cursor integer not null,
            bookmark text not null,
            primary key (table_id, number)
        ) without rowid;
        create table moves (
            table_id integer not null references tables,
            number integer not null,
            seat integer not null,
            cause text not null,
            move text not null,
            primary key (table_id, number)
        ) without rowid;
        create table events (
            table_id integer not null references tables,
            number integer not null,
            seat integer,
            kind text not null,
            text text not null,
            primary key (table_id, number)
        ) without rowid;
        -- The rowid is the order in which games ended, and so the order in which they are rated.
        create table results (
            id integer primary key,
            table_id integer not null references tables,
            seat integer not null,
            person integer references people,
            place integer not null,
            unique (table_id, seat)
        );
        -- A cache: it can be rebuilt from the results.
        create table ratings (
            community integer not null references communities,
            game text not null,
            person integer not null references people,
            mu real not null,
            sigma real not null,
            played integer not null,
            wins integer not null,
            primary key (community, game, person)
        ) without rowid;
        create index ratings_by_strength on ratings (community, game, mu desc);
        create index ratings_by_person on ratings (person);
    """)
