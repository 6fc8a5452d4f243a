"""The bot on a real SQLite file, with a clock turned by hand and a network that takes notes."""

import heapq
import itertools
from collections import defaultdict

from adapters.irc.formatting import letter_text
from bot import delivery
from bot.commands.dispatch import handle, parse
from bot.config import Config
from bot.host import Host
from bot.messages import SOLO, Audience, Person, Place, Request
from games.text import render
from storage.store import Store

NETWORK = "test"


class Timer:
    def __init__(self, callback, args):
        self.callback, self.args, self.cancelled = callback, args, False

    def cancel(self):
        self.cancelled = True


class ManualLoop:
    def __init__(self):
        self.now, self.timers, self.order = 0.0, [], itertools.count()

    def time(self):
        return self.now

    def call_later(self, delay, callback, *args):
        timer = Timer(callback, args)
        heapq.heappush(self.timers, (self.now + delay, next(self.order), timer))
        return timer

    def run_next(self, until):
        if not self.timers or self.timers[0][0] > until:
            self.now = until
            return False
        self.now, _, timer = heapq.heappop(self.timers)
        if not timer.cancelled:
            timer.callback(*timer.args)
        return True


def place(name, person=None):
    if name is None:
        return Place(NETWORK, person, SOLO)
    return Place(NETWORK, name, name, name, name)


class Chat:
    name = NETWORK

    def __init__(self, path, config=None):
        self.path, self.config = path, config or Config(commands_per_minute=0)
        self.channel = []  # all that the channels have heard
        self.private = defaultdict(list)  # and each person
        self.delivering = True
        self._boot()

    def _boot(self):
        self.loop, self._woken = ManualLoop(), {}
        self.host = Host(Store(self.path), self.config, self.loop)
        self.host.attach(self)
        self.host.online(NETWORK)
        self.deliver()

    def restart(self, *, cleanly=False):
        if cleanly:
            self.host.close()
        self.host.store.close()
        self._boot()

    def wake(self, table):
        self._woken[table] = None

    def deliver(self):
        while self._woken and self.delivering:
            table = next(iter(self._woken))
            del self._woken[table]
            for number, seat in table.people():
                if letter := delivery.due_letter(self.host, table, number):
                    delivery.sending(letter)
                    self.private[seat.address].append(render(letter_text(letter), {}))
                    delivery.sent(self.host, letter)
            events = delivery.public_events(self.host, table, table.record.channels[0].cursor)
            texts = [event.text for event in events] + [table.notice] * bool(table.notice)
            self.channel += [render(table.named(text), {}) for text in texts]
            table.notice = ""
            delivery.channel_heard(self.host, table, table.record.event_count)

    def send(self, who, line, where="#games", **details):
        """Returns the `Reply`. `where=None` is a private message."""
        person = Person(NETWORK, who, who, who)
        reply = handle(self.host, Request(person, place(where, who), *parse(line), **details))
        self.deliver()
        return reply

    def say(self, who, line, where="#games", **details):
        """Returns what the bot said in reply, if anything."""
        reply = self.send(who, line, where, **details)
        return "" if reply.audience is Audience.RECEIPT else render(" ".join(reply.lines), {})

    def wait(self, seconds):
        until = self.loop.now + seconds
        while self.loop.run_next(until):
            self.deliver()

    def table(self, where="#games", who=None):
        return self.host.table_in(place(where, who))

    def deal(self, *names, game="usenet", where="#games"):
        first, *others = names
        self.say(first, f"new {game}", where)
        for name in others:
            self.say(name, "join", where)
        self.say(first, "start", where)
        return self.table(where)

    def awaited(self, table):
        return [table.seats[seat].name for seat in table.waiting()]

    def play_out(self, table, where="#games"):
        """Everyone always takes the first option."""
        for _ in range(20_000):
            if table.ended:
                return
            people = [seat for seat in table.waiting() if not table.seats[seat].level]
            if people:
                self.say(table.seats[people[0]].address, "play 1", where)
            else:
                self.wait(1)
        raise AssertionError("the game did not end")

    def stored(self):
        """Everything in the file, to show that nothing changed."""
        return list(self.host.store._db.conn.iterdump())
