"""Queries for communities, the links between their channels, and their bans."""

from collections.abc import Iterable, Sequence

from storage.queries import Queries
from storage.records import Ban, Community, Link

_LINKS = f"select {', '.join(Link._fields)} from links"
_CONNECTED = """
    with recursive reached (community) as (
        select ? union
        select far.community from reached join links near using (community)
        join links far on far.circle = near.circle
    ) select community from reached order by community
"""


class Communities(Queries):
    def enrol(self, network: str, key: str, name: str) -> Community:
        query = (
            "insert into communities (network, key, name) values (?, ?, ?)"
            " on conflict (network, key) do update set name = excluded.name"
        )
        self._run(query, network, key, name)
        self._run("update communities set leaderboard = id where leaderboard is null")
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
        """List one community for each leaderboard that a person is on."""
        return self._select("id in (select leaderboard from ratings where person = ?)", person)

    def set_house_rules(self, community: int, rules: str) -> None:
        self._run("update communities set house_rules = ? where id = ?", rules, community)

    def set_leaderboard(self, communities: Iterable[int], leaderboard: int) -> None:
        query = "update communities set leaderboard = ? where id = ?"
        self._sql.executemany(query, [(leaderboard, community) for community in communities])

    def begin_season(self, leaderboard: int) -> None:
        self._run(
            "update communities set season = season + 1,"
            " season_began = (select max(id) from results) where leaderboard = ?",
            leaderboard,
        )

    def _select(self, where: str, *parameters: str | int) -> list[Community]:
        query = f"select {', '.join(Community._fields)} from communities where {where} order by id"
        return self._rows(Community, query, *parameters)


class Links(Queries):
    def circle(self, network: str, key: str) -> list[Link]:
        """List a channel and all that are linked to it; nothing if none is."""
        circle = "select circle from links where network = ? and key = ?"
        return self._rows(Link, f"{_LINKS} where circle = ({circle})", network, key)

    def of(self, community: int) -> list[Link]:
        """List a community's own channels that are linked."""
        return self._rows(Link, f"{_LINKS} where community = ?", community)

    def join(self, channels: Sequence[Link]) -> None:
        circle = self._value(int, "select 1 + coalesce(max(circle), 0) from links")
        self._sql.executemany(
            f"insert or replace into links ({', '.join(Link._fields)}, circle)"
            " values (?, ?, ?, ?, ?, ?)",
            [(*channel, circle) for channel in channels],
        )

    def remove(self, channels: Sequence[Link]) -> None:
        query = "delete from links where network = ? and key = ?"
        self._sql.executemany(query, [(channel.network, channel.key) for channel in channels])

    def connected(self, community: int) -> list[int]:
        """List a community and all that a chain of links leads to, oldest first."""
        return self._rows(int, _CONNECTED, community)


class Bans(Queries):
    def add(self, community: int, ban: Ban) -> None:
        self._run("insert or replace into bans values (?, ?, ?, ?, ?, ?)", community, *ban)

    def lift(self, community: int, ban: Ban) -> None:
        self._run("delete from bans where community = ? and key = ?", community, ban.key)

    def of(self, community: int) -> list[Ban]:
        query = f"select {', '.join(Ban._fields)} from bans where community = ? order by name, key"
        return self._rows(Ban, query, community)
