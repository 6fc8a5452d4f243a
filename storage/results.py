"""Queries for results, which are kept for good."""

import heapq
from collections.abc import Iterable, Sequence

from storage.queries import Queries
from storage.records import Community, Placing, Result, TableRecord

_RESULTS = "select id, table_id, results.community, game, rated, voided from results"
_COUNTS = "rated and not voided"


class Results(Queries):
    def add(self, table: TableRecord, placings: Sequence[Placing], *, rated: bool) -> int:
        """Store a result, and return its id. With no placings, it still notes who sat there."""
        insert = "insert into results (table_id, community, game, rated) values (?, ?, ?, ?)"
        result = self._insert(insert, table.id, table.community, table.game, rated)
        unplaced = [(None, False, True)] * len(table.seats)
        outcomes: Sequence[tuple[int | None, bool, bool]] = placings or unplaced
        self._sql.executemany(
            "insert into placings values (?, ?, ?, ?, ?, ?, ?)",
            [
                (result, number, seat.person, table.community, *outcome)
                for number, (seat, outcome) in enumerate(zip(table.seats, outcomes, strict=True))
            ],
        )
        return result

    def of_table(self, table_id: int) -> Result | None:
        return next(iter(self._select("where table_id = ?", table_id)), None)

    def contestants(self, result: int) -> list[tuple[int, Placing]]:
        """List each placed person, by the id under which they are rated."""
        rows = self._run(
            "select min(id, coalesce(twin, id)), place, forfeited, took_part from placings"
            " join people on id = person where result = ? and place is not null order by seat",
            result,
        )
        return [(person, Placing._make(placing)) for person, *placing in rows]

    def to_rate(self, communities: Iterable[Community], after: int, limit: int) -> list[Result]:
        """List the next results that count in these communities' present seasons."""
        clause = f"where community = ? and id > ? and {_COUNTS} order by id limit ?"
        found = [self._select(clause, c.id, max(after, c.season_began), limit) for c in communities]
        return list(heapq.merge(*found))[:limit]

    def latest(self, communities: Iterable[Community], limit: int) -> list[Result]:
        clause = "where community = ? order by id desc limit ?"
        found = [result for c in communities for result in self._select(clause, c.id, limit)]
        return heapq.nlargest(limit, found)

    def latest_of(
        self, people: Sequence[int], communities: Iterable[Community], limit: int
    ) -> list[tuple[Result, int]]:
        """List somebody's last results that count, each with their place."""
        query = (
            "select id, table_id, results.community, game, rated, voided, place from placings"
            " join results on id = result where person = ? and placings.community = ?"
            f" and place is not null and {_COUNTS} order by result desc limit ?"
        )
        found = [
            (Result._make(row), place)
            for community in communities
            for person in people
            for *row, place in self._run(query, person, community.id, limit)
        ]
        return heapq.nlargest(limit, found)

    def tables_of(self, person: int) -> list[int]:
        """List the ids of a person's past tables, in the order in which they ended."""
        query = (
            "select table_id from placings join results on id = result where person = ? order by id"
        )
        return self._rows(int, query, person)

    def leaderboards_of(self, people: Iterable[int]) -> set[int]:
        query = (
            "select leaderboard from communities"
            " where id in (select community from placings where person = ?)"
        )
        return {leaderboard for person in people for (leaderboard,) in self._run(query, person)}

    def set_voided(self, result: int, voided: bool) -> None:
        self._run("update results set voided = ? where id = ?", voided, result)

    def _select(self, clause: str, *parameters: int) -> list[Result]:
        return self._rows(Result, f"{_RESULTS} {clause}", *parameters)
