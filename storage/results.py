"""Queries for results and ratings."""

from collections.abc import Sequence

from sqlite_utils import Database

from storage.records import Ranked, Rating, TableRecord

_RANKED = "select game, name, guest, mu, played, wins from ratings join people on id = person"


class Results:
    def __init__(self, db: Database) -> None:
        self._sql = db.conn

    def add(self, table: TableRecord, places: Sequence[int]) -> None:
        self._sql.executemany(
            "insert into results (table_id, seat, person, place) values (?, ?, ?, ?)",
            [(table.id, n, seat.person, places[n]) for n, seat in enumerate(table.seats)],
        )

    def places(self, table_id: int) -> list[int]:
        query = "select place from results where table_id = ? order by seat"
        return [place for (place,) in self._sql.execute(query, [table_id])]

    def rating(self, community: int, game: str, person: int) -> Rating | None:
        row = self._sql.execute(
            "select mu, sigma, played, wins from ratings"
            " where community = ? and game = ? and person = ?",
            (community, game, person),
        ).fetchone()
        return Rating._make(row) if row else None

    def set_rating(self, community: int, game: str, person: int, rating: Rating) -> None:
        self._sql.execute(
            "insert or replace into ratings values (?, ?, ?, ?, ?, ?, ?)",
            (community, game, person, *rating),
        )

    def leaders(self, community: int, game: str, limit: int = -1) -> list[Ranked]:
        rows = self._sql.execute(
            f"{_RANKED} where community = ? and game = ? order by mu desc, person limit ?",
            (community, game, limit),
        )
        return list(map(Ranked._make, rows))

    def rank(self, community: int, game: str, mu: float) -> int:
        query = "select 1 + count(*) from ratings where community = ? and game = ? and mu > ?"
        return int(self._sql.execute(query, (community, game, mu)).fetchone()[0])

    def rated_people(self, community: int) -> list[tuple[int, str, str]]:
        """The id, key and name of everyone with a rating here. Guests come last."""
        return self._sql.execute(
            "select id, key, name from people"
            " where id in (select person from ratings where community = ?) order by guest, id",
            [community],
        ).fetchall()
