"""Answers to commands, waiting for room in the budget. Each goes whole, on lines of its own."""

from collections.abc import Callable, Hashable, Iterable
from functools import partial
from typing import NamedTuple

from adapters.irc.messages import Piece, Recipient
from games.api.text import Text

MOST_LINES = 40  # for the connection; beyond that, a reply is dropped
MOST_LINES_EACH = 8  # for one asker
_FRESH_SECONDS = 0.05


class Question(NamedTuple):
    asker: Hashable
    recipient: Recipient


class Answer(NamedTuple):
    text: Text
    lines: int
    refresh: Callable[[], Text] | None  # for one that goes out of date as play goes on
    composed_at: float


class Replies:
    def __init__(self) -> None:
        self._answers: dict[Question, list[Answer]] = {}

    def __bool__(self) -> bool:
        return bool(self._answers)

    def add(self, question: Question, answer: Answer) -> None:
        waiting = [(asked, each) for asked, answers in self._answers.items() for each in answers]
        everyones = sum(each.lines for _, each in waiting)
        theirs = sum(each.lines for asked, each in waiting if asked.asker == question.asker)
        repeat = any(
            asked.recipient == question.recipient and each.text == answer.text
            for asked, each in waiting
        )
        if everyones < MOST_LINES and theirs < MOST_LINES_EACH and not repeat:
            self._answers.setdefault(question, []).append(answer)

    def questions(self) -> Iterable[Question]:
        return self._answers.keys()

    def first(self, question: Question, now: float) -> Piece:
        text, _, refresh, composed_at = self._answers[question][0]
        if refresh and now - composed_at > _FRESH_SECONDS:
            text = refresh()
        return Piece(text, partial(self._take_first, question))

    def drop(self, question: Question) -> None:
        del self._answers[question]

    def _take_first(self, question: Question) -> None:
        """Remove an answer, and send its asker to the back so that others are not kept waiting."""
        if rest := self._answers.pop(question)[1:]:
            self._answers[question] = rest
