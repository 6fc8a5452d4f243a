"""Finds out what has arrived.

IRC acknowledges nothing, but a server answers in order: once it has answered a PING, it has dealt
with every line before it, and has told us of any that it refused.
"""

from collections import deque
from collections.abc import Callable

from adapters.irc.messages import Message, Recipient

_SOONEST_SECONDS = 0.25
_LATEST_SECONDS = 30


class Acks:
    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._pending: deque[tuple[int, Message]] = deque()  # each with the PING that covers it
        self._pings = 0
        self._unasked_since: float | None = None

    def expect(self, message: Message) -> None:
        if any(piece.arrived or piece.lost for piece in message.pieces):
            self._pending.append((self._pings + 1, message))
            self._unasked_since = self._unasked_since or self._now()

    def seconds_to_ping(self, until_idle: float) -> float | None:
        """Return when to PING. That costs as much as a line, so it waits for a full budget."""
        if self._unasked_since is None:
            return None
        age = self._now() - self._unasked_since
        return max(0, _SOONEST_SECONDS - age, min(until_idle, _LATEST_SECONDS - age))

    def ping(self) -> str:
        self._pings, self._unasked_since = self._pings + 1, None
        return f"PING :{self._pings}"

    def confirm(self, ping: float) -> None:
        while self._pending and self._pending[0][0] <= ping:
            self._pending.popleft()[1].note("arrived")

    def doubt(self, recipient: Recipient | None = None) -> None:
        """Give up on what was sent to one recipient, or to all. The last is taken back first."""
        for entry in reversed([e for e in self._pending if recipient in (None, e[1].recipient)]):
            self._pending.remove(entry)
            entry[1].lose()
