"""Answers to commands, waiting for room in the budget."""

from collections.abc import Hashable, Iterable
from functools import partial
from typing import NamedTuple

from adapters.irc.messages import Piece, Recipient

MOST_LINES = 40  # for the connection; beyond that, a reply is dropped
MOST_LINES_EACH = 8  # for one asker


class Question(NamedTuple):
    asker: Hashable
    recipient: Recipient


class Replies:
    """Kept as single lines, so that a table can speak in the middle of a long one."""

    def __init__(self) -> None:
        self._lines: dict[Question, list[str]] = {}

    def __len__(self) -> int:
        return sum(map(len, self._lines.values()))

    def add(self, question: Question, lines: list[str]) -> None:
        waiting = self._lines.items()
        theirs = sum(len(kept) for other, kept in waiting if other.asker == question.asker)
        repeat = any(other[1] == question[1] and lines[-1] in kept for other, kept in waiting)
        if len(self) < MOST_LINES and theirs < MOST_LINES_EACH and not repeat:
            self._lines[question] = self._lines.get(question, []) + lines

    def questions(self) -> Iterable[Question]:
        return self._lines.keys()

    def pieces(self, question: Question) -> list[Piece]:
        lines = self._lines.get(question, ())
        return [Piece(line, partial(self._take_first, question)) for line in lines]

    def drop(self, question: Question) -> None:
        del self._lines[question]

    def _take_first(self, question: Question) -> None:
        """They go to the back, or one who kept asking would keep all others waiting."""
        if rest := self._lines.pop(question)[1:]:
            self._lines[question] = rest
