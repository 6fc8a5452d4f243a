"""Queries for the house cards that wait for a moderator."""

from sqlite3 import Connection
from typing import NamedTuple


class Proposal(NamedTuple):
    id: int
    person: int
    game: str
    rules: str
    text: str


class Proposals:
    def __init__(self, sql: Connection) -> None:
        self._sql = sql

    def add(self, community: int, person: int, game: str, rules: str, text: str) -> Proposal:
        row = person, game, rules, text
        insert = "insert into proposals values (null, ?, ?, ?, ?, ?)"
        return Proposal(self._sql.execute(insert, (community, *row)).lastrowid or 0, *row)

    def of(self, community: int) -> list[Proposal]:
        query = "select id, person, game, rules, text from proposals where community = ? order by 1"
        return list(map(Proposal._make, self._sql.execute(query, [community])))

    def remove(self, proposal: int) -> None:
        self._sql.execute("delete from proposals where id = ?", [proposal])
