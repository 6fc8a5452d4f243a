"""Bytes to events and lines to bytes, where the `irc` package's own way is unsafe.

Its parser splits parameters at any Unicode space (a host may hold formatting codes), raises on a
QUIT with no reason, finds CTCP and further messages in the middle of a line, and reads a whole
line as Latin-1, channel and all, for one stray byte.
"""

import logging
import re
import socket
import sys
import time
from collections import deque

from irc.client import Event, NickMask
from irc.client_aio import AioConnection, AioReactor
from irc.events import Command
from irc.message import Tag
from jaraco.stream.buffer import LineBuffer

from bot.errors import report
from games.api.text import clean

log = logging.getLogger(__name__)

_LONGEST_LINE = 8191 + 512  # tags, and the rest
_SLICE_SECONDS = 0.01
_LINE = re.compile(rb"(?:@([^ ]*) +)?(?::([^ ]+) +)?([A-Za-z]+|\d{3})( .*)?")
_LINE_BREAK = re.compile("[\r\n\0]")


def parse(line: bytes) -> Event | None:
    """Parse a line. Its first parameter is the target, and a missing source or target is empty."""
    if not (parts := _LINE.fullmatch(line.translate(None, b"\r\0"))):
        return None
    tags, source, verb, rest = parts.groups(b"")
    middle, colon, trailing = rest.partition(b" :")
    parameters = [*filter(None, middle.split(b" ")), *([trailing] if colon else [])]
    target, *arguments = map(_decode, parameters or [b""])
    kind = Command.lookup(verb.decode())
    if kind == "privmsg" and arguments and arguments[0].startswith("\x01"):
        query, _, details = arguments[0].strip("\x01").partition(" ")
        kind, arguments = Command.lookup("ctcp"), [query.upper(), details]
    return Event(kind, NickMask(_decode(source)), target, arguments, Tag.from_group(_decode(tags)))


def is_error(event: Event) -> bool:
    """Whether this is a refusal, going by its range, as servers have many numerics of their own."""
    code = event.type.code
    return bool(code.isdecimal() and (400 <= int(code) < 600 or code in ("707", "926")))


def refusal_reason(event: Event) -> str:
    """Say why the server has refused something in a channel."""
    if event.type == "badchannelkey":
        return "its key is missing or wrong; see channel_keys_env"
    return clean(" ".join(event.arguments[1:]))


def _decode(word: bytes) -> str:
    try:
        return word.decode()
    except UnicodeDecodeError:
        return word.decode("latin-1")  # people still speak it


class _Connection(AioConnection):  # type: ignore[misc]
    buffer_class = LineBuffer

    def __init__(self, reactor: AioReactor) -> None:
        super().__init__(reactor)
        self._unhandled: deque[bytes] = deque()

    def send_raw(self, string: str) -> None:
        if _LINE_BREAK.search(string):
            raise ValueError("a line break would begin a second IRC command")
        if not self.transport.is_closing():
            self.transport.write(f"{string}\r\n".encode())

    def pong(self, target: str) -> None:
        self.send_raw(f"PONG :{target}")

    def process_data(self, new_data: bytes) -> None:
        super().process_data(new_data)
        self._handle_some()
        if len(self.buffer) > _LONGEST_LINE:
            self.transport.abort()
        elif sys.platform == "linux" and not self.transport.is_closing():
            # A server may hold its next line, for up to 40 ms, until we acknowledge this one.
            raw = self.transport.get_extra_info("socket")
            raw.setsockopt(socket.IPPROTO_TCP, socket.TCP_QUICKACK, 1)

    def _process_line(self, line: bytes) -> None:
        self._unhandled.append(line)

    def _handle_some(self) -> None:
        """Handle lines for a short time, so that a burst of moves keeps no network waiting."""
        until = time.monotonic() + _SLICE_SECONDS
        while self._unhandled and time.monotonic() < until:
            try:
                if event := parse(self._unhandled.popleft()):
                    self._handle_event(event)
            except Exception as error:
                report(log, "A line from the server could not be handled", error)
        if self.transport.is_closing():
            return
        if self._unhandled:
            self.transport.pause_reading()
            self.reactor.loop.call_soon(self._handle_some)
        else:
            self.transport.resume_reading()


class Reactor(AioReactor):  # type: ignore[misc]
    connection_class = _Connection
