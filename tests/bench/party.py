"""Scripted people who play one game again and again, on a bot of their own.

They learn their options from the database, so that they need know no game's wording.
"""

from contextlib import closing, contextmanager

from bot import computers
from bot.table import Table
from games.chance import QuickChance
from games.text import render
from storage.store import Store
from tests.bench.product import NETWORK, flamewar
from tests.bench.room import open_room

PEOPLE = 3


def party_size(game):
    return min(game.players, key=lambda size: abs(size - PEOPLE))


class Party:
    def __init__(self, game, room, store):
        self.game, self.room = game, room
        self._store, self._chance = store, QuickChance()

    def table(self):
        """The game in progress, as it is stored, or None."""
        with self._store.transaction():
            records = list(self._store.tables.unsettled(NETWORK))
        return next((Table(r, self.game) for r in records if r.status == "playing"), None)

    def stored_moves(self):
        with self._store.transaction():
            return sum(record.move_count for record in self._store.tables.every())

    def deal(self):
        opener, *others = self.room.people
        self.type(opener, f"!new {self.game.name}")
        for nick in others:
            self.type(nick, "!join")
        self.type(opener, "!start")
        if (table := self.table()) is None:
            raise RuntimeError(f"nothing was dealt: {self.room.said[-3:]}")
        return table

    def type(self, nick, text):
        self.room.say(nick, text)
        self.room.settle()

    def whole_move(self, table):
        """Who types what: the computer player's choice, in words."""
        seat = next(iter(table.waiting()))
        move = computers.choose(self.game, table.state, seat, "normal", self._chance)
        steps = self.game.steps(table.view(seat), move)
        words = " ".join(step.label if step.key.startswith("@") else step.key for step in steps)
        return table.seats[seat].name, f"!play {render(table.named(words), {})}"

    def first_option(self, table):
        return table.seats[next(iter(table.waiting()))].name, "!play 1"

    def check_moved(self, before, text):
        """A refusal is no move, and must not be measured as one."""
        if (now := self.table()) and now.record.move_count == before.record.move_count:
            raise RuntimeError(f"{text!r} made no move: {self.room.said[-1].text}")


@contextmanager
def open_party(game, port, folder):
    with open_room(port, party_size(game)) as room:
        database = folder / f"{room.bot}.db"
        with flamewar(room, database), closing(Store(database, create=False)) as store:
            yield Party(game, room, store)
