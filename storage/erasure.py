"""Queries for erasing a community.

Its own row and those of its tables and results stay, empty. So no id is used twice, and people keep
the badges that they earned there.
"""

from storage.queries import Queries

# The items of one list in each table's record. A damaged record has none.
_ITEMS = "tables, json_each(iif(json_valid(record), record, '{{}}'), '$.{}')"
_SEATED = f"select json_extract(value, '$.alias') from {_ITEMS.format('seats')} where not settled"
_BY_COMMUNITY = ("aliases", "nicknames", "words", "proposals", "bans", "watchers", "champions")


class Erasure(Queries):
    def schedule(self, community: int, at: float | None) -> None:
        self._run("update communities set erase_at = ? where id = ?", at, community)

    def due(self, now: float) -> list[int]:
        return self._rows(int, "select id from communities where erase_at <= ?", now)

    def tables_of(self, community: int) -> list[int]:
        """List the tables opened there, its dailies, and any that it shared through a link."""
        return self._rows(
            int,
            "select table_id from results where community = ?1 and game != ''"
            " union select table_id from daily_tries where community = ?1"
            f" union select tables.id from {_ITEMS.format('channels')}"
            """ where instr(record, '"community":' || ?1)"""
            " and json_extract(value, '$.community') = ?1",
            community,
        )

    def erase_table(self, table: int) -> None:
        for rows in ("moves", "events", "daily_tries", "private_messages"):
            self._run(f"delete from {rows} where table_id = ?", table)
        result = "(select id from results where table_id = ?)"
        self._run(f"delete from placings where result = {result}", table)
        self._run("update results set game = '', rated = 0 where table_id = ?", table)
        self._run("update tables set record = '', state = '', settled = 1 where id = ?", table)

    def hand_over_aliases(self, aliases: list[int], old: int, new: int) -> None:
        query = "update aliases set community = ? where id = ? and community = ?"
        self._sql.executemany(query, [(new, alias, old) for alias in aliases])

    def erase_community(self, community: int) -> list[int]:
        """Erase all that is left of it. Returns its people who have nothing anywhere else."""
        query = "select distinct person from aliases where community = ?"
        theirs = self._rows(int, query, community)
        for rows in _BY_COMMUNITY:
            self._run(f"delete from {rows} where community = ?", community)
        self._run("delete from ratings where leaderboard = ?", community)
        self._run("delete from duels where leaderboard = ?", community)
        self._run("delete from settings where kind = 'community' and owner = ?", community)
        self._run(
            "update communities set network = '', key = id, name = '', house_rules = '{}',"
            " erase_at = null where id = ?",
            community,
        )
        seated = set(self._rows(int, f"select person from aliases where id in ({_SEATED})"))
        return [person for person in theirs if person not in seated and self._has_nothing(person)]

    def _has_nothing(self, person: int) -> bool:
        return not self._value(
            bool,
            "select 1 from placings where person = ?1"
            " union all select 1 from people where id = ?1 and twin"
            " union all select 1 from aliases join communities on communities.id = community"
            " where person = ?1 and key != ''"
            " union all select 1 from settings"
            " where kind = 'person' and owner = ?1 and name not like 'tips/%' limit 1",
            person,
        )
