"""An IRC channel of plain sockets around one bot: they type, and note what it says and when."""

import select
import socket
import time
from contextlib import ExitStack, contextmanager, suppress
from itertools import count
from typing import NamedTuple

from adapters.irc.formatting import unformatted
from bot.addresses import Person, Place
from tests.support.servers import HOST, ngircd
from tools.bench.workspace import PATIENCE_SECONDS

NAMES = ("ann", "bob", "cyd")


class Message(NamedTuple):
    sender: str
    verb: str
    target: str
    text: str
    at: float


class Client:
    def __init__(self, connection, nick):
        self.nick = nick
        self._connection, self._unread = connection, b""
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)

    def fileno(self):
        return self._connection.fileno()

    def send(self, line):
        self._connection.sendall(f"{line}\r\n".encode())
        self._acknowledge_promptly()

    def receive(self):
        if not (data := self._connection.recv(65536)):
            raise ConnectionError(f"the server dropped {self.nick}")
        now = time.perf_counter()
        self._acknowledge_promptly()
        *lines, self._unread = (self._unread + data).split(b"\r\n")
        for line in map(bytes.decode, lines):
            if line.startswith("PING"):
                self.send(f"PONG{line[4:]}")
            elif line.startswith(":"):
                head, _, text = line[1:].partition(" :")
                source, verb, target, *_ = *head.split(), ""
                yield Message(source.partition("!")[0], verb, target, text, now)

    def _acknowledge_promptly(self):
        """Otherwise the server holds a second line for 40 ms. Linux soon forgets this option."""
        self._connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_QUICKACK, 1)


class Room:
    """The first person is the channel's operator."""

    title, network, token = "IRC", "irc:bench", ""

    def __init__(self, port, number, bot, watcher, people):
        self.port, self.channel, self.bot = port, f"#room{number}", bot
        self.place = Place(self.network, *[self.channel] * 4)
        self.people = {person.nick: person for person in people}
        self.clients = [*people, watcher]
        self.channels = [self.channel]  # that the bot is to join
        self.said = []  # each of the bot's lines, once
        self._watcher, self._marks = watcher, count()
        for client in self.clients:
            client.send(f"NICK {client.nick}\r\nUSER {client.nick} 0 * :{client.nick}")
            self._until(lambda message: message.verb == "376")
            client.send(f"JOIN {self.channel}")
            self._until(lambda message: message.verb == "366")

    def config(self, *, throttled):
        lines = ["[[irc]]", 'name = "bench"', f'url = "irc://{HOST}:{self.port}"']
        lines += [f'nick = "{self.bot}"', f"channels = {self.channels}"]
        lines += [] if throttled else ["burst = 1_000_000", "lines_per_second = 1_000_000"]
        return "\n".join(lines)

    def person(self, nick):
        address = f"{nick}!~{nick}@{HOST}"
        return Person(self.network, address, address, nick, True, f"~{nick}@{HOST}")

    def await_bot(self):
        self._until(lambda message: (message.sender, message.verb) == (self.bot, "JOIN"))
        self.catch_up()

    def meet(self, process):
        self.await_bot()
        self.settle()

    def say(self, nick, text, *, private=False):
        self.people[nick].send(f"PRIVMSG {self.bot if private else self.channel} :!{text}")

    def time_reply(self, nick, text, *, private=False):
        """Seconds from typing until the bot's first line reaches anyone."""
        began = time.perf_counter()
        self.say(nick, text, private=private)
        return self._until(self._from_bot).at - began

    def command(self, nick, text, *, private=False):
        """As `time_reply`, but it returns only when the bot has no more to say."""
        seconds = self.time_reply(nick, text, private=private)
        self.settle()
        return seconds

    def move(self, table, seat, trail):
        return self.command(table.seats[seat].name, f"play {trail.words}")

    def listen(self, seconds):
        with suppress(TimeoutError):
            self._until(lambda message: False, seconds)

    def catch_up(self):
        """Return when the server has dealt with all that we sent, and we with all that it sent."""
        for client in self.clients:
            client.send("PING :room")
            self._until(lambda message: message.verb == "PONG")

    def settle(self):
        """Return when flamewar has no more to say. It refuses an unknown command last of all."""
        mark = f"mark{next(self._marks)}"
        self.catch_up()
        self._watcher.send(f"PRIVMSG {self.bot} :{mark}")
        self._until(lambda message: self._from_bot(message) and mark in message.text)
        self.catch_up()

    def read(self, client):
        messages = list(client.receive())
        own_target = self.channel if client is self._watcher else client.nick
        self.said += [m for m in messages if self._from_bot(m) and m.target == own_target]
        return messages

    def _from_bot(self, message):
        return message.sender == self.bot and message.verb in ("PRIVMSG", "NOTICE")

    def _until(self, wanted, seconds=PATIENCE_SECONDS):
        deadline = time.monotonic() + seconds
        while (left := deadline - time.monotonic()) > 0:
            ready = select.select(self.clients, [], [], left)[0]
            if found := [m for client in ready for m in self.read(client) if wanted(m)]:
                return found[0]
        raise TimeoutError(f"{self.channel} fell silent after {self.said[-3:]}")


def is_prompt(message):
    return not message.target.startswith("#") and " 1) " in f" {unformatted(message.text)}"


@contextmanager
def open_room(port=None, number="", *, people=3, bot=None):
    """The people and a watcher have joined. With no port, it has a server of its own."""
    with ExitStack() as stack:
        port = port or stack.enter_context(ngircd())

        def connect(name):
            connection = socket.create_connection((HOST, port), PATIENCE_SECONDS)
            return Client(stack.enter_context(connection), f"{name}{number}")

        bot = bot or f"bot{number}"
        yield Room(port, number, bot, connect("watcher"), list(map(connect, NAMES[:people])))
