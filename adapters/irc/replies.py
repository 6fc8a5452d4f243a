"""Answers to commands, waiting for room in the budget."""

from functools import partial

from adapters.irc.messages import Piece, Recipient

MOST_LINES = 40  # for the connection; beyond that, a reply is dropped
MOST_LINES_EACH = 8


class Replies:
    """Kept as single lines, so that a table can speak in the middle of a long one."""

    def __init__(self) -> None:
        self._lines: dict[Recipient, list[str]] = {}

    def __len__(self) -> int:
        return sum(map(len, self._lines.values()))

    def add(self, recipient: Recipient, lines: list[str]) -> None:
        theirs = self._lines.get(recipient, [])
        if len(self) < MOST_LINES and len(theirs) < MOST_LINES_EACH and lines[-1] not in theirs:
            self._lines[recipient] = theirs + lines

    def next_recipient(self) -> Recipient:
        return next(iter(self._lines))

    def pieces(self, recipient: Recipient) -> list[Piece]:
        lines = self._lines.get(recipient, ())
        return [Piece(line, partial(self._take_first, recipient)) for line in lines]

    def drop(self, recipient: Recipient) -> None:
        del self._lines[recipient]

    def _take_first(self, recipient: Recipient) -> None:
        """They go to the back, or one who kept asking would keep all others waiting."""
        if rest := self._lines.pop(recipient)[1:]:
            self._lines[recipient] = rest
