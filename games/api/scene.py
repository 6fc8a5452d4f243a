"""What a picture shows, as plain data. Each adapter lays it out in its own way.

A scene is built from a view, and holds no fact that cannot also be had as text.
"""

from collections.abc import Callable, Sequence
from typing import Any, Literal, NamedTuple, TypeVar, cast

from games.api.text import Text

Tone = Literal["plain", "good", "bad", "hot", "special", "spent"]


class Tag(NamedTuple):
    """A word or two. The tone only colours it, so the words must say it all."""

    text: Text
    tone: Tone = "plain"


class Row(NamedTuple):
    """One player."""

    seat: int
    name: Text
    score: Text
    share: float | None = None  # of a full bar
    tags: Sequence[Tag] = ()
    active: bool = False
    out: bool = False
    piece: str = ""  # the letter that stands for them on the track
    square: int = 0


class Lane(NamedTuple):
    """A stretch of a race track. Squares are numbered from 0, through all the lanes."""

    name: str
    squares: Sequence[Tag]  # of up to three characters


class Layout(NamedTuple):
    """A table, as the public sees it."""

    title: str
    heading: Text
    rows: Sequence[Row]
    track: Sequence[Lane] = ()
    key: Sequence[Tag] = ()  # to the signs on the track


class Face(NamedTuple):
    """One card."""

    title: Text
    emblem: Tag  # of one character
    rules: Text
    facts: Text = ""
    flavour: Text = ""


class Cards(NamedTuple):
    title: Text
    faces: Sequence[Face]


class Chart(NamedTuple):
    title: Text
    values: Sequence[int]


class Finisher(NamedTuple):
    seat: int
    name: Text
    place: int
    rating: tuple[int, int] | None = None  # before and after


class Podium(NamedTuple):
    """How a game ended."""

    title: str
    finishers: Sequence[Finisher]  # the best first

    @property
    def winners(self) -> list[Finisher]:
        return [finisher for finisher in self.finishers if finisher.place == 1]


class Cover(NamedTuple):
    title: str
    art: str


class Shelf(NamedTuple):
    """The games on offer."""

    covers: Sequence[Cover]


Scene = Layout | Cards | Face | Chart | Podium | Shelf
_S = TypeVar("_S", bound=Scene)


def reworded(scene: _S, change: Callable[[Text], Text]) -> _S:
    """A copy in which all the text has been changed, as when seats are given their names."""

    def copy(part: Any) -> Any:
        if isinstance(part, str):
            return change(part)
        if isinstance(part, list | tuple):
            return getattr(part, "_make", tuple)(map(copy, part))
        return part

    return cast(_S, copy(scene))
