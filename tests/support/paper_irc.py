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
from adapters.irc.wire import parse
from bot.config import Config, IrcConfig
from bot.tables.host import Host
from games.api.chance import QuickChance
from storage.store import Store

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

    features: ClassVar = {}
    capabilities: ClassVar = set()
    offered: ClassVar = set()
    software, logged_in = "", False
    nick, parting, parted_cleanly = BOT, False, True

    def __init__(self, nicks):
        self.nicks, self.listeners = nicks, []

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
            case ["PRIVMSG", target, text]:
                for listener in self.listeners:
                    listener(target, text)


class Party:
    """People who play game after game in one channel, and note how long each prompt took."""

    def __init__(self, server, channel, nicks, seconds_a_move):
        self.waits = []
        self._server, self._channel, self._nicks = server, channel, nicks
        self._seconds, self._moved_at, self._thinking = seconds_a_move, None, set()
        self._loop, self._rng = asyncio.get_running_loop(), random.Random(channel)
        server.listeners.append(self._hear)
        self._deal()

    def _deal(self):
        first, *others = self._nicks
        for nick, line in [
            (first, "!new usenet"),
            *((n, "!join") for n in others),
            (first, "!start"),
        ]:
            self._server.say(nick, line, self._channel)
        self._moved_at = None

    def _hear(self, target, text):
        if target == self._channel and "Game over" in text:
            self._loop.call_later(self._seconds, self._deal)
        elif target in self._nicks and re.search(r"\b1\) ", text) and target not in self._thinking:
            if self._moved_at:
                self.waits.append(self._loop.time() - self._moved_at)
            self._moved_at = None
            self._thinking.add(target)
            self._loop.call_later(self._seconds * self._rng.uniform(0.5, 1.5), self._move, target)

    def _move(self, nick):
        self._thinking.remove(nick)
        self._moved_at = self._loop.time()
        self._server.say(nick, "play 1")


def prompt_waits(path, neighbour, seconds_a_move, minutes=60):
    """At a table of three in #games, while `neighbour(server)` does what it likes."""

    async def evening():
        server = PaperServer(["red", "blue", "green", "al", "bo", "cy", "pest"])
        block = IrcConfig("irc://irc.example.net", channels=["#games", "#more"])
        with (
            mock.patch.object(network, "Connection", server.connect),
            mock.patch("secrets.token_bytes", random.Random(0).randbytes),
            closing(Store(path)) as store,
            closing(Host(store, Config(), asyncio.get_running_loop())) as host,
        ):
            store._db.conn.execute("pragma synchronous = off")
            host.computer_chance = QuickChance(0)
            host.attach(irc := network.IrcNetwork(host, block))
            tasks = [asyncio.create_task(irc.run())]
            await asyncio.sleep(30)
            tasks.append(asyncio.create_task(neighbour(server)))
            await asyncio.sleep(60)
            party = Party(server, "#games", ["red", "blue", "green"], seconds_a_move)
            await asyncio.sleep(60 * minutes)
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
        return party.waits

    with asyncio.Runner(loop_factory=JumpingLoop) as runner:
        return runner.run(evening())
