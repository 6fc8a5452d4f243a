"""Queries for people."""

from sqlite3 import Connection

from storage.records import Identity

FORGOTTEN = "somebody"  # the name of whoever has been forgotten


class People:
    def __init__(self, sql: Connection) -> None:
        self._sql = sql

    def enrol(self, network: str, key: str, name: str, guest: bool, origin: str) -> Identity:
        """Find or make a person. Their latest name and origin are kept."""
        self._sql.execute(
            "insert into people (network, key, name, guest, origin) values (?, ?, ?, ?, ?) on"
            " conflict (network, key) do update set name = excluded.name, origin = excluded.origin",
            (network, key, name, guest, origin),
        )
        return self._select("network = ? and key = ?", network, key)[0]

    def find(self, network: str, key: str) -> Identity | None:
        return next(iter(self._select("network = ? and key = ?", network, key)), None)

    def get(self, person: int) -> Identity:
        return self._select("id = ?", person)[0]

    def named(self, network: str, folded_name: str) -> list[Identity]:
        return self._select(
            "network = ? and key not null and casefold(name) = ?", network, folded_name
        )

    def rated_on(self, board: int, game: str, part_of_name: str) -> list[Identity]:
        """Those on a leaderboard under a name that holds these letters. Guests come last."""
        return self._select(
            "id in (select person from ratings where board = ? and game = ?"
            " union select twin from ratings join people on id = person"
            " where board = ? and game = ?) and key not null and instr(casefold(name), ?)"
            " order by guest, id",
            *(board, game) * 2,
            part_of_name,
        )

    def watching(self, community: int) -> list[Identity]:
        """Those who want to be told when a lobby opens."""
        return self._select("id in (select person from watchers where community = ?)", community)

    def watch(self, community: int, person: int, *, wanted: bool) -> None:
        self._sql.execute(
            "insert or ignore into watchers values (?, ?)"
            if wanted
            else "delete from watchers where community = ? and person = ?",
            (community, person),
        )

    def pair(self, one: int, other: int, *, together: bool) -> None:
        self._sql.executemany(
            "update people set twin = ? where id = ?",
            [(other if together else None, one), (one if together else None, other)],
        )

    def inbox(self, person: int) -> str:
        """Where their network takes private messages for them, if the adapter has noted it."""
        query = "select inbox from people where id = ?"
        return str(self._sql.execute(query, [person]).fetchone()[0])

    def set_inbox(self, person: int, inbox: str) -> None:
        self._sql.execute("update people set inbox = ? where id = ?", (inbox, person))

    def forget(self, person: int) -> None:
        """The row stays, naming nobody, so that other people's results can still be rated."""
        self._sql.execute(
            "update people set key = null, name = ?, origin = '', inbox = '' where id = ?",
            (FORGOTTEN, person),
        )
        self._sql.execute("delete from watchers where person = ?", [person])
        self._sql.execute("delete from settings where kind = 'person' and owner = ?", [person])

    def _select(self, where: str, *parameters: str | int) -> list[Identity]:
        query = f"select id, network, key, name, guest, origin, twin from people where {where}"
        return list(map(Identity._make, self._sql.execute(query, parameters)))
