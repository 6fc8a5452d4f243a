"""Queries for the house cards that wait for a moderator."""

from typing import NamedTuple

from storage.queries import Queries


class Proposal(NamedTuple):
    id: int
    person: int
    game: str
    rules: str
    text: str


class Proposals(Queries):
    def add(self, community: int, person: int, game: str, rules: str, text: str) -> Proposal:
        row = person, game, rules, text
        insert = "insert into proposals values (null, ?, ?, ?, ?, ?)"
        return Proposal(self._insert(insert, community, *row), *row)

    def of(self, community: int) -> list[Proposal]:
        query = "select id, person, game, rules, text from proposals where community = ? order by 1"
        return self._rows(Proposal, query, community)

    def remove(self, proposal: int) -> None:
        self._run("delete from proposals where id = ?", proposal)
