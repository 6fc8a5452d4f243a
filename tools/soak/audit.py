"""What must be true of the folder that a soak leaves behind."""

import json
import re
import sqlite3
from collections import Counter
from contextlib import closing, suppress

from bot.community import badges
from bot.community.ratings import OVERALL
from bot.tables.table import Table
from games.api.badges import FIRST
from games.api.text import render
from games.registry import GAMES
from storage.store import Store
from tests.support.process import flamewar
from tools.soak.lives import JOURNAL, LOG
from tools.soak.players import NICK
from tools.soak.storm import DATABASE

# A seat's name changes with a new nick or when a person takes over from a computer, and lines wrap.
_NAMES = [
    rf"{NICK.format('[a-z_]+')}\d+",
    *(f"{game}(?:red|blue)" for game in GAMES),
    *(re.escape(name) for game in GAMES.values() for name in game.ai.names),
]
_SPARE = ("unheard", "aside", "recap")  # IRC leaves out those that would cost a second line
_NOT_SAID = re.compile("|".join([*_NAMES, r"[\W_]"]))


def faults(folder):
    with closing(Store(folder / DATABASE, read_only=True)) as store:
        yield from (f"integrity: {fault}" for fault in store.faults())
        tables = [Table(store.tables.get(table_id)) for table_id in store.tables.ids()]
        # A `/new` in a busy channel opens a lobby in a thread, where nobody here follows it.
        dealt = [table for table in tables if table.record.status != "lobby"]
        yield from (
            f"table {table.id} has not ended" for table in dealt if not table.record.settled
        )
        yield from _announced_but_not_stored(folder, store, tables)
        yield from _stored_but_not_heard(folder, store, [t for t in tables if not t.solo])
        yield from _unrewarded(store, tables)
        yield from _miscounted(folder, store, tables)
    yield from _not_replayed(folder)
    for line in (folder / LOG).read_text().splitlines():
        if " ERROR " in line or line.startswith(("Traceback", "flamewar:")):
            yield f"logged: {line}"


def figures(folder):
    counts = Counter({"events announced": len(_announced(folder))})
    with closing(Store(folder / DATABASE, read_only=True)) as store:
        for record in map(store.tables.get, store.tables.ids()):
            counts[f"games {record.status}: {'daily' if record.daily else record.game}"] += 1
            counts["games with house cards"] += bool(record.house_cards)
            for move in store.tables.moves(record.id):
                counts["moves"] += 1
                if move.cause == "person":
                    network = record.seats[move.seat].network.partition(":")[0]
                    counts[f"moves by people: {record.game} on {network}"] += 1
    return counts


def _announced(folder):
    entries = set()
    for line in (folder / JOURNAL).read_text().splitlines():
        with suppress(json.JSONDecodeError):  # killed while noting it, and so before telling it
            entries.update(map(tuple, json.loads(line)))
    return entries


def _announced_but_not_stored(folder, store, tables):
    stored = {(table.id, *event) for table in tables for event in store.tables.events(table.id)}
    for table_id, number, *_ in _announced(folder) - stored:
        yield f"event {number} of table {table_id} was announced, but is not stored"


def _stored_but_not_heard(folder, store, tables):
    """A crash may repeat a line, so each must have been heard at least as often as it happened."""
    for game in GAMES:
        heard = _NOT_SAID.sub("", (folder / f"{game}.txt").read_text(encoding="utf-8"))
        happened = Counter(
            _NOT_SAID.sub("", render(table.named(event.text), {}))
            for table in tables
            for event in store.tables.events(table.id)
            if table.game.name == game and event.seat is None and event.kind not in _SPARE
        )
        for words, times in happened.items():
            if heard.count(words) < times:
                yield f"never heard in #{game}: {words}"


def _miscounted(folder, store, tables):
    due = Counter()
    for table in tables:
        if table.ended and not (result := store.results.of_table(table.id)):
            yield f"table {table.id} has no result"
        elif table.ended and result.rated:
            placings = store.results.contestants(result.id)
            contested = sum(placing.took_part for _, placing in placings) > 1
            for person, placing in placings:
                won = contested and placing.place == 1 and not placing.forfeited
                for game in (table.game.name, OVERALL):
                    due["played", game, person] += contested or placing.forfeited
                    due["won", game, person] += won
    counted = Counter()
    with closing(sqlite3.connect(folder / DATABASE)) as db:
        for *key, played, wins in db.execute("select game, person, played, wins from ratings"):
            counted.update({("played", *key): played, ("won", *key): wins})
    for key in {*due, *counted}:
        if due[key] != counted[key]:
            yield f"miscounted: {key} is {counted[key]}, not {due[key]}"


def _unrewarded(store, tables):
    tried = Counter((table.seats[0].person, table.record.daily) for table in tables if table.solo)
    for (person, deal), times in tried.items():
        scores = [t.score for t in store.dailies.tries_of([person], 0) if t.deal == deal]
        if times > 1 or len(scores) != 1 or scores[0] is None:
            yield f"person {person} played daily {deal} {times} times, and scored {scores}"
    for table in tables:
        result = store.results.of_table(table.id)
        for person, placing in store.results.contestants(result.id) if result else ():
            won = placing.place == 1 and placing.took_part and not placing.forfeited
            stayed = not any(seat.has_left for seat in table.seats)
            if won and stayed and not badges.holds(store, store.people.get(person), FIRST):
                yield f"person {person} won at table {table.id}, and has no badge"


def _not_replayed(folder):
    export = flamewar("export", cwd=folder, timeout=600).stdout
    replay = flamewar("replay", "-", cwd=folder, input=export.encode(), timeout=600)
    if replay.returncode:
        yield f"replay: {replay.stderr.strip()}"
