"""Queries for tables, with their moves and events."""

from collections.abc import Iterator, Sequence
from sqlite3 import Connection

import msgspec

from storage.records import EventRecord, MoveRecord, TableRecord

_decode = msgspec.json.Decoder(TableRecord).decode
_EVENTS = "select number, seat, kind, text from events where table_id = ?"


class Tables:
    def __init__(self, sql: Connection) -> None:
        self._sql = sql

    def save(
        self,
        record: TableRecord,
        moves: Sequence[MoveRecord] = (),
        events: Sequence[EventRecord] = (),
    ) -> None:
        """Call this inside a transaction. A new table is given its id."""
        sql = self._sql
        row = msgspec.json.encode(msgspec.structs.replace(record, state=b"")).decode(), record.state
        if record.id:
            sql.execute("update tables set record = ?, state = ? where id = ?", (*row, record.id))
        else:
            insert = "insert into tables (record, state) values (?, ?)"
            record.id = sql.execute(insert, row).lastrowid or 0
        if record.settled:
            sql.execute("update tables set settled = true where id = ?", [record.id])
        sql.executemany(
            "insert into moves values (?, ?, ?, ?, ?)", [(record.id, *m) for m in moves]
        )
        sql.executemany(
            "insert into events values (?, ?, ?, ?, ?)", [(record.id, *e) for e in events]
        )

    def get(self, table_id: int) -> TableRecord:
        return next(self._select("id = ?", table_id))

    def unsettled(self) -> Iterator[TableRecord]:
        """The tables that are open, or whose ending has not been told."""
        return self._select("not settled")

    def every(self) -> Iterator[TableRecord]:
        return self._select("true")

    def events(self, table_id: int, start: int = 0) -> list[EventRecord]:
        rows = self._sql.execute(f"{_EVENTS} and number >= ? order by number", (table_id, start))
        return list(map(EventRecord._make, rows))

    def last_public_events(self, table_id: int, limit: int) -> list[EventRecord]:
        clause = (
            "and seat is null and kind not in ('unheard', 'recap') order by number desc limit ?"
        )
        rows = self._sql.execute(f"{_EVENTS} {clause}", (table_id, limit)).fetchall()
        return list(map(EventRecord._make, reversed(rows)))

    def moves(self, table_id: int) -> list[MoveRecord]:
        rows = self._sql.execute(
            "select number, seat, cause, move from moves where table_id = ? order by number",
            [table_id],
        )
        return list(map(MoveRecord._make, rows))

    def _select(self, where: str, *parameters: int) -> Iterator[TableRecord]:
        query = f"select id, record, state from tables where {where} order by id"
        for table_id, document, state in self._sql.execute(query, parameters):
            record = _decode(document)
            record.id, record.state = table_id, state
            yield record
