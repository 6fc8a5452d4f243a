"""Names are kept by community, and what could name a person leaves the bans and the records."""

import json
import re
from contextlib import suppress
from sqlite3 import Connection
from typing import Any

import msgspec
from sqlite_utils import Database

from storage.digests import Digester
from storage.schema.version_3_feats import credit_past_feats

_THREAD = re.compile(r"""#(?:[^"\\]|\\.)*'s-table(?=")""")  # in JSON. It was named for its opener.


def version_3(db: Database) -> None:
    db.executescript("""
        pragma user_version = 3;

        create table digest_key (key blob not null);
        insert into digest_key values (randomblob(32));

        -- What a person is called in one community, on a network that lets that differ.
        create table nicknames (
            person integer not null references people,
            community integer not null references communities,
            name text not null,
            primary key (person, community)
        ) without rowid;

        -- The ids of a player's private messages that an adapter may yet edit or delete.
        create table private_messages (
            table_id integer not null references tables,
            person integer not null references people,
            purpose text not null,
            message text not null,
            primary key (table_id, person, purpose)
        ) without rowid;

        -- Digests of the names and addresses that have had a try at a deal, until its day is over.
        create table daily_marks (
            mark text not null,
            deal integer not null references daily_deals,
            primary key (mark, deal)
        ) without rowid;

        alter table communities add column erase_at real; -- set when it has removed the bot
        alter table links add column parent text not null default ''; -- of a thread
        alter table daily_tries add column parent text not null default '';

        insert or ignore into nicknames
            select person, community, aliases.name from aliases
            join communities on communities.id = community
            where communities.network = 'discord' and key != '' and address != ''
            order by aliases.id desc;
        delete from aliases where network = 'discord' and community = 0;

        -- In the terminal, each login is now a player. The last to play keeps the shared record.
        update people set key = name where network = 'terminal' and key not null;

        update links set name = '#table' where network = 'discord' and name like '%''s-table';

        -- Every game's rules have changed, so the par of a deal in stock no longer holds.
        delete from daily_deals where ends_at = 0;
    """)
    sql = db.conn
    credit_past_feats(sql)
    _digest_bans(sql)
    _rewrite_house_cards(sql)
    for community, rules in sql.execute("select id, house_rules from communities").fetchall():
        query = "update communities set house_rules = ? where id = ? and network = 'discord'"
        sql.execute(query, (_THREAD.sub("#table", rules), community))
    query = """select id from tables where instr(record, '"network":"discord"')"""
    for (table,) in sql.execute(query).fetchall():
        # A damaged record stays as it is, to be reported when it is read.
        with suppress(ValueError, LookupError, TypeError, AttributeError):
            _clean_record(sql, table)
    for (table,) in sql.execute("select table_id from results").fetchall():
        with suppress(ValueError, LookupError, TypeError, AttributeError):
            _note_turns(sql, table)


def _digest_bans(sql: Connection) -> None:
    digest = Digester(sql)
    for community, key, origin in sql.execute("select community, key, origin from bans").fetchall():
        query = "update bans set key = ?, origin = ? where community = ? and key = ?"
        sql.execute(query, (digest(key), origin and digest(origin), community, key))


def _rewrite_house_cards(sql: Connection) -> None:
    """Store TALK.BIZARRE's house cards as Usenet's are: an effect, and the words."""
    which = "kind = 'community' and name = 'bizarre/housecard' and value != ''"
    for owner, value in sql.execute(f"select owner, value from settings where {which}").fetchall():
        cards = [
            (f"{deck} {effect} {number}{' signed' * (chr(9) in text)}", text)
            for deck, effect, number, text in json.loads(value)
        ]
        query = f"update settings set value = ? where owner = ? and {which}"
        sql.execute(query, (json.dumps(cards, ensure_ascii=False), owner))


def _clean_record(sql: Connection, table: int) -> None:
    query = "select cast(record as blob), settled from tables where id = ?"
    document, settled = sql.execute(query, [table]).fetchone()
    record: dict[str, Any] = json.loads(_THREAD.sub("#table", document.decode()))
    chats = [channel for channel in record["channels"] if channel.get("role") == "private"]
    messages = [(s.get("alias"), "panel", s.pop("bookmark", "")) for s in record["seats"]]
    messages += [(chat.get("alias"), "ping", chat.pop("ping", "")) for chat in chats]
    for chat in chats:
        chat.pop("bookmark", None)
    sql.executemany(
        "insert or ignore into private_messages select ?, person, ?, ? from aliases"
        " where id = ? and address != ''",
        [(table, purpose, id_, alias) for alias, purpose, id_ in messages if id_ and not settled],
    )
    document = json.dumps(record, separators=(",", ":"))
    sql.execute("update tables set record = ? where id = ?", (document, table))


def _note_turns(sql: Connection, table: int) -> None:
    """Copy an ended game's number of turns from its state to its record."""
    (state,) = sql.execute(
        "select cast(state as blob) from tables where id = ?", [table]
    ).fetchone()
    board = msgspec.msgpack.decode(state)["board"]
    sql.execute(
        "update tables set record = json_set(record, '$.turns', ?)"
        " where id = ? and json_valid(record)",
        (board["turns"] if "turns" in board else board["turn"], table),
    )
