"""A person at an IRC client, written from the protocol and not with the bot's library."""

import asyncio
import base64
import re
from contextlib import suppress
from typing import NamedTuple

from tests.support.servers import HOST

_FORMATTING = re.compile(r"\x03\d\d|[\x02\x0f]|^\u200b")


class Heard(NamedTuple):
    nick: str
    verb: str
    target: str
    text: str
    size: int

    @property
    def plain(self):
        return _FORMATTING.sub("", self.text)


PATIENCE = 30  # seconds; reached only by a test that is failing


async def eventually(condition, seconds=PATIENCE):
    async with asyncio.timeout(seconds):
        while not (result := condition()):
            await asyncio.sleep(0.002)
    return result


class IrcUser:
    def __init__(self, nick, bot="flamewar"):
        self.nick, self.bot = nick, bot
        self.heard = []
        self.autoplay = False  # answer every numbered list with its first option

    async def connect(
        self, port, *channels, user=None, password=None, server_password=None, ssl=None
    ):
        self._reader, self._writer = await asyncio.open_connection(HOST, port, ssl=ssl)
        self._listener = asyncio.create_task(self._listen())
        if server_password:
            self.send(f"PASS :{server_password}")
        if password:
            self.send("CAP REQ :sasl")
        self.send(f"NICK {self.nick}", f"USER {user or self.nick} 0 * :someone")
        if password:
            await self.expect("CAP")
            await self.request("AUTHENTICATE PLAIN", "AUTHENTICATE")
            login = base64.b64encode("\0{}\0{}".format(*password).encode()).decode()
            await self.request(f"AUTHENTICATE {login}", "903")
            self.send("CAP END")
        await self.expect("376", "422")
        for channel in channels:
            await self.request(f"JOIN {channel}", "366")
        return self

    def send(self, *lines):
        text = "".join(f"{line}\r\n" for line in lines)
        if not self._writer.is_closing():
            self._writer.write(text.encode(errors="surrogateescape"))

    def say(self, text, to="#games"):
        self.send(f"PRIVMSG {to} :{text}")

    async def say_and_wait(self, *texts, to):
        """Until the server has passed them on."""
        self.send(*(f"PRIVMSG {to} :{text}" for text in texts))
        await self.request("PING :said", "PONG")

    async def request(self, line, *verbs):
        since = len(self.heard)
        self.send(line)
        return await self.expect(*verbs, since=since)

    async def expect(self, *verbs, since=0):
        return await eventually(lambda: [h for h in self.heard[since:] if h.verb in verbs])

    async def rename(self, nick):
        await self.request(f"NICK {nick}", "NICK")
        self.nick = nick

    async def quit(self, reason="bye"):
        await self.request(f"QUIT :{reason}", "ERROR")

    async def sync(self):
        """Returns once all that this user has said is dealt with, and its answers have come."""
        await self.ask("help pass", "End your turn", self.bot)

    def from_bot(self, *, private, since=0):
        return [
            h.plain
            for h in self.heard[since:]
            if (h.nick, h.verb) == (self.bot, "PRIVMSG") and h.target.startswith("#") != private
        ]

    async def hears(self, pattern, *, private=False, since=0, seconds=PATIENCE):
        def found():
            lines = self.from_bot(private=private, since=since)
            return next((line for line in lines if re.search(pattern, line)), None)

        try:
            return await eventually(found, seconds)
        except TimeoutError:
            lines = self.from_bot(private=private, since=since)
            raise AssertionError(f"{self.nick} never heard {pattern!r} in {lines[-8:]}") from None

    async def ask(self, text, pattern=".", to="#games", *, private=None):
        since = len(self.heard)
        self.say(text, to)
        private = not to.startswith("#") if private is None else private
        return await self.hears(pattern, private=private, since=since)

    async def finds_bot(self, channel="#games"):
        """Waits until the bot is in the channel and answering."""
        for _ in range(100):
            since = len(self.heard)
            self.say("!help pass", channel)
            try:
                return await self.hears("End your turn", since=since, seconds=0.3)
            except AssertionError:
                continue
        raise AssertionError("the bot never came")

    async def close(self):
        self._listener.cancel()
        self._writer.close()
        await asyncio.wait([self._listener])

    def react(self, heard):
        if self.autoplay and heard.target == self.nick and re.search(r"\b1\) ", heard.plain):
            self.say("play 1", self.bot)

    async def _listen(self):
        with suppress(ConnectionError):
            async for raw in self._reader:
                line = raw.decode(errors="surrogateescape").rstrip("\r\n")
                source, _, line = line[1:].partition(" ") if line[0] == ":" else ("", "", line)
                head, _, text = line.partition(" :")
                verb, target, *_ = [*head.split(" "), ""]
                self.heard.append(Heard(source.partition("!")[0], verb, target, text, len(raw)))
                if verb == "PING":
                    self.send(f"PONG :{text or target}")
                self.react(self.heard[-1])
