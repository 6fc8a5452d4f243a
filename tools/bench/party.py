"""Scripted people who play one game again and again, on any network.

They learn their options from the database, so that they need know no game's wording.
"""

import sqlite3
import time
from contextlib import closing, contextmanager
from typing import NamedTuple

from bot.computers import levels
from bot.moves import parser
from bot.tables.table import Table
from games.api.chance import QuickChance
from games.api.text import render
from storage.store import Store
from tools.bench.product import flamewar, new_path
from tools.bench.workspace import PATIENCE_SECONDS

PAUSE_SECONDS = 0.002  # before a timed command, so that it finds every bot asleep


class Trail(NamedTuple):
    """The way to a move: as it is typed, and as buttons name it."""

    words: str
    path: str


class Party:
    def __init__(self, venue, game, store, sql):
        self.venue, self.game, self.process = venue, game, None
        self._store, self._sql, self._chance = store, sql, QuickChance()
        self._table_id = None

    def adopt(self):
        """Follow the last table that was opened here."""
        query = "select id from tables where record ->> '$.channels[0].name' = ? order by id desc"
        (self._table_id,) = self._sql.execute(
            f"{query} limit 1", [self.venue.place.name]
        ).fetchone()

    def table(self):
        """The game in progress, as it is stored, or None."""
        if not self._table_id:
            return None
        with self._store.transaction():
            table = Table(self._store.tables.get(self._table_id))
        return table if table.playing else None

    def stored_moves(self, cause="%"):
        query = "select count(*) from moves where cause like ?"
        return self._sql.execute(query, [cause]).fetchone()[0]

    def deal(self):
        opener, *others = self.venue.people
        self.venue.command(opener, f"new {self.game.name}")
        self.adopt()
        for name in others:
            self.venue.command(name, "join")
        self.venue.command(opener, "start")

    def decision(self):
        """The table and a seat that must decide, after dealing again if need be."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < deadline:
            if not (table := self.table()):
                self.deal()
            elif table.asked():
                return table, next(iter(table.asked()))
            else:
                self.venue.listen(PAUSE_SECONDS)
                self.venue.settle()
        raise TimeoutError(f"nobody was asked to move in {self.game.name}")

    def choose(self, table, seat):
        """What a computer player would do."""
        move = levels.choose(table.game, table.state, seat, "normal", self._chance)
        trail = next(trail for trail in table.menu(seat).root.trails() if trail[-1].move == move)
        return Trail(render(table.named(parser.wording(trail)), {}), trail[-1].path)

    def look_up(self):
        table, seat = self.decision()
        time.sleep(PAUSE_SECONDS)
        return self.venue.command(table.seats[seat].name, "table")

    def move(self, *, by_command=False):
        """A whole move, made in the network's usual way. Returns the seconds to the reply."""
        table, seat = self.decision()
        trail = self.choose(table, seat)
        time.sleep(PAUSE_SECONDS)
        if by_command:
            seconds = self.venue.command(table.seats[seat].name, f"play {trail.words}")
        else:
            seconds = self.venue.move(table, seat, trail)
        if not self.has_moved(table):  # a refusal must not be measured as a move
            raise RuntimeError(f"{trail.words!r} made no move in {table.game.name}")
        return seconds

    def has_moved(self, before):
        return not (now := self.table()) or now.record.move_count > before.record.move_count


@contextmanager
def party_at(venue, game, database):
    with closing(Store(database)) as store, closing(sqlite3.connect(database)) as sql:
        yield Party(venue, game, store, sql)


@contextmanager
def open_party(venue, game, folder, database=None, *, speed=1):
    """With a bot of its own. `venue` is what `open_room` or `open_guild` returns."""
    database = database or new_path(folder, "db")
    with (
        venue as opened,
        flamewar(opened, database, speed=speed) as process,
        party_at(opened, game, database) as party,
    ):
        party.process = process
        yield party
