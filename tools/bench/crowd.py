"""Many IRC tables on one bot, whose people take the first option as soon as they are asked."""

import select
import time
from contextlib import ExitStack, contextmanager

from games.registry import GAMES
from tests.support.servers import ngircd
from tools.bench.party import party_at
from tools.bench.product import flamewar, new_path
from tools.bench.room import is_prompt, open_room


class Crowd:
    def __init__(self, rooms, games, computers):
        self._rooms = {client: room for room in rooms for client in room.clients}
        self._games = {room: games[number % len(games)] for number, room in enumerate(rooms)}
        self._computers = computers

    def deal(self):
        for room in self._games:
            self._deal(room)

    def play(self, seconds):
        ends = time.monotonic() + seconds
        while (left := ends - time.monotonic()) > 0:
            for client in select.select(list(self._rooms), [], [], left)[0]:
                room = self._rooms[client]
                room.read(client)
                for line in room.said:
                    self._answer(room, line)
                room.said.clear()

    def _deal(self, room):
        room.say(next(iter(room.people)), f"new {self._games[room]}")

    def _answer(self, room, line):
        opener, *others = room.people
        if is_prompt(line):
            room.say(line.target, "play 1")
        elif line.target != room.channel:
            return
        elif "Game over" in line.text or "table is closed" in line.text:
            self._deal(room)
        elif "opens a table" in line.text and others:
            room.say(others[0], "join")
        elif "opens a table" in line.text or "sits down" in line.text:
            for level in self._computers:
                room.say(opener, f"addbot {level}")
            room.say(opener, "start")


@contextmanager
def open_crowd(folder, tables, *, people, computers=(), games=tuple(GAMES)):
    """Yields the crowd, and a party in one more channel of the same bot."""
    with ngircd() as port, ExitStack() as stack:
        own = stack.enter_context(open_room(port))
        rooms = [
            stack.enter_context(open_room(port, number, people=people, bot=own.bot))
            for number in range(tables)
        ]
        own.channels[:0] = [room.channel for room in rooms]
        path = new_path(folder, "db")
        process = stack.enter_context(flamewar(own, path))
        party = stack.enter_context(party_at(own, GAMES[games[0]], path))
        party.process = process
        yield Crowd(rooms, games, computers), party
