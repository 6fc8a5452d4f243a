"""What the outbox carries."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from games.api.text import Text

Callback = Callable[[], object]


class Recipient(NamedTuple):
    """A channel, or else an address, whose nick is looked up as each line leaves."""

    channel: str = ""
    address: str = ""


class Piece(NamedTuple):
    """Something to say, which may share a line with other pieces or need several."""

    text: Text
    sending: Callback | None = None  # its first line has left,
    sent: Callback | None = None  # and now its last
    arrived: Callback | None = None  # the server has passed it on,
    lost: Callback | None = None  # or it may not have


class Message(NamedTuple):
    recipient: Recipient
    lines: list[str]
    pieces: list[Piece]
    payers: frozenset[Hashable]  # whose share of the budget it takes

    def note(self, stage: str) -> None:
        for piece in self.pieces:
            if callback := getattr(piece, stage):
                callback()

    def lose(self) -> None:
        self._replace(pieces=self.pieces[::-1]).note("lost")
