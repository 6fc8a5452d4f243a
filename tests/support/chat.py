"""The bot on a real SQLite file, with a clock turned by hand and a network that takes notes."""

import heapq
import itertools
import math
import re
from collections import defaultdict
from unittest.mock import patch

import msgspec
import pytest

from adapters.irc.formatting import labelled
from bot.addresses import SOLO, Capabilities, Person, Place
from bot.commands.dispatch import handle, parse
from bot.commands.request import Audience, Request
from bot.config import Config
from bot.delivery.interface import Delivery
from bot.delivery.prompts import entry
from bot.history import export
from bot.history.replay import can_replay, replay
from bot.tables.host import Host
from games.api.chance import QuickChance
from games.api.text import Mark, render
from storage.store import Store
from tests.support.dailies import deal_on_the_loop

NETWORK, OTHER = "test", "other"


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
        due, _, timer = heapq.heappop(self.timers)
        self.now = max(self.now, due)
        if not timer.cancelled:
            timer.callback(*timer.args)
        return True


def place(name, person=None, network=NETWORK):
    if name is None:
        return Place(network, person, SOLO)
    return Place(network, name, name, name, name)


def person(address):
    who, _, origin = address.partition("!")
    name, _, network = who.partition("@")
    guest = name.startswith("~")
    return Person(network or NETWORK, address, address, name.lstrip("~"), guest, origin)


def plain(text):
    return render(text, {Mark.CALL: lambda mention: mention.partition(" ")[2]})


class Network:
    def __init__(self, name, chat):
        self.name, self.chat, self.capabilities = name, chat, Capabilities()

    def wake(self, table):
        self.chat.wake(table)

    def announce(self, channel, text):
        self.chat.hear(self.name, channel, text)

    def is_gone(self, table, address):
        return address in self.chat.gone


def prompt_text(prompt):
    """In one line, with every word that any network might show."""
    table = prompt.table
    heading = " ".join(filter(None, [*prompt.notes, prompt.whole_question]))
    parts = [f"{heading} {'  '.join(prompt.numbered())}".strip()]
    if prompt.held:
        parts.append(f"{prompt.held_heading} {'; '.join(map(entry, prompt.held))}.")
    text = " | ".join(filter(None, [*parts, " ".join(prompt.advice())]))
    return table.named(labelled(table, table.seats[prompt.seat].network, text))


class Chat:
    """A person is "red" on the usual network, or "red@other". One called "~red" is a guest.

    Where they connect from may follow, as in "~red!r@home".
    """

    def __init__(self, path, config=None):
        self.path, self.config = path, config or Config(commands_per_minute=0)
        self.channel = []  # all that the usual network's channels and solo tables have heard
        self.heard = defaultdict(list)  # by channel or private chat, on any network
        self.private = defaultdict(list)  # each person's prompts
        self.delivering, self.rigged, self.gone = True, set(), set()
        self._networks = Network(NETWORK, self), Network(OTHER, self)
        self._boot()
        self._inherited = self.host.store.tables.ids()

    def declare(self, **capabilities):
        self._networks[0].capabilities = Capabilities(**capabilities)

    def _boot(self):
        self.loop, self._woken = ManualLoop(), {}
        self.host = Host(Store(self.path), self.config, self.loop)
        self.host.computer_chance = QuickChance(0)
        deal_on_the_loop(self.host.daily_dealer, self.loop)
        self.host.attach(*self._networks)
        self.host.connected(NETWORK)
        self.host.connected(OTHER)
        self.deliver()

    def close(self):
        self.host.close()
        self.host.store.close()

    def restart(self, *, cleanly=False):
        self.close() if cleanly else self.host.store.close()
        self._boot()

    def wake(self, table):
        self._woken[table] = None

    def hear(self, network, key, text):
        self.heard[key].append(plain(text))
        if network == NETWORK:
            self.channel.append(plain(text))

    def deliver(self):
        while self._woken and self.delivering:
            table = next(iter(self._woken))
            del self._woken[table]
            for network in sorted(self.host.online):
                self._deliver_on(network, table)

    def _deliver_on(self, network, table):
        delivery = Delivery(self.host, network)
        for number, seat in table.people(network):
            if prompt := delivery.due_prompt(table, number):
                delivery.prompt_sending(prompt)
                self.private[seat.address].append(plain(prompt_text(prompt)))
                delivery.prompt_arrived(prompt)
                delivery.prompt_sent(prompt)
        for feed in table.feeds(network):
            events = [feed.named(event.text) for event in delivery.news(feed)]
            for text in feed.notices + events:
                self.hear(network, feed.channel.key, text)
            delivery.notices_sent(feed, feed.notices)
            delivery.news_arrived(feed, table.record.event_count)

    def send(self, who, line, where="#games", *, origin="", **details):
        """Returns the `Reply`. `where=None` is a private message."""
        asker = who if isinstance(who, Person) else person(f"{who}!{origin}" if origin else who)
        details.setdefault("admin", details.get("moderator", False))
        details.setdefault("bare", where is None and line[:1] != "!")
        line = line.removeprefix("!")
        request = Request(
            asker, place(where, asker.address, asker.network), *parse(line), **details
        )
        reply = handle(self.host, request)
        if reply.audience is Audience.TABLE:
            reply = reply._replace(lines=tuple(reply.table.feeds(asker.network)[0].notices))
        self.deliver()
        return reply

    def say(self, who, line, where="#games", **details):
        """Returns what the bot said in reply, if anything."""
        reply = self.send(who, line, where, **details)
        return "" if reply.audience is Audience.RECEIPT else plain(" ".join(reply.lines))

    def mod(self, line, where="#games", who="op"):
        return self.say(who, line, where, moderator=True)

    def link(self, one="#games", other="#far", who=f"op@{OTHER}"):
        code = re.search(r"link (\w+) there", self.mod("link", one))[1]
        return self.mod(f"link {code}", other, who)

    def duel(self, winner, loser, where="#games", game="usenet"):
        """A rated game, over after one turn each. Returns its number."""
        table = self.deal(winner, loser, where=where, game=game)
        self.play_round(table, where)
        self.say(loser, "leave", where)
        return table.id

    def wait(self, seconds):
        until = self.loop.now + seconds
        while self.loop.run_next(until):
            self.deliver()

    def table(self, where="#games", who=None, network=NETWORK):
        return self.host.table_in(place(where, who, network))

    def deal(self, *names, game="usenet", where="#games"):
        first, *others = names
        self.say(first, f"new {game}", where)
        for name in others:
            self.say(name, "join", where)
        self.say(first, "start", where)
        return self.host.tables[max(self.host.tables)]

    def awaited(self, table):
        return [table.seats[seat].name for seat in table.waiting()]

    def holder(self, table, seat):
        seat = table.seats[seat]
        known = self.host.store.people.find(seat.network, seat.address)
        return Person(
            seat.network, seat.address, seat.address, known.name, known.guest, seat.origin
        )

    def pass_once(self, table, seat, where="#games"):
        """Take the last option, which never ends a game soon."""
        self.say(
            self.holder(table, seat),
            f"play {len(table.prompt_state(seat).shown)}",
            where,
            table=table.id,
        )

    def play_round(self, table, where="#games", rounds=1):
        until = table.game.engine.turn(table.state) + rounds * len(table.seats)
        while table.playing and table.game.engine.turn(table.state) < until:
            self.pass_once(table, min(asked), where) if (asked := table.asked()) else self.wait(1)

    def walk_away(self, table, *names):
        """The others pass until a computer stands in for these."""
        gone = [number for number, seat in table.people() if seat.name in names]
        while table.playing and not all(map(table.is_away, gone)):
            present = [number for number in table.asked() if number not in gone]
            self.pass_once(table, present[0]) if present else self.wait(5)

    def on_disk(self):
        return b"".join(path.read_bytes() for path in self.path.parent.glob(f"{self.path.name}*"))

    def play_out(self, table, where="#games"):
        """Everyone always takes the first option."""
        for _ in range(20_000):
            if table.ended:
                return
            if people := list(table.asked()):
                self.say(self.holder(table, people[0]), "play 1", where, table=table.id)
            else:
                self.wait(1)
        raise AssertionError("the game did not end")

    def exports(self):
        return list(export.tables(self.host.store, lambda damage: pytest.fail(str(damage))))

    def standings(self):
        rows = export.standings(self.host.store, overall=True)
        return {row["player"]: row["rating"] for row in rows}

    def code(self, who):
        """A guest's, as they would ask for it."""
        return re.search(r"reclaim (\w+)\.", self.say(who, "reclaim", None))[1]

    def check_replays(self):
        """Play every game that was dealt and has ended again, unless a test has rigged it.

        One that the file came with may be of earlier rules, and must then keep its transcript.
        """
        with patch("time.time", return_value=math.inf):  # when every daily's day is over
            games = self.exports()
        for game in games:
            if game.status in ("lobby", "playing") or game.id in self.rigged:
                continue
            if self.host.store.tables.get(game.id).state:
                game = msgspec.json.decode(msgspec.json.encode(game), type=export.Export)
                *told, verdict = replay(game)
                kept = game.id in self._inherited and 0 < len(told) == len(game.events)
                assert can_replay(game) or kept, f"game {game.id} was not replayed: {verdict}"

    def stored(self):
        """Everything in the file, to show that nothing changed."""
        return list(self.host.store._db.conn.iterdump())
