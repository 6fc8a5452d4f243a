"""The real IRC adapter at its default budget, on a clock that jumps, with no server behind it.

Hours of waiting for the budget then take a moment, and give the same figures every time.
"""

import asyncio
import random
import re
import selectors
from contextlib import closing
from typing import ClassVar
from unittest import mock

from adapters.irc import network
from adapters.irc.formatting import unformatted
from adapters.irc.wire import parse
from bot.config import Config, IrcConfig
from bot.tables.host import Host
from games.api.chance import QuickChance
from games.registry import GAMES
from storage.store import Store
from tests.support.seeds import seeded_deals

BOT = "flamewar"


class JumpingLoop(asyncio.SelectorEventLoop):
    def __init__(self):
        self.now = 1000.0
        selector = selectors.DefaultSelector()
        selector.select = self._jump
        super().__init__(selector)

    def time(self):
        return self.now

    def _jump(self, seconds):
        self.now += max(seconds, 1e-4)
        return []


class PaperServer:
    """Stands where the adapter's `Connection` would."""

    capabilities: ClassVar = set()
    offered: ClassVar = set()
    nick, parting, parted_cleanly = BOT, False, True

    def __init__(self, nicks, software="", features=None, logged_in=False):
        self.nicks, self.listeners = nicks, []
        self.software, self.features, self.logged_in = software, features or {}, logged_in
        self.refused = {}  # by nick, the numeric that a message to them gets
        self.written = []  # each line of the bot's, with its time

    def connect(self, config, password, handle):
        self._handle = handle
        return self

    async def run(self):
        self.send(":server 376 flamewar :End")
        await asyncio.Future()

    def send(self, line):
        asyncio.get_running_loop().call_soon(self._handle, parse(line.encode()))

    def say(self, nick, text, to=BOT):
        self.send(f":{nick}!{nick}@host PRIVMSG {to} :{text}")

    def write(self, line):
        self.written.append((asyncio.get_running_loop().time(), line))
        match line.split(" ", 2):
            case ["PING", token]:
                self.send(f":server PONG server {token}")
            case ["JOIN", channel]:
                self.send(f":{BOT}!bot@host JOIN {channel}")
            case ["MODE", channel]:
                self.send(f":server 324 {BOT} {channel} +t")
            case ["WHO", channel]:
                for nick in self.nicks:
                    self.send(f":server 352 {BOT} {channel} {nick} host server {nick} H :0 x")
                self.send(f":server 315 {BOT} {channel} :End")
            case ["CPRIVMSG", target, rest]:
                self.write(f"PRIVMSG {target} {rest.partition(' ')[2]}")
            case ["PRIVMSG", target, _] if target in self.refused:
                self.send(f":server {self.refused[target]}")
            case ["PRIVMSG", target, text]:
                for listener in self.listeners:
                    listener(target, unformatted(text[1:]))


class Party:
    """People who play game after game in one channel, and note how long each prompt took."""

    def __init__(self, server, channel, nicks, seconds_a_move, game="usenet", answers="1"):
        self.waits, self.prompts, self._game = [], [], game
        self._answers = answers
        self.asked_at = {}  # by nick, where the game's own pauses are not to count as waiting
        self._server, self._channel, self._nicks = server, channel, nicks
        self._seconds, self._moved_at, self._thinking = seconds_a_move, None, set()
        self._loop, self._rng = asyncio.get_running_loop(), random.Random(channel)
        server.listeners.append(self._hear)
        self._deal()

    def _deal(self):
        first, *others = self._nicks
        for nick, line in [
            (first, f"!new {self._game}"),
            *((n, "!join") for n in others),
            (first, "!start"),
        ]:
            self._server.say(nick, line, self._channel)
        self._moved_at = None

    def _hear(self, target, text):
        if target == self._channel and "Game over" in text:
            self._loop.call_later(self._seconds, self._deal)
        elif target in self._nicks and re.search(r"\b1\) ", text) and target not in self._thinking:
            self.prompts.append(text)
            if since := self.asked_at.get(target, self._moved_at):
                self.waits.append(self._loop.time() - since)
            self._moved_at = None
            self._thinking.add(target)
            self._loop.call_later(self._seconds * self._rng.uniform(0.5, 1.5), self._move, target)

    def _move(self, nick):
        self._thinking.remove(nick)
        self._moved_at = self._loop.time()
        self._server.say(nick, f"play {self._rng.choice(self._answers)}")


def run_evening(path, server, channels, evening, seed=0):
    """Returns what `await evening(host)` does, once the bot has settled in its channels."""

    async def main():
        block = IrcConfig("irc://irc.example.net", channels=channels)
        with (
            mock.patch.object(network, "Connection", server.connect),
            seeded_deals(seed),
            closing(Store(path)) as store,
            closing(Host(store, Config(), asyncio.get_running_loop())) as host,
        ):
            store._db.conn.execute("pragma synchronous = off")
            host.computer_chance = QuickChance(0)
            host.attach(irc := network.IrcNetwork(host, block))
            bot = asyncio.create_task(irc.run())
            await asyncio.sleep(60)
            try:
                return await evening(host)
            finally:
                bot.cancel()
                await asyncio.gather(bot, return_exceptions=True)

    with asyncio.Runner(loop_factory=JumpingLoop) as runner:
        return runner.run(main())


def prompt_waits(path, neighbour, seconds_a_move, minutes=60):
    """At a table of three in #games, while `neighbour(server)` does what it likes."""
    server = PaperServer(["red", "blue", "green", "al", "bo", "cy", "pest"])

    async def evening(host):
        nuisance = asyncio.create_task(neighbour(server))
        await asyncio.sleep(60)
        party = Party(server, "#games", ["red", "blue", "green"], seconds_a_move)
        await asyncio.sleep(60 * minutes)
        nuisance.cancel()
        return party.waits

    return run_evening(path, server, ["#games", "#more"], evening)


def one_table_of_each(path, server, seconds_a_move, minutes, games=GAMES):
    """Three people at each game, all at once. Returns the parties."""
    nicks = {
        game: [f"{name}{n}" for name in ("red", "blue", "green")] for n, game in enumerate(games)
    }
    server.nicks = [nick for party in nicks.values() for nick in party]

    async def evening(host):
        parties, decisions, watch = {}, {}, host.clocks.watch

        def note_decisions(table):
            watch(table)
            for seat in (table.seats[number] for number in table.asked()):
                if decisions.get(seat.name) != (table.id, seat.decision):
                    decisions[seat.name] = table.id, seat.decision
                    parties[table.game.name].asked_at[seat.name] = host.time.loop.time()

        host.clocks.watch = note_decisions
        for game in games:
            parties[game] = Party(server, f"#{game}", nicks[game], seconds_a_move, game)
            await asyncio.sleep(20)
        await asyncio.sleep(60 * minutes)
        return parties

    return run_evening(path, server, [f"#{game}" for game in games], evening)
