"""Queries for the daily: its deals, and each person's try."""

import json
from collections.abc import Sequence

from storage.people import name_in
from storage.queries import EACH, Queries
from storage.records import DailyDeal, DailyStanding, DailyTry

_DEALS = "select id, game, seed, par, ends_at from daily_deals"
_OLD_MARKS = "daily_marks where (select ends_at from daily_deals where id = deal) < ?"
_COLUMNS = ", ".join(DailyTry._fields)


class Dailies(Queries):
    def stock(self, game: str, seed: bytes, par: int) -> None:
        self._run("insert into daily_deals (game, seed, par) values (?, ?, ?)", game, seed, par)

    def spare(self, game: str) -> DailyDeal | None:
        return self._row(DailyDeal, f"{_DEALS} where ends_at = 0 and game = ?", game)

    def of_day(self, communities: Sequence[int], day: int) -> DailyDeal | None:
        """Find the first deal that was played on this day in any of these communities."""
        first = (
            f"select deal from daily_tries where community in {EACH} and day = ? order by table_id"
        )
        return self._row(DailyDeal, f"{_DEALS} where id = ({first})", json.dumps(communities), day)

    def get(self, deal: int) -> DailyDeal:
        return DailyDeal._make(self._run(f"{_DEALS} where id = ?", deal).fetchone())

    def keep_secret(self, deal: int, until: float) -> None:
        """Keep a deal out of exports until then, and take it out of stock."""
        self._run("update daily_deals set ends_at = max(ends_at, ?) where id = ?", until, deal)

    def renumber(self, community: int, days_later: int) -> None:
        if days_later:
            query = "update daily_tries set day = day + ? where community = ?"
            self._run(query, days_later, community)

    def begin(self, attempt: DailyTry) -> None:
        insert = f"insert into daily_tries ({_COLUMNS}) values (?, ?, ?, ?, ?, ?, ?, ?, ?)"
        self._run(insert, *attempt)

    def finish(self, table: int, score: int) -> DailyTry | None:
        """Score a try, and return it. None if it has been erased meanwhile."""
        self._run("update daily_tries set score = ? where table_id = ?", score, table)
        return self.of_table(table)

    def of_table(self, table: int) -> DailyTry | None:
        return next(iter(self._tries("table_id = ?", table)), None)

    def is_under_way(self, deal: int) -> bool:
        return bool(self._tries("deal = ? and score is null limit 1", deal))

    def tries_of(self, people: Sequence[int], first_day: int) -> list[DailyTry]:
        """List their tries in any community from that day on, the latest first."""
        clause = f"person in {EACH} and day >= ? order by day desc, table_id desc"
        return self._tries(clause, json.dumps(people), first_day)

    def marked(self, marks: Sequence[str]) -> set[int]:
        """Find the deals that have any of these marks."""
        query = f"select deal from daily_marks where mark in {EACH}"
        return set(self._rows(int, query, json.dumps(marks)))

    def mark(self, deal: int, marks: Sequence[str]) -> None:
        query = "insert or ignore into daily_marks values (?, ?)"
        self._sql.executemany(query, [(mark, deal) for mark in marks])

    def has_old_marks(self, now: float) -> bool:
        return self._value(bool, f"select 1 from {_OLD_MARKS}", now)

    def drop_old_marks(self, now: float) -> None:
        self._run(f"delete from {_OLD_MARKS}", now)

    def standings(
        self, seen_from: int, communities: Sequence[int], first_day: int, last_day: int
    ) -> list[DailyStanding]:
        """Total each person's scores over those days, the best first. Void tries are left out.

        If joining two records or two lists has left somebody two tries on a day, the first counts.
        """
        query = (
            f"select someone, {name_in(seen_from)}, total, days, deal from ("
            " select someone, sum(score) as total, count(*) as days, deal, min(first) as first"
            " from ("
            "  select min(id, coalesce(twin, id)) as someone, score, deal, min(table_id) as first"
            "  from daily_tries indexed by daily_tries_by_day join people on id = person"
            f"  where community in {EACH} and day between ? and ? group by someone, day"
            " ) join results on table_id = first where not voided group by someone"
            ") join people on id = someone order by total desc, first"
        )
        return self._rows(DailyStanding, query, json.dumps(communities), first_day, last_day)

    def _tries(self, clause: str, *parameters: str | int) -> list[DailyTry]:
        query = f"select {_COLUMNS} from daily_tries where {clause}"
        return self._rows(DailyTry, query, *parameters)
