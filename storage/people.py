"""Queries for people. All that names a person is here; tables and results hold only ids."""

import json
from collections.abc import Iterable, Sequence

from storage.queries import EACH, Queries
from storage.records import Alias, Community, Identity

FORGOTTEN = "somebody"  # the name of whoever has been forgotten
PERSONAL_TABLES = (
    "people",
    "aliases",
    "nicknames",
    "private_messages",
    "words",
    "proposals",
    "codes",
    "settings",
    "bans",
    "links",
    "communities",
)

_ERASED = (
    *("nicknames", "private_messages", "codes", "proposals"),
    *("merits", "watchers", "daily_tries", "queued"),
)
_MERGED = (
    *("aliases", "words", "proposals", "watchers", "queued", "bans"),
    *("placings", "champions", "merits", "daily_tries"),
)
_ON_LEADERBOARD = "(select id from communities where leaderboard = ?)"
# An alias that may be known there: a nickname from an unlinked community is not.
_KNOWN_ON = f"(community = 0 or community in {_ON_LEADERBOARD} or aliases.name = people.name)"


def name_in(community: int) -> str:
    """Return SQL for what a row of `people` is called there, or else in a linked community."""
    return f"""coalesce((
        select nicknames.name from nicknames
        join communities there on there.id = nicknames.community
        where nicknames.person = people.id
        and there.leaderboard = (select leaderboard from communities where id = {community:d})
        order by there.id != {community:d} limit 1
    ), people.name)"""


class People(Queries):
    def enrol(self, network: str, key: str, name: str, guest: bool, origin: str) -> Identity:
        """Find or make a person. Their latest key, name and origin are kept."""
        if known := self.find(network, key):
            return self.update(known.id, key, name, origin)
        insert = "insert into people (network, key, name, guest, origin) values (?, ?, ?, ?, ?)"
        return self.get(self._insert(insert, network, key, name, guest, origin))

    def update(self, person: int, key: str, name: str, origin: str) -> Identity:
        query = "update people set key = ?, name = ?, origin = ? where id = ?"
        self._run(query, key, name, origin, person)
        return self.get(person)

    def find(self, network: str, key: str) -> Identity | None:
        """Find a person by key, or a guest by an earlier nick at their present `user@host`."""
        earlier = (
            "id = (select person from aliases join people owner on owner.id = person"
            " where address = ? and aliases.network = ? and aliases.origin = owner.origin"
            " and guest and key not null order by aliases.id limit 1)"
        )
        found = self._select("network = ? and key = ?", network, key)
        return next(iter(found or self._select(earlier, key, network)), None)

    def get(self, person: int, seen_from: int = 0) -> Identity:
        """Read a person, with the name that they have in the community `seen_from`, if given."""
        return self._select("id = ?", person, seen_from=seen_from)[0]

    def newest(self) -> int:
        return self._value(int, "select coalesce(max(id), 0) from people")

    # Names and addresses.

    def add_alias(self, alias: Alias, community: int, folded_name: str) -> int:
        """Store an alias, unless the same one has been used there before, and return its id."""
        row = alias.person, community, alias.network, alias.address, alias.origin, alias.name
        query = (
            "select id from aliases indexed by aliases_by_person"
            " where (person, community, network, address, origin, name) = (?, ?, ?, ?, ?, ?)"
        )
        insert = "insert into aliases values (null, ?, ?, ?, ?, ?, ?, ?)"
        return self._value(int, query, *row) or self._insert(insert, *row, folded_name)

    def aliases(self, ids: Sequence[int]) -> dict[int, Alias]:
        query = f"select id, person, network, address, origin, name from aliases where id in {EACH}"
        rows = self._run(query, json.dumps(ids))
        return {row[0]: Alias(*row[1:]) for row in rows}

    def ever_named(self, folded_name: str, here: Community | None = None) -> list[Identity]:
        """List everyone who has gone by this name, as far as `here` may know."""
        return self._select(
            f"id in (select person from aliases join people on people.id = person"
            f" where folded = ? and {_KNOWN_ON}) and key not null order by id",
            folded_name,
            here.leaderboard if here else 0,
            seen_from=here.id if here else 0,
        )

    def nickname(self, community: int, person: int) -> str:
        query = "select name from nicknames where person = ? and community = ?"
        return self._value(str, query, person, community)

    def set_nickname(self, community: int, person: int, name: str) -> None:
        """Store what they are called there. The community of private chats has no nicknames."""
        query = (
            "insert or replace into nicknames select ?, id, ? from communities"
            " where id = ? and key != ''"
        )
        self._run(query, person, name, community)

    def communities_of(self, person: int) -> set[int]:
        """Find the communities where they have sat down, or asked for anything to be stored."""
        query = (
            "select community from aliases join communities on communities.id = community"
            " where person = ? and key != ''"
        )
        return set(self._rows(int, query, person))

    def seen_on(self, leaderboard: int, person: int) -> bool:
        """Whether they have sat down, or asked to be called, in a leaderboard's communities."""
        query = f"select 1 from aliases where person = ? and community in {_ON_LEADERBOARD}"
        return self._value(bool, query, person, leaderboard)

    def rated_on(self, here: Community, game: str, part_of_name: str) -> list[Identity]:
        """List those on a leaderboard who have had a name with these letters, guests last."""
        return self._select(
            "id in (select person from ratings where leaderboard = ? and game = ?"
            " union select twin from ratings join people on id = person"
            " where leaderboard = ? and game = ?) and key not null"
            " and exists (select 1 from aliases where person = people.id and instr(folded, ?)"
            f" and {_KNOWN_ON}) order by guest, id",
            *(here.leaderboard, game) * 2,
            part_of_name,
            here.leaderboard,
            seen_from=here.id,
        )

    # Guests' codes.

    def code(self, person: int) -> str:
        query = "select code from codes where person = ? order by number, code limit 1"
        return self._value(str, query, person)

    def with_code(self, code: str) -> Identity | None:
        found = self._select("id = (select person from codes where code = ?)", code)
        return next(iter(found), None)

    def set_code(self, person: int, code: str) -> None:
        """Replace all of a guest's codes with this one."""
        self._run("delete from codes where person = ?", person)
        self._run("insert into codes values (?, ?, 0)", code, person)

    # The rest.

    def watching(self, community: int) -> list[Identity]:
        """List those who want to be told when a lobby opens."""
        where = "id in (select person from watchers where community = ?)"
        return self._select(where, community, seen_from=community)

    def watch(self, community: int, person: int, *, wanted: bool) -> None:
        if wanted:
            self._run("insert or ignore into watchers values (?, ?)", community, person)
        else:
            self._run("delete from watchers where community = ? and person = ?", community, person)

    def pair(self, one: int, other: int, *, together: bool) -> None:
        self._sql.executemany(
            "update people set twin = ? where id = ?",
            [(other if together else None, one), (one if together else None, other)],
        )

    def inbox(self, person: int) -> str:
        """Where their network takes private messages for them, if the adapter has noted it."""
        return self._value(str, "select inbox from people where id = ?", person)

    def set_inbox(self, person: int, inbox: str) -> None:
        self._run("update people set inbox = ? where id = ?", inbox, person)

    def private_message(self, table: int, person: int, purpose: str) -> str:
        query = "select message from private_messages where (table_id, person, purpose) = (?, ?, ?)"
        return self._value(str, query, table, person, purpose)

    def set_private_message(self, table: int, person: int, purpose: str, message: str) -> None:
        query = "insert or replace into private_messages values (?, ?, ?, ?)"
        self._run(query, table, person, purpose, message)

    def merge(self, guest: int, into: Identity) -> None:
        """Give another person all that is the guest's, except settings, which only games read."""
        if into.guest:
            query = "update codes set person = ?, number = number + 1 where person = ?"
            self._run(query, into.id, guest)
        # Of two tries at one daily, the first stands.
        query = (
            "delete from daily_tries as later where person = ? and exists (select 1 from"
            " daily_tries where person = ? and deal = later.deal and table_id < later.table_id)"
        )
        self._run(query, into.id, guest)
        for table in _MERGED:
            self._run(f"update or ignore {table} set person = ? where person = ?", into.id, guest)
        self._erase(guest)

    def forget(self, person: Identity) -> None:
        """Blank all that names a person. The rows stay, so that other people's games are whole."""
        # A seat that `iam` once brought to this address may be filed under a former twin.
        query = (
            "update aliases set network = '', address = '', origin = '', name = ?, folded = ''"
            " where person = ? or (address = ? and network = ?)"
        )
        self._run(query, FORGOTTEN, person.id, person.key, person.network)
        self._run("update words set text = '' where person = ?", person.id)
        self._erase(person.id)

    def _erase(self, person: int) -> None:
        query = "update people set key = null, name = ?, origin = '', inbox = '' where id = ?"
        self._run(query, FORGOTTEN, person)
        for table in _ERASED:
            self._run(f"delete from {table} where person = ?", person)
        self._run("delete from settings where kind = 'person' and owner = ?", person)

    def _select(self, where: str, *parameters: str | int, seen_from: int = 0) -> list[Identity]:
        name = name_in(seen_from) if seen_from else "name"
        query = f"select id, network, key, {name}, guest, origin, twin from people where {where}"
        return self._rows(Identity, query, *parameters)


class Words(Queries):
    """What people have written on their pieces, and on a community's cards."""

    def add(self, text: str, person: int | None, community: int = 0) -> int:
        """Store words unless they are known, and return their id. No person means any author."""
        row = community, person, text
        query = (
            "select id from words where community = ?1 and text = ?3"
            " and (person = ?2 or ?2 is null) order by id desc"
        )
        insert = "insert into words (community, person, text) values (?, ?, ?)"
        return self._value(int, query, *row) or self._insert(insert, *row)

    def texts(self, ids: Iterable[int]) -> dict[int, str]:
        query = f"select id, text from words where id in {EACH}"
        return dict(self._run(query, json.dumps(list(ids))))

    def given_to_communities(self, person: int) -> list[tuple[int, str]]:
        query = "select community, text from words where person = ? and community"
        return self._run(query, person).fetchall()
