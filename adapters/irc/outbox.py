"""Decides what the next line is, each time that the budget allows one.

The order is: the protocol's own lines, then tables, then replies, with a fair share for each
person. Tables' lines are composed at the last moment, so they are never out of date, and whatever
has piled up for one recipient shares a line.
"""

import asyncio
import logging
import math
from collections import deque
from collections.abc import Callable

from adapters.irc.acks import Acks
from adapters.irc.budgets import STRICTEST, budget_for
from adapters.irc.connection import Connection
from adapters.irc.fair_queue import FairQueue, Payers
from adapters.irc.formatting import styled, wrap
from adapters.irc.messages import Message, Piece, Recipient
from adapters.irc.replies import Answer, Question, Replies
from adapters.irc.roster import Roster
from adapters.irc.table_lines import TableLines
from adapters.irc.throttle import Throttle
from bot.config import IrcConfig
from bot.delivery.interface import Delivery
from bot.errors import report
from bot.tables.table import Table
from games.api.text import Text

log = logging.getLogger(__name__)

_TABLES_A_REPLY = 6  # messages, so that busy tables do not shut out replies for good
_GREEDY = 30  # tokens of debt, beyond which a table waits for others' replies
_STEPS_AT_ONCE = 50  # before the event loop gets a turn
_WHOIS_SECONDS = 5
# A line is 510 bytes, less the ":nick!user@host PRIVMSG target :" that the server puts before it.
_ROOM = 510 - 100
_LEAST_ROOM = 100


class Outbox:
    def __init__(self, delivery: Delivery, config: IrcConfig, roster: Roster) -> None:
        self._loop = asyncio.get_running_loop()
        self._delivery, self._config, self._roster = delivery, config, roster
        self._throttle = Throttle(STRICTEST, self._loop.time)
        self._acks = Acks(self._loop.time)
        self._connection: Connection | None = None
        self._timer: asyncio.Handle | None = None
        self._protocol: deque[tuple[str, ...]] = deque()
        self._unfinished: Message | None = None
        self._asking_until = 0.0  # for the answer to a WHOIS
        self._asked_about = ""
        self._vouched_for = ""  # the nick whose holder the server has just named, for one line
        self._queue = FairQueue(config.network, STRICTEST.per_second, self._loop.time)
        self._lines = TableLines(delivery, roster, self._target, self._fits, self.is_tight)
        self._replies = Replies()
        self._owed_a_prompt: Table | None = None
        self._passed_over = 0  # tables' messages sent while a reply has waited

    def open(self, connection: Connection) -> None:
        self._connection, self._acks = connection, Acks(self._loop.time)
        self._throttle = Throttle(budget := budget_for(connection, self._config), self._loop.time)
        self._queue.per_second = budget.per_second

    def close(self, *, everything_arrived: bool) -> None:
        if self._unfinished:
            self._unfinished.lose()
        self._connection, self._unfinished, self._asking_until = None, None, 0
        self._vouched_for = ""
        self._protocol.clear()
        self._replies = Replies()
        if everything_arrived:
            self._acks.confirm(math.inf)
        self._acks.doubt()

    def charge(self) -> None:
        """Charge the budget for a line that was sent without queueing, such as a PONG."""
        self._throttle.spend("PONG")

    def command(self, *lines: str) -> None:
        """Queue lines of the protocol. Those given in one call are sent back to back."""
        if lines not in self._protocol:
            self._protocol.append(lines)
            self._flush_in(0)

    def wake(self, table: Table) -> None:
        self._queue.add(table)
        self._flush_in(0)

    def reply(
        self,
        recipient: Recipient,
        text: Text,
        asker: str = "",
        refresh: Callable[[], Text] | None = None,
    ) -> None:
        """Queue an answer. With `refresh`, it is composed again if it has had to wait."""
        lines = 1 + len(text) // _ROOM  # roughly
        answer = Answer(text, lines, refresh, self._loop.time())
        self._replies.add(Question(asker, recipient), answer)
        self._flush_in(0)

    def pong(self, token: str) -> None:
        if token.isdecimal():
            self._acks.confirm(int(token))

    def whois_answered(self, nick: str) -> None:
        if self._asking_until and self._roster.fold(nick) == self._roster.fold(self._asked_about):
            self._asking_until = self._loop.time()
            self.flush()

    def doubt(self, recipient: Recipient) -> None:
        """Treat all that was sent to this recipient, and is not yet confirmed, as lost."""
        self._acks.doubt(recipient)

    def flush(self) -> None:
        """Send what the budget allows, and come back for the rest."""
        wait = None
        for _ in range(_STEPS_AT_ONCE):
            if (
                not self._connection
                or self._connection.parting
                or (wait := self._send_one(self._connection)) != 0
            ):
                break
        self._flush_in(wait)

    def _flush_in(self, seconds: float | None) -> None:
        if self._timer:
            self._timer.cancel()
        if seconds is None:
            self._timer = None
        elif seconds:
            self._timer = self._loop.call_later(seconds, self.flush)
        else:
            self._timer = self._loop.call_soon(self.flush)

    def _send_one(self, connection: Connection) -> float | None:
        """Send the next line if it may go. Returns the seconds until there is more to do."""
        if self._asking_until:
            if (wait := self._asking_until - self._loop.time()) > 0:
                return wait
            self._asking_until = 0
            if self._roster.is_doubtful(self._asked_about):
                self._roster.forget(self._asked_about)
            else:
                self._vouched_for = self._asked_about
        if self._unfinished and self._vouched_for:
            return self._send_line(connection, self._unfinished)
        if self._protocol:
            if not (wait := self._write(connection, *self._protocol[0])):
                self._protocol.popleft()
            return wait
        until_ping = self._acks.seconds_to_ping(self._throttle.until_full())
        busy = self._unfinished or self._queue or self._replies
        if until_ping == 0 and (not busy or self._throttle.until_full()):
            self._protocol.append((self._acks.ping(),))
            return 0
        if self._unfinished:
            return self._send_line(connection, self._unfinished)
        table = self._next_table() if self._queue else None
        if self._replies:
            question = min(self._replies.questions(), key=lambda q: self._queue.debt([q.asker]))
            if not table or self._goes_first(question, table):
                return self._serve_reply(connection, question)
        return self._serve_table(connection, table) if table else until_ping

    def _next_table(self) -> Table:
        """Pick the table to speak next. One that has ended goes before its successor."""
        if self._owed_a_prompt and self._owed_a_prompt in self._queue:
            return self._owed_a_prompt
        table, network = self._queue.next_table(), self._config.network
        for feed in table.feeds(network) if not table.slow else ():
            for other in self._delivery.tables_heard_in(feed.channel.key):
                if other.id < table.id and other.ended and not other.slow and other in self._queue:
                    return other
        return table

    def _goes_first(self, question: Question, table: Table) -> bool:
        lead = self._queue.debt(self._queue.payers(table)) - self._queue.debt([question.asker])
        return self._passed_over >= _TABLES_A_REPLY or lead > _GREEDY

    def _serve_table(self, connection: Connection, table: Table) -> float:
        try:
            found = self._lines.next_pieces(table)
        except Exception as error:
            report(log, f"Table {table.id} could not be told its news", error)
            found = None
        if not found:
            self._queue.remove(table)
            self._owed_a_prompt = None
            return 0
        if not (wait := self._begin(connection, self._pack(*found, self._queue.payers(table)))):
            self._passed_over = self._passed_over + 1 if self._replies else 0
            # News that calls a player is followed by their prompt, and by no other table's line.
            follows = found[0].channel and table.asked() and table is not self._owed_a_prompt
            self._owed_a_prompt = table if follows else None
        return wait

    def _serve_reply(self, connection: Connection, question: Question) -> float:
        if not self._target(question.recipient):
            self._replies.drop(question)
            return 0
        piece = self._replies.first(question, self._loop.time())
        message = self._pack(question.recipient, [piece], frozenset([question.asker]))
        if not (wait := self._begin(connection, message)):
            self._passed_over = 0
        return wait

    def _begin(self, connection: Connection, message: Message) -> float:
        """Start a message if the budget allows all its lines, or else return the wait."""
        rest = (f"PRIVMSG {self._target(message.recipient)} :{line}" for line in message.lines[1:])
        if wait := self._throttle.wait(*self._next_lines(message), *rest):
            return wait
        message.note("sending")
        self._unfinished = message
        return self._send_line(connection, message)

    def _next_lines(self, message: Message) -> list[str]:
        """Return the next line, after a WHOIS if a visitor's nick may have changed hands."""
        target = self._target(message.recipient)
        doubtful = target != self._vouched_for and self._roster.is_doubtful(target)
        line = f"{self._addressed(target)} :{message.lines[0]}"
        return [f"WHOIS {target}", line] if doubtful else [line]

    def _addressed(self, target: str) -> str:
        """Begin a line. On ircu, naming a channel lifts the limit on new recipients."""
        user, connection = self._roster.get_any(target), self._connection
        verb = "NOTICE" if user and user.wants_notices else "PRIVMSG"
        offered = connection and f"C{verb}" in connection.features
        channel = (
            user and connection and offered and self._roster.voiced_beside(connection.nick, user)
        )
        return f"C{verb} {target} {channel}" if channel else f"{verb} {target}"

    def _send_line(self, connection: Connection, message: Message) -> float:
        if not (target := self._target(message.recipient)):
            self._unfinished, self._vouched_for = None, ""
            message.lose()
            return 0
        lines = self._next_lines(message)
        if wait := self._throttle.wait(*lines) or self._write(connection, lines[0]):
            return wait
        self._queue.charge(message.payers, self._throttle.budget.cost(lines[0]))
        if lines[1:]:
            self._asked_about, self._asking_until = target, self._loop.time() + _WHOIS_SECONDS
            return 0
        self._vouched_for = ""
        self._unfinished = message._replace(lines=message.lines[1:]) if message.lines[1:] else None
        if not self._unfinished:
            self._acks.expect(message)
            message.note("sent")
        return 0

    def _write(self, connection: Connection, *lines: str) -> float:
        if not (wait := self._throttle.wait(*lines)):
            self._throttle.spend(*lines)
            for line in lines:
                connection.write(line)
        return wait

    def _pack(self, recipient: Recipient, pieces: list[Piece], payers: Payers) -> Message:
        """The first piece, and as many more as fit on its line."""
        room = self._room(recipient)
        line, taken = self._styled(recipient, pieces[0].text), 1
        for piece in pieces[1:]:
            if len((longer := f"{line} {self._styled(recipient, piece.text)}").encode()) > room:
                break
            line, taken = longer, taken + 1
        return Message(recipient, wrap(line, room), pieces[:taken], payers)

    def is_tight(self) -> bool:
        """Whether the budget lacks a line to spare after news and a prompt."""
        return self._throttle.wait(*["PRIVMSG"] * min(3, self._throttle.budget.burst)) > 0

    def _fits(self, recipient: Recipient, text: Text) -> bool:
        return len(self._styled(recipient, text).encode()) <= self._room(recipient)

    def _styled(self, recipient: Recipient, text: Text) -> str:
        return styled(text, self._config.prefix, plain=recipient.channel in self._roster.colourless)

    def _room(self, recipient: Recipient) -> int:
        nick = self._connection.nick if self._connection else self._config.nick
        target = recipient.channel or self._target(recipient)
        return max(_LEAST_ROOM, _ROOM - len(f"{nick}{target}".encode()))

    def _target(self, recipient: Recipient) -> str:
        """The channel or nick to write to, or nothing if it cannot be reached now."""
        if recipient.channel:
            return recipient.channel if recipient.channel in self._roster.channels else ""
        user = self._roster.find(recipient.address)
        return user.nick if user and not user.blocks_us else ""
