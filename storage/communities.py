"""Queries for communities, the links between their channels, and their bans."""

from collections.abc import Iterable, Sequence
from sqlite3 import Connection

from storage.records import Ban, Community, Link

_CIRCLE_OF = "(select circle from links where network = ? and key = ?)"
_CONNECTED = """
    with recursive reached (community) as (
        select ? union
        select far.community from reached join links near using (community)
        join links far on far.circle = near.circle
    ) select community from reached order by community
"""


class Communities:
    def __init__(self, sql: Connection) -> None:
        self._sql = sql

    def enrol(self, network: str, key: str, name: str) -> Community:
        self._sql.execute(
            "insert into communities (network, key, name) values (?, ?, ?)"
            " on conflict (network, key) do update set name = excluded.name",
            (network, key, name),
        )
        self._sql.execute("update communities set leaderboard = id where leaderboard is null")
        return self._select("network = ? and key = ?", network, key)[0]

    def find(self, network: str, key: str) -> Community | None:
        return next(iter(self._select("network = ? and key = ?", network, key)), None)

    def get(self, community: int) -> Community:
        return self._select("id = ?", community)[0]

    def every(self) -> list[Community]:
        return self._select("network != ''")  # the rest have been erased

    def on_leaderboard(self, leaderboard: int) -> list[Community]:
        return self._select("leaderboard = ?", leaderboard)

    def rating(self, person: int) -> list[Community]:
        """One community for each leaderboard that a person is on."""
        return self._select("id in (select leaderboard from ratings where person = ?)", person)

    def set_house_rules(self, community: int, rules: str) -> None:
        self._sql.execute("update communities set house_rules = ? where id = ?", (rules, community))

    def set_leaderboard(self, communities: Iterable[int], leaderboard: int) -> None:
        query = "update communities set leaderboard = ? where id = ?"
        self._sql.executemany(query, [(leaderboard, community) for community in communities])

    def begin_season(self, leaderboard: int) -> None:
        self._sql.execute(
            "update communities set season = season + 1,"
            " season_began = (select max(id) from results) where leaderboard = ?",
            [leaderboard],
        )

    def _select(self, where: str, *parameters: str | int) -> list[Community]:
        query = f"select {', '.join(Community._fields)} from communities where {where} order by id"
        return list(map(Community._make, self._sql.execute(query, parameters)))


class Links:
    def __init__(self, sql: Connection) -> None:
        self._sql = sql

    def circle(self, network: str, key: str) -> list[Link]:
        """A channel and all that are linked to it; nothing if none is."""
        query = (
            f"select network, key, name, community, parent from links where circle = {_CIRCLE_OF}"
        )
        return list(map(Link._make, self._sql.execute(query, (network, key))))

    def of(self, community: int) -> list[Link]:
        """Its own channels that are linked."""
        query = "select network, key, name, community, parent from links where community = ?"
        return list(map(Link._make, self._sql.execute(query, [community])))

    def join(self, channels: Sequence[Link]) -> None:
        (circle,) = self._sql.execute("select 1 + coalesce(max(circle), 0) from links").fetchone()
        self._sql.executemany(
            f"insert or replace into links ({', '.join(Link._fields)}, circle)"
            " values (?, ?, ?, ?, ?, ?)",
            [(*channel, circle) for channel in channels],
        )

    def remove(self, channels: Sequence[Link]) -> None:
        query = "delete from links where network = ? and key = ?"
        self._sql.executemany(query, [(channel.network, channel.key) for channel in channels])

    def connected(self, community: int) -> list[int]:
        """A community and all that a chain of links leads to, oldest first."""
        return [found for (found,) in self._sql.execute(_CONNECTED, [community])]


class Bans:
    def __init__(self, sql: Connection) -> None:
        self._sql = sql

    def add(self, community: int, ban: Ban) -> None:
        self._sql.execute(
            "insert or replace into bans values (?, ?, ?, ?, ?, ?)", (community, *ban)
        )

    def lift(self, community: int, ban: Ban) -> None:
        self._sql.execute("delete from bans where community = ? and key = ?", (community, ban.key))

    def of(self, community: int) -> list[Ban]:
        query = f"select {', '.join(Ban._fields)} from bans where community = ? order by name, key"
        return list(map(Ban._make, self._sql.execute(query, [community])))
