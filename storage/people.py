"""Queries for people and communities."""

from sqlite_utils import Database

from storage.records import Community


class People:
    def __init__(self, db: Database) -> None:
        self._sql = db.conn

    def enrol(self, network: str, key: str, name: str, guest: bool) -> int:
        """A person's id, made if need be. Their latest name is kept."""
        self._sql.execute(
            "insert into people (network, key, name, guest) values (?, ?, ?, ?)"
            " on conflict (network, key) do update set name = excluded.name",
            (network, key, name, guest),
        )
        return self.find(network, key) or 0

    def find(self, network: str, key: str) -> int | None:
        query = "select id from people where network = ? and key = ?"
        row = self._sql.execute(query, (network, key)).fetchone()
        return row[0] if row else None

    def inbox(self, person: int) -> str:
        """Where their network takes private messages for them, if the adapter has noted it."""
        query = "select inbox from people where id = ?"
        return str(self._sql.execute(query, [person]).fetchone()[0])

    def set_inbox(self, person: int, inbox: str) -> None:
        self._sql.execute("update people set inbox = ? where id = ?", (inbox, person))


class Communities:
    def __init__(self, db: Database) -> None:
        self._sql = db.conn

    def enrol(self, network: str, key: str, name: str) -> int:
        self._sql.execute(
            "insert into communities (network, key, name) values (?, ?, ?)"
            " on conflict (network, key) do update set name = excluded.name",
            (network, key, name),
        )
        return self._select("network = ? and key = ?", network, key)[0].id

    def find(self, network: str, key: str) -> Community | None:
        return next(iter(self._select("network = ? and key = ?", network, key)), None)

    def every(self) -> list[Community]:
        return self._select("true")

    def rating(self, person: int) -> list[Community]:
        """The communities in which a person has a rating."""
        return self._select("id in (select community from ratings where person = ?)", person)

    def _select(self, where: str, *parameters: str | int) -> list[Community]:
        query = f"select id, network, key, name from communities where {where} order by id"
        return list(map(Community._make, self._sql.execute(query, parameters)))
