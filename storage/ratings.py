"""Queries for ratings, which are a cache over the results, and for past seasons' standings."""

from collections.abc import Iterable, Sequence

from storage.people import name_in
from storage.queries import Queries
from storage.records import Community, Ranked, Rating

_KEY = "leaderboard = ? and game = ? and person = ?"
_SHOWN = "leaderboard = ? and game = ? and person not in (select id from people where key is null)"
_UNSWEPT = -1  # in the place of the last result rated


def _ranked(table: str, community: int) -> str:
    columns = f"person, {name_in(community)}, network, guest, mu, played, wins"
    return f"select {columns} from {table} join people on id = person"


class Ratings(Queries):
    def get(self, leaderboard: int, game: str, person: int) -> Rating | None:
        query = f"select {', '.join(Rating._fields)} from ratings where {_KEY}"
        return self._row(Rating, query, leaderboard, game, person)

    def put(self, leaderboard: int, game: str, ratings: Iterable[tuple[int, Rating]]) -> None:
        self._sql.executemany(
            "insert or replace into ratings values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            [(leaderboard, game, person, *rating) for person, rating in ratings],
        )

    def add_duels(self, leaderboard: int, winners_and_losers: Iterable[tuple[int, int]]) -> None:
        self._sql.executemany(
            "insert into duels values (?, ?, ?, 1)"
            " on conflict (leaderboard, winner, loser) do update set games = games + 1",
            [(leaderboard, *pair) for pair in winners_and_losers],
        )

    def duels_won(self, leaderboard: int, winner: int, loser: int) -> int:
        query = "select games from duels where leaderboard = ? and winner = ? and loser = ?"
        return self._value(int, query, leaderboard, winner, loser)

    def chief_rival(self, leaderboard: int, person: int) -> int | None:
        """Find whoever has beaten them most often or, failing that, lost to them most often."""
        for them, us in (("winner", "loser"), ("loser", "winner")):
            clause = f"leaderboard = ? and {us} = ? order by games desc limit 1"
            query = f"select {them} from duels where {clause}"
            if rival := self._value(int, query, leaderboard, person):
                return rival
        return None

    def upto(self, leaderboard: int) -> int:
        """Return the last result that has been rated."""
        return self._value(int, "select rated_upto from communities where id = ?", leaderboard)

    def set_upto(self, leaderboard: int, result: int) -> None:
        self._run("update communities set rated_upto = ? where id = ?", result, leaderboard)

    def behind(self) -> list[int]:
        """List the leaderboards with results that are yet to be rated."""
        query = """
            select distinct member.leaderboard from communities member
            join communities head on head.id = member.leaderboard
            where exists (
                select 1 from results where community = member.id and rated and not voided
                and results.id > max(head.rated_upto, member.season_began)
            ) union select id from communities where rated_upto = ?
        """
        return self._rows(int, query, _UNSWEPT)

    def clear(self, leaderboard: int) -> None:
        """Delete a leaderboard's ratings. Its duels may be too many, and are left for `sweep`."""
        self._run("delete from ratings where leaderboard = ?", leaderboard)
        self.set_upto(leaderboard, _UNSWEPT)

    def sweep(self, leaderboard: int, limit: int) -> bool:
        """Delete some of the duels of a leaderboard that was cleared. True once none is left."""
        if self.upto(leaderboard) != _UNSWEPT:
            return True
        some = "select leaderboard, winner, loser from duels where leaderboard = ? limit ?"
        query = f"delete from duels where (leaderboard, winner, loser) in ({some})"
        if done := self._run(query, leaderboard, limit).rowcount < limit:
            self.set_upto(leaderboard, 0)
        return done

    def leaders(self, community: Community, game: str, limit: int = -1) -> list[Ranked]:
        query = (
            f"{_ranked('ratings', community.id)} where {_SHOWN} order by mu desc, person limit ?"
        )
        return self._rows(Ranked, query, community.leaderboard, game, limit)

    def count_above(self, leaderboard: int, game: str, mu: float) -> int:
        query = f"select count(*) from ratings where {_SHOWN} and mu > ?"
        return self._value(int, query, leaderboard, game, mu)

    def crown(self, community: int, season: int, game: str, leaders: Sequence[Ranked]) -> None:
        self._sql.executemany(
            "insert into champions values (?, ?, ?, ?, ?, ?, ?, ?)",
            [
                (community, season, game, rank, row.person, row.mu, row.played, row.wins)
                for rank, row in enumerate(leaders, 1)
            ],
        )

    def champions(self, community: int, season: int, game: str) -> list[Ranked]:
        clause = "where community = ? and season = ? and game = ? order by rank"
        query = f"{_ranked('champions', community)} {clause}"
        return self._rows(Ranked, query, community, season, game)
