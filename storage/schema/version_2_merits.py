"""Part of version 2: the games of version 1 count towards the badges that their results show."""

import json
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from sqlite3 import Connection

_STREAKS = (3, 5)
_LAPSES_WHEN_AWAY = 2


def credit_past_games(sql: Connection) -> None:
    twins = dict(
        sql.execute("select id, min(id, coalesce(twin, id)) from people where key not null")
    )
    runs: Counter[int] = Counter()
    query = "select id, table_id, game, voided from results order by id"
    for result, table, game, voided in sql.execute(query).fetchall():
        outcomes = []
        with suppress(ValueError, LookupError, TypeError, AttributeError):  # a damaged record
            outcomes = list(_outcomes(sql, result, table, game))
        for person, merits in outcomes:
            if person not in twins:  # they have been forgotten
                continue
            if not voided:
                run = runs[twins[person]] = runs[twins[person]] + 1 if "won" in merits else 0
                merits += [f"streak/{length}" for length in _STREAKS if run >= length]
            rows = [(person, merit, result) for merit in merits]
            sql.executemany("insert or ignore into merits values (?, ?, ?)", rows)
    # Only a game's rules can tell its feats, so those are left for the bot.
    sql.execute(
        "insert into unread_results select distinct result from merits where merit = 'finished'"
    )


def _outcomes(
    sql: Connection, result: int, table: int, game: str
) -> Iterator[tuple[int, list[str]]]:
    query = "select cast(record as blob) from tables where id = ?"
    record = json.loads(sql.execute(query, [table]).fetchone()[0])
    if record.get("kind") == "tutorial":
        return
    seats = record["seats"]
    query = "select seat, count(*) from moves where table_id = ? group by seat"
    moves = dict(sql.execute(query, [table]))
    # Leaving is stored as a move, and it is not a turn.
    all_played = all(moves.get(n, 0) > seat.get("has_left", False) for n, seat in enumerate(seats))
    query = "select seat, person, place from placings where result = ? and place and person"
    for number, person, place in sql.execute(query, [result]).fetchall():
        seat = seats[number]
        if seat.get("has_left") or seat.get("lapses", 0) >= _LAPSES_WHEN_AWAY:
            yield person, ["lost"]
        elif all_played:
            yield person, ["finished", "won", f"won/{game}"] if place == 1 else ["finished", "lost"]
