"""People's names, addresses and words move out of the tables' records, into rows of their own."""

import json
import unicodedata
from contextlib import suppress
from sqlite3 import Connection
from typing import Any

from sqlite_utils import Database

from storage.schema.version_2_merits import credit_past_games


def version_2(db: Database) -> None:
    db.executescript("""
        pragma user_version = 2;

        -- Each name and address under which a person has been seen. Records refer to these by id.
        create table aliases (
            id integer primary key,
            person integer not null references people,
            community integer not null, -- where it was used; 0 if nowhere in particular
            network text not null,
            address text not null,
            origin text not null,
            name text not null,
            folded text not null
        );
        create index aliases_by_person on aliases (person);
        create index aliases_by_address on aliases (address);
        create index aliases_by_name on aliases (folded);
        -- What people have written on pieces and cards. Records refer to these by id, too.
        create table words (
            id integer primary key,
            person integer references people, -- null if the author is not known
            community integer not null, -- whose house card it is; 0 for a person's own things
            text text not null
        );
        create index words_by_owner on words (community, person);
        -- House cards that wait for a moderator. No id is used twice, so a late answer is safe.
        create table proposals (
            id integer primary key autoincrement,
            community integer not null references communities,
            person integer not null references people,
            game text not null,
            rules text not null,
            text text not null
        );
        create index proposals_by_community on proposals (community);
        -- A guest proves who they are with any one of their codes.
        create table codes (
            code text primary key,
            person integer not null references people,
            number integer not null -- the lowest is the one that they are shown
        ) without rowid;
        create index codes_by_person on codes (person);
        -- What each game has done towards a person's badges, such as 'won' or a feat.
        create table merits (
            person integer not null references people,
            merit text not null,
            result integer not null references results,
            primary key (person, merit, result)
        ) without rowid;
        -- Games from before badges, whose moves are yet to be searched for feats.
        create table unread_results (result integer primary key references results);
        -- Those who wait for the next game in a channel, in order.
        create table queued (
            id integer primary key,
            person integer not null references people,
            network text not null,
            channel text not null,
            until real, -- when their place lapses; null while a table is open there
            unique (person, network, channel)
        );
        create table daily_deals (
            id integer primary key,
            game text not null,
            seed blob not null,
            par integer not null,
            ends_at real not null default 0 -- its day does; 0 while it is in stock
        );
        create index daily_deals_in_stock on daily_deals (game) where ends_at = 0;
        create table daily_tries (
            table_id integer primary key references tables,
            deal integer not null references daily_deals,
            person integer not null references people,
            community integer not null references communities,
            day integer not null,
            channel text not null,
            streak integer not null,
            score integer, -- null until it has ended
            unique (deal, person)
        );
        create index daily_tries_by_day on daily_tries (community, day);
        create index daily_tries_by_person on daily_tries (person, day);

        alter table communities rename column house to house_rules;
        alter table communities rename column board to leaderboard;
        alter table ratings rename column board to leaderboard;
        alter table duels rename column board to leaderboard;
        -- Two games may each have a `deck`, so what is saved is filed under its game.
        update settings set name = 'wiki/deck' where name = 'deck';
        update settings set name = 'bizarre/' || name where name in ('piece', 'housecard');

        alter table placings add column forfeited integer not null default 0;
        alter table placings add column took_part integer not null default 1;

        alter table bans add column person integer;
        -- People up to this id were known apart from the banned, whatever they share with them.
        alter table bans add column known_upto integer not null default 0;
        update bans set known_upto = (select coalesce(max(id), 0) from people),
            person = (select id from people where network || '/' || people.key = bans.key);

        -- A guest was known by nick alone, as guest/NICK. Now it takes the whole nick!user@host.
        update people set key = substr(key, 7) || '!' || origin where guest and key like 'guest/%';
        update bans set key = replace(key, '/guest/', '/') || '!' || origin
            where key like '%/guest/%';
    """)
    sql = db.conn
    credit_past_games(sql)
    for (table,) in sql.execute("select id from tables").fetchall():
        query = "select cast(record as blob) from tables where id = ?"
        # A damaged record stays as it is, to be reported when it is read.
        with suppress(ValueError, LookupError, TypeError, AttributeError), db.atomic():
            record = json.loads(sql.execute(query, [table]).fetchone()[0])
            _move_people_out(sql, record)
            document = json.dumps(record, separators=(",", ":"))
            sql.execute("update tables set record = ? where id = ?", (document, table))
    # Whoever is known in a community, with or without a seat, can be found by their last name.
    for row in sql.execute("""
        select id, coalesce(community, 0), network, key, origin, name
        from people left join watchers on person = id where key not null
    """).fetchall():
        _alias(sql, *row)


def compact(db: Database) -> None:
    """Drop the copies of names that moving them has left in unused parts of the file."""
    db.vacuum()
    db.execute("pragma wal_checkpoint(truncate)")


def _move_people_out(sql: Connection, record: dict[str, Any]) -> None:
    community, status = record.get("community", 0), record.get("status", "lobby")
    record["house"] = _items(sql, None, community, record.get("house", []))
    aliases = {}
    for seat in record.get("seats", []):
        person, code = seat.pop("person", None), seat.pop("code", "")
        seat["items"] = _items(sql, person, 0, seat.get("items", []))
        seat.pop("wants_stop", None)  # a request now lapses
        if (chain := seat.pop("chain", None)) and status == "playing":
            seat["chain_kind"], *seat["chain"] = chain
        if status != "lobby" and seat.pop("invited", False) and status == "playing":
            record["unrated"] = True  # a rematch dealt them in without asking
        if person is None:
            continue
        network, address = seat.pop("network", ""), seat.pop("address", "")
        origin = address.partition("!")[2] or _origin(sql, person)
        alias = _alias(sql, person, community, network, address, origin, seat["name"])
        seat["name"], seat["alias"], aliases[network, address] = "", alias, alias
        if code and status in ("lobby", "playing"):
            sql.execute("insert or ignore into codes values (?, ?, 0)", (code, person))
    for channel in record.get("channels", []):
        if channel.get("role") == "private":
            channel["alias"] = aliases.get((channel["network"], channel["key"]), 0)
            channel["key"] = ""
            if record.get("settled") or not channel["alias"]:
                channel.pop("bookmark", None)


def _origin(sql: Connection, person: int) -> str:
    return str(sql.execute("select origin from people where id = ?", [person]).fetchone()[0])


def _alias(
    sql: Connection, person: int, community: int, network: str, address: str, origin: str, name: str
) -> int:
    row = person, community, network, address, origin, name
    query = (
        "select id from aliases indexed by aliases_by_person"
        " where (person, community, network, address, origin, name) = (?, ?, ?, ?, ?, ?)"
    )
    for (alias,) in sql.execute(query, row):
        return int(alias)
    folded = unicodedata.normalize("NFKC", name).casefold() if address else ""
    insert = "insert into aliases values (null, ?, ?, ?, ?, ?, ?, ?)"
    return sql.execute(insert, (*row, folded)).lastrowid or 0


def _items(sql: Connection, person: int | None, community: int, items: list[Any]) -> list[Any]:
    def words_id(text: str) -> int:
        row = community, person, text
        query = "select id from words where community = ? and person is ? and text = ?"
        for (known,) in sql.execute(query, row):
            return int(known)
        insert = "insert into words (community, person, text) values (?, ?, ?)"
        return sql.execute(insert, row).lastrowid or 0

    return [
        (rules, None if text is None else (text and words_id(text)) or 0) for rules, text in items
    ]
