"""Queries for tables, with their moves and events."""

from collections.abc import Sequence
from sqlite3 import Connection
from typing import Any

import msgspec
from msgspec.structs import replace

from storage.errors import DamagedTable
from storage.people import People, Words
from storage.queries import Queries
from storage.records import EventRecord, MoveRecord, TableRecord

_decode = msgspec.json.Decoder(TableRecord).decode
_encode = msgspec.json.Encoder().encode
_KEPT = "not (settled and record = '')"  # otherwise it was erased with its community
_EVENTS = "select number, seat, kind, text from events where table_id = ?"


class Tables(Queries):
    def __init__(self, sql: Connection) -> None:
        super().__init__(sql)
        self._people, self._words = People(sql), Words(sql)

    def save(
        self,
        record: TableRecord,
        moves: Sequence[MoveRecord] = (),
        events: Sequence[EventRecord] = (),
    ) -> None:
        """Store a table with its new moves and events, in a transaction. A new one gets its id."""
        sql = self._sql
        row = _encode(_document(record)).decode(), record.state
        if record.id:
            sql.execute("update tables set record = ?, state = ? where id = ?", (*row, record.id))
        else:
            insert = "insert into tables (record, state) values (?, ?)"
            record.id = sql.execute(insert, row).lastrowid or 0
        if record.settled:
            sql.execute("update tables set settled = true where id = ?", [record.id])
            sql.execute("delete from private_messages where table_id = ?", [record.id])
        sql.executemany(
            "insert into moves values (?, ?, ?, ?, ?)", [(record.id, *m) for m in moves]
        )
        sql.executemany(
            "insert into events values (?, ?, ?, ?, ?)", [(record.id, *e) for e in events]
        )

    def get(self, table_id: int) -> TableRecord:
        if (record := self.find(table_id)) is None:
            raise DamagedTable(table_id)
        return record

    def find(self, table_id: int) -> TableRecord | None:
        records, damaged = self._select(f"id = ? and {_KEPT}", table_id)
        if damaged:
            raise DamagedTable(table_id)
        return next(iter(records), None)

    def unsettled(self) -> tuple[list[TableRecord], list[int]]:
        """Read the tables that are open or whose ending is untold, and ids of damaged ones."""
        return self._select("not settled")

    def ids(self) -> list[int]:
        query = f"select id from tables where {_KEPT} order by id"
        return self._rows(int, query)

    def fill_in(self, records: Sequence[TableRecord]) -> list[TableRecord]:
        """Give them the names, addresses and words that they refer to. Returns any that fail."""
        aliases = self._people.aliases([id_ for record in records for id_ in alias_ids(record)])
        damaged = []
        for record in records:
            try:
                for seat in record.seats:
                    if seat.alias:
                        seat.give_to(seat.alias, aliases[seat.alias])
                for channel in record.channels:
                    if channel.alias:
                        channel.key = aliases[channel.alias].address
                record.aliases = {id_: aliases[id_] for id_ in _earlier_alias_ids(record)}
            except KeyError:
                damaged.append(record)
            items = [*record.house_cards, *(item for seat in record.seats for item in seat.items)]
            if words := [id_ for _, id_ in items if id_]:
                record.words = self._words.texts(words)
        return damaged

    def events(self, table_id: int, start: int = 0) -> list[EventRecord]:
        query = f"{_EVENTS} and number >= ? order by number"
        return self._rows(EventRecord, query, table_id, start)

    def last_public_events(self, table_id: int, limit: int) -> list[EventRecord]:
        public = "seat is null and kind not in ('unheard', 'recap')"
        query = f"{_EVENTS} and {public} order by number desc limit ?"
        return self._rows(EventRecord, query, table_id, limit)[::-1]

    def moves(self, table_id: int) -> list[MoveRecord]:
        query = "select number, seat, cause, move from moves where table_id = ? order by number"
        return self._rows(MoveRecord, query, table_id)

    def _select(self, where: str, *parameters: int) -> tuple[list[TableRecord], list[int]]:
        columns = "id, cast(record as blob), cast(state as blob)"
        records, damaged = [], []
        shared: dict[object, Any] = {}  # most tables have the same options and tips as others
        for table_id, document, state in self._run(
            f"select {columns} from tables where {where} order by id", *parameters
        ):
            try:
                record = _decode(document)
            except (msgspec.DecodeError, UnicodeError, RecursionError):
                record = None
            if record is None or (record.status == "playing" and not state):
                damaged.append(table_id)
            else:
                record.id, record.state = table_id, state
                record.options = shared.setdefault(_encode(record.options), record.options)
                for seat in record.seats:
                    seat.tips = shared.setdefault(seat.tips, seat.tips)
                records.append(record)
        unfilled = {record.id for record in self.fill_in(records)}
        return [record for record in records if record.id not in unfilled], [*damaged, *unfilled]


def _document(record: TableRecord) -> TableRecord:
    """Copy a record without its people, and without its state, which has a column of its own."""
    seats = [
        replace(seat, name="", person=None, network="", address="", origin="")
        if seat.alias
        else seat
        for seat in record.seats
    ]
    channels = [
        replace(channel, key="", ping="") if channel.role == "private" else channel
        for channel in record.channels
    ]
    return replace(record, state=b"", seats=seats, channels=channels, aliases={}, words={})


def alias_ids(record: TableRecord) -> list[int]:
    present = [seat.alias for seat in record.seats if seat.alias]
    present += [channel.alias for channel in record.channels if channel.alias]
    return present + _earlier_alias_ids(record)


def _earlier_alias_ids(record: TableRecord) -> list[int]:
    renamed = [alias for seat in record.seats for alias in seat.earlier_aliases]
    return renamed + [handover.alias for handover in record.handovers if handover.alias]
