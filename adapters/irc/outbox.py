"""Decides what the next line is, each time that the budget allows one.

The order is: the protocol's own lines, then tables in turn (prompts before channel news), then
replies. Tables' lines are composed at the last moment, so they are never out of date, and whatever
has piled up for one recipient shares a line.
"""

import asyncio
from collections import deque
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from adapters.irc.budget import Budget, cost
from adapters.irc.formatting import letter_text, styled, wrap
from adapters.irc.link import Link
from adapters.irc.roster import Roster
from bot import delivery
from bot.config import IrcConfig
from bot.host import Host
from bot.table import Table
from games.text import Text

MOST_REPLIES = 40  # queued for the connection; beyond that, a reply is dropped
# How long after somebody outside our channels has written we still take the nick for theirs.
_VISITOR_SECONDS = 15
_SOLO_VISITOR_SECONDS = 120
# A line is 510 bytes, less the ":nick!user@host PRIVMSG target :" that the server puts before it.
_ROOM = 510 - 100


class Recipient(NamedTuple):
    """A channel, or else an address, whose nick is looked up as each line leaves."""

    channel: str = ""
    address: str = ""
    visitor_seconds: float = _VISITOR_SECONDS


class Piece(NamedTuple):
    """Something to say, which may share a line with other pieces or need several."""

    text: Text
    sending: Callable[[], object]  # its first line has left
    sent: Callable[[], object] = lambda: None  # and now its last
    abandoned: Callable[[], object] = lambda: None  # or the recipient went in between


class Message(NamedTuple):
    recipient: Recipient
    lines: list[str]
    pieces: list[Piece]


class Outbox:
    def __init__(self, host: Host, config: IrcConfig, roster: Roster) -> None:
        self._loop = asyncio.get_running_loop()
        self._host, self._config, self._roster = host, config, roster
        self._budget = Budget(config.burst, config.lines_per_second, self._loop.time)
        self._link: Link | None = None
        self._timer: asyncio.Handle | None = None
        self._protocol: deque[str] = deque()
        self._unfinished: Message | None = None
        self._tables: dict[Table, list[Text]] = {}  # that may have news, each with its lobby's
        self._parked: dict[str, dict[Table, None]] = {}  # by the home that cannot be reached
        self._replies: dict[Recipient, list[Text]] = {}

    def open(self, link: Link) -> None:
        self._link = link

    def close(self) -> None:
        self._link = self._unfinished = None
        self._protocol.clear()
        self._replies.clear()

    def charge(self) -> None:
        """Count a line that could not wait, such as a PONG."""
        self._budget.spend(1)

    def command(self, line: str) -> None:
        self._protocol.append(line)
        self._soon()

    def wake(self, table: Table, lobby_news: Text = "") -> None:
        waiting = self._tables.setdefault(table, [])
        if lobby_news:
            waiting.append(lobby_news)
            del waiting[: -table.game.players[-1]]
        self._soon()

    def reached(self, home: str) -> None:
        """A channel has been joined, or the player of a private table is back."""
        for table in self._parked.pop(home, ()):
            self.wake(table)

    def reply(self, recipient: Recipient, text: Text) -> None:
        queued = sum(map(len, self._replies.values()))
        if queued < MOST_REPLIES and text not in self._replies.get(recipient, ()):
            self._replies.setdefault(recipient, []).append(text)
            self._soon()

    def flush(self) -> None:
        """Send what the budget allows, and come back for the rest."""
        if self._timer:
            self._timer.cancel()
            self._timer = None
        while self._link and (upcoming := self._next_line(self._link)):
            line, on_leaving = upcoming
            if wait := self._budget.wait(cost(line)):
                self._timer = self._loop.call_later(wait, self.flush)
                return
            self._budget.spend(cost(line))
            self._link.write(line)
            on_leaving()

    def _soon(self) -> None:
        self._timer = self._timer or self._loop.call_soon(self.flush)

    def _next_line(self, link: Link) -> tuple[str, Callable[[], object]] | None:
        """The line, and what to note when it leaves. Until then, asking again is harmless."""
        if self._protocol:
            return self._protocol[0], self._protocol.popleft
        if self._unfinished and not self._target(self._unfinished.recipient):
            self._abandon(self._unfinished)
        if (message := self._unfinished or self._next_message(link)) is None:
            return None
        line = f"PRIVMSG {self._target(message.recipient)} :{message.lines[0]}"
        return line, partial(self._line_left, message)

    def _line_left(self, message: Message) -> None:
        if message is not self._unfinished:
            for piece in message.pieces:
                piece.sending()
        self._unfinished = message._replace(lines=message.lines[1:]) if message.lines[1:] else None
        if self._unfinished is None:
            for piece in message.pieces:
                piece.sent()

    def _abandon(self, message: Message) -> None:
        self._unfinished = None
        for piece in message.pieces:
            piece.abandoned()

    def _next_message(self, link: Link) -> Message | None:
        while self._tables:
            table = next(iter(self._tables))
            if message := self._table_message(link, table):
                return message
            self._tables.pop(table, None)
        while self._replies:
            recipient = next(iter(self._replies))
            if self._target(recipient):
                return self._pack(link, recipient, [])
            del self._replies[recipient]
        return None

    def _table_message(self, link: Link, table: Table) -> Message | None:
        key = table.record.channels[0].key
        private = table.record.private
        home = Recipient("", key, _SOLO_VISITOR_SECONDS) if private else Recipient(key)
        if not self._target(home):
            self._parked.setdefault(key, {})[table] = None  # nothing is sent, and no clock starts
            return None
        if private:
            pieces = self._news(table) + self._letter(table, next(table.people())[0])
            return self._pack(link, home, pieces) if pieces else None
        waiting = table.waiting()
        for number, seat in sorted(table.people(), key=lambda entry: entry[0] not in waiting):
            player = Recipient(address=seat.address)
            if not self._target(player):
                delivery.start_clock(self._host, table, number)
            elif number not in waiting and (news := self._news(table)):
                return self._pack(link, home, news)
            elif letter := self._letter(table, number):
                return self._pack(link, player, letter)
        news = self._news(table)
        return self._pack(link, home, news) if news else None

    def _letter(self, table: Table, seat: int) -> list[Piece]:
        if (letter := delivery.due_letter(self._host, table, seat)) is None:
            return []

        def sending() -> None:
            delivery.sending(letter)
            self._served(table)

        sent = partial(delivery.sent, self._host, letter)
        return [
            Piece(letter_text(letter), sending, sent, partial(delivery.lost, self._host, letter))
        ]

    def _news(self, table: Table) -> list[Piece]:
        lobby_news = self._tables[table]
        pieces = [Piece(text, partial(lobby_news.remove, text)) for text in lobby_news]
        events = delivery.public_events(self._host, table, table.record.channels[0].cursor)
        for event in events:
            cursor = table.record.event_count if event is events[-1] else event.number + 1
            heard = partial(delivery.channel_heard, self._host, table, cursor)
            pieces.append(Piece(table.named(event.text), partial(self._served, table), heard))
        text, decisions = delivery.out_of_turn(table)
        if decisions - table.announced:
            pieces.append(Piece(table.named(text), partial(setattr, table, "announced", decisions)))
        if table.notice:
            pieces.append(Piece(table.notice, partial(setattr, table, "notice", "")))
        return pieces

    def _served(self, table: Table) -> None:
        """A busy table goes to the back. An ended one must finish before its successor begins."""
        if table.playing:
            self._tables[table] = self._tables.pop(table)

    def _pack(self, link: Link, recipient: Recipient, pieces: list[Piece]) -> Message:
        """The first piece, and as many more as fit on its line. Replies fill any room left."""
        for text in self._replies.get(recipient, ()):
            pieces.append(Piece(text, partial(self._replied, recipient, text)))
        room = _ROOM - len(f"{link.nick}{self._target(recipient)}".encode())
        line, taken = styled(pieces[0].text, self._config.prefix), 1
        for piece in pieces[1:]:
            longer = f"{line} {styled(piece.text, self._config.prefix)}"
            if len(longer.encode()) > room:
                break
            line, taken = longer, taken + 1
        return Message(recipient, wrap(line, room), pieces[:taken])

    def _replied(self, recipient: Recipient, text: Text) -> None:
        self._replies[recipient].remove(text)
        if not self._replies[recipient]:
            del self._replies[recipient]

    def _target(self, recipient: Recipient) -> str:
        """The channel or nick to write to, or nothing if it cannot be reached now."""
        if recipient.channel:
            return recipient.channel if recipient.channel in self._roster.channels else ""
        user = self._roster.find(recipient.address, recipient.visitor_seconds)
        return user.nick if user else ""
