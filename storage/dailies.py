"""Queries for the daily: its deals, and each person's try."""

import json
from collections.abc import Sequence
from sqlite3 import Connection

from storage.records import DailyDeal, DailyStanding, DailyTry

_IDS = "(select value from json_each(?))"
_DEALS = "select id, game, seed, par, ends_at from daily_deals"
_TRIES = f"select {', '.join(DailyTry._fields)} from daily_tries"


class Dailies:
    def __init__(self, sql: Connection) -> None:
        self._sql = sql

    def stock(self, game: str, seed: bytes, par: int) -> None:
        query = "insert into daily_deals (game, seed, par) values (?, ?, ?)"
        self._sql.execute(query, (game, seed, par))

    def spare(self, game: str) -> DailyDeal | None:
        return self._deal("ends_at = 0 and game = ?", game)

    def of_day(self, communities: Sequence[int], day: int) -> DailyDeal | None:
        """The first that was played in any of them."""
        first = (
            f"select deal from daily_tries where community in {_IDS} and day = ? order by table_id"
        )
        return self._deal(f"id = ({first})", json.dumps(communities), day)

    def get(self, deal: int) -> DailyDeal:
        return DailyDeal._make(self._sql.execute(f"{_DEALS} where id = ?", [deal]).fetchone())

    def keep_secret(self, deal: int, until: float) -> None:
        """This also takes it out of stock."""
        query = "update daily_deals set ends_at = max(ends_at, ?) where id = ?"
        self._sql.execute(query, (until, deal))

    def renumber(self, community: int, days_later: int) -> None:
        if days_later:
            query = "update daily_tries set day = day + ? where community = ?"
            self._sql.execute(query, (days_later, community))

    def begin(self, attempt: DailyTry) -> None:
        self._sql.execute("insert into daily_tries values (?, ?, ?, ?, ?, ?, ?, ?)", attempt)

    def finish(self, table: int, score: int) -> DailyTry | None:
        """None if the try has been erased meanwhile."""
        self._sql.execute("update daily_tries set score = ? where table_id = ?", (score, table))
        return next(iter(self._tries("table_id = ?", table)), None)

    def is_under_way(self, deal: int) -> bool:
        return bool(self._tries("deal = ? and score is null limit 1", deal))

    def tries_of(self, people: Sequence[int], first_day: int) -> list[DailyTry]:
        """In any community, the latest first."""
        clause = f"person in {_IDS} and day >= ? order by day desc, table_id desc"
        return self._tries(clause, json.dumps(people), first_day)

    def is_tried_from(self, deal: int, network: str, origin: str, *, by_a_guest: bool) -> bool:
        """By somebody who has connected from there. Else logging in would give a second try."""
        query = (
            "select 1 from daily_tries tries join people on people.id = tries.person"
            " join aliases on aliases.person = tries.person"
            " where deal = ? and aliases.network = ? and aliases.origin = ? and guest >= ?"
        )
        return bool(self._sql.execute(query, (deal, network, origin, by_a_guest)).fetchone())

    def standings(
        self, communities: Sequence[int], first_day: int, last_day: int
    ) -> list[DailyStanding]:
        """Each person's scores over those days, the best first.

        If joining two records or two lists has left somebody two tries on a day, the first counts.
        """
        rows = self._sql.execute(
            "select someone, name, sum(score) as total, count(*) from ("
            " select min(id, coalesce(twin, id)) as someone, name, score, min(table_id) as first"
            " from daily_tries indexed by daily_tries_by_day join people on id = person"
            f" where community in {_IDS} and day between ? and ? group by someone, day"
            ") where score is not null group by someone order by total desc, min(first)",
            (json.dumps(communities), first_day, last_day),
        )
        return list(map(DailyStanding._make, rows))

    def _deal(self, where: str, *parameters: str | int) -> DailyDeal | None:
        row = self._sql.execute(f"{_DEALS} where {where} limit 1", parameters).fetchone()
        return DailyDeal._make(row) if row else None

    def _tries(self, clause: str, *parameters: str | int) -> list[DailyTry]:
        return list(map(DailyTry._make, self._sql.execute(f"{_TRIES} where {clause}", parameters)))
