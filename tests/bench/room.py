"""A channel of plain sockets around one bot: they type, and note what it says and when."""

import select
import socket
import time
from contextlib import ExitStack, contextmanager
from itertools import count
from typing import NamedTuple

from tests.support.servers import HOST

PATIENCE_SECONDS = 30
_PEOPLE = ("ann", "bob", "cyd", "dee", "eve", "fay", "gus", "hal")
_rooms = count(1)


class Message(NamedTuple):
    sender: str
    verb: str
    target: str
    text: str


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
        self._acknowledge_promptly()
        *lines, self._unread = (self._unread + data).split(b"\r\n")
        for line in map(bytes.decode, lines):
            if line.startswith("PING"):
                self.send(f"PONG{line[4:]}")
            elif line.startswith(":"):
                head, _, text = line[1:].partition(" :")
                source, verb, target, *_ = *head.split(), ""
                yield Message(source.partition("!")[0], verb, target, text)

    def _acknowledge_promptly(self):
        """Otherwise the server holds a second line for 40 ms. Linux soon forgets this option."""
        self._connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_QUICKACK, 1)


class Room:
    def __init__(self, port, number, watcher, people):
        self.port, self.channel, self.bot = port, f"#room{number}", f"bot{number}"
        self.people = {person.nick: person for person in people}
        self.said = []  # each of the bot's lines, once
        self._watcher, self._everyone = watcher, [watcher, *people]
        self._marks = count()
        for client in self._everyone:
            client.send(f"NICK {client.nick}\r\nUSER {client.nick} 0 * :{client.nick}")
            self._until(lambda message: message.verb == "376")
            client.send(f"JOIN {self.channel}")
            self._until(lambda message: message.verb == "366")

    def await_bot(self):
        self._until(lambda message: (message.sender, message.verb) == (self.bot, "JOIN"))
        self.catch_up()

    def say(self, nick, text):
        self.people[nick].send(f"PRIVMSG {self.channel} :{text}")

    def time_reply(self, nick, text):
        """Seconds from typing in the channel until the bot's first line reaches anyone."""
        began = time.perf_counter()
        self.say(nick, text)
        self._until(self._from_bot)
        return time.perf_counter() - began

    def catch_up(self):
        """Return when the server has dealt with all that we sent, and we with all that it sent."""
        for client in self._everyone:
            client.send("PING :room")
            self._until(lambda message: message.verb == "PONG")

    def settle(self):
        """Return when flamewar has no more to say. It refuses an unknown command last of all."""
        mark = f"mark{next(self._marks)}"
        self.catch_up()
        self._watcher.send(f"PRIVMSG {self.bot} :{mark}")
        self._until(lambda message: self._from_bot(message) and mark in message.text)
        self.catch_up()

    def _from_bot(self, message):
        return message.sender == self.bot and message.verb in ("PRIVMSG", "NOTICE")

    def _until(self, wanted):
        deadline, found = time.monotonic() + PATIENCE_SECONDS, False
        while not found:
            if (left := deadline - time.monotonic()) <= 0:
                raise TimeoutError(f"{self.channel} fell silent after {self.said[-3:]}")
            for client in select.select(self._everyone, [], [], left)[0]:
                own_target = self.channel if client is self._watcher else client.nick
                for message in client.receive():
                    found = found or wanted(message)
                    if self._from_bot(message) and message.target == own_target:
                        self.said.append(message)


@contextmanager
def open_room(port, people=3):
    """The people and a watcher have joined. The bot is yet to come."""
    number = next(_rooms)
    with ExitStack() as stack:

        def connect(name):
            connection = socket.create_connection((HOST, port), PATIENCE_SECONDS)
            return Client(stack.enter_context(connection), f"{name}{number}")

        yield Room(port, number, connect("watcher"), list(map(connect, _PEOPLE[:people])))
