"""Queries for tables, with their seats, channels, moves and events."""

from collections.abc import Iterator, Sequence
from typing import Any, get_origin

import msgspec
from msgspec.structs import astuple, fields
from sqlite_utils import Database

from storage.records import Channel, EventRecord, MoveRecord, Seat, TableRecord


class _Columns:
    """How a record's fields map onto a row. Lists and dicts are stored as JSON."""

    def __init__(self, record_type: type[msgspec.Struct], apart: int = 0) -> None:
        own = fields(record_type)[: -apart or None]
        self.names = [field.name for field in own]
        self.listed = ", ".join(self.names)
        self.marks = ", ".join("?" * len(own))
        self._json = [i for i, field in enumerate(own) if get_origin(field.type) in (list, dict)]

    def row(self, record: msgspec.Struct) -> list[Any]:
        row = list(astuple(record)[: len(self.names)])
        for index in self._json:
            row[index] = msgspec.json.encode(row[index]).decode()
        return row

    def values(self, row: Sequence[Any]) -> dict[str, Any]:
        values = dict(zip(self.names, row, strict=True))
        for index in self._json:
            values[self.names[index]] = msgspec.json.decode(row[index])
        return values


_TABLE = _Columns(TableRecord, apart=2)
_PARTS = {"seats": _Columns(Seat), "channels": _Columns(Channel)}
_UPDATE_TABLE = f"update tables set {', '.join(f'{n} = ?' for n in _TABLE.names[1:])} where id = ?"


class Tables:
    def __init__(self, db: Database) -> None:
        self._sql = db.conn

    def save(
        self,
        record: TableRecord,
        moves: Sequence[MoveRecord] = (),
        events: Sequence[EventRecord] = (),
    ) -> None:
        """Call this inside a transaction. A new table is given its id."""
        sql = self._sql
        _, *row = _TABLE.row(record)
        if record.id:
            sql.execute(_UPDATE_TABLE, [*row, record.id])
        else:
            insert = f"insert into tables ({_TABLE.listed}) values ({_TABLE.marks})"
            record.id = sql.execute(insert, [None, *row]).lastrowid or 0
        for part, columns in _PARTS.items():
            sql.execute(f"delete from {part} where table_id = ?", [record.id])
            sql.executemany(
                f"insert into {part} (table_id, number, {columns.listed})"
                f" values (?, ?, {columns.marks})",
                [
                    (record.id, n, *columns.row(item))
                    for n, item in enumerate(getattr(record, part))
                ],
            )
        sql.executemany(
            "insert into moves values (?, ?, ?, ?, ?)", [(record.id, *m) for m in moves]
        )
        sql.executemany(
            "insert into events values (?, ?, ?, ?, ?)", [(record.id, *e) for e in events]
        )

    def unsettled(self, network: str) -> Iterator[TableRecord]:
        """The tables on a network that are open, or whose ending has not been told."""
        on_network = "exists (select 1 from channels where table_id = id and network = ?)"
        return self._select(f"not settled and {on_network}", network)

    def every(self) -> Iterator[TableRecord]:
        return self._select("true")

    def events(self, table_id: int, start: int = 0) -> list[EventRecord]:
        rows = self._sql.execute(
            "select number, seat, kind, text from events where table_id = ? and number >= ?"
            " order by number",
            (table_id, start),
        )
        return list(map(EventRecord._make, rows))

    def moves(self, table_id: int) -> list[MoveRecord]:
        rows = self._sql.execute(
            "select number, seat, cause, move from moves where table_id = ? order by number",
            [table_id],
        )
        return list(map(MoveRecord._make, rows))

    def _select(self, where: str, *parameters: str) -> Iterator[TableRecord]:
        query = f"select {_TABLE.listed} from tables where {where} order by id"
        for row in self._sql.execute(query, parameters):
            values = _TABLE.values(row)
            for part, columns in _PARTS.items():
                rows = self._sql.execute(
                    f"select {columns.listed} from {part} where table_id = ? order by number",
                    [values["id"]],
                )
                values[part] = list(map(columns.values, rows))
            yield msgspec.convert(values, TableRecord, strict=False)
