"""What a picture shows, as plain data. Each adapter lays it out in its own way.

A scene is built from a view, and holds no fact that cannot also be had as text. Art is named
by its path in `adapters/pictures/art/`, without the suffix, as in `usenet/worm`.
"""

from collections.abc import Callable, Sequence
from string import ascii_uppercase
from typing import Any, Literal, NamedTuple, TypeVar, cast

from games.api.text import Text

Tone = Literal["plain", "good", "bad", "hot", "special", "spent"]


class Tag(NamedTuple):
    """A word or two. The tone only colours it, so the words must say it all."""

    text: Text
    tone: Tone = "plain"


def seat_letter(seat: int) -> str:
    """The letter on a seat's token."""
    return ascii_uppercase[seat]


class Cover(NamedTuple):
    """An illustration, and what it is of."""

    title: str
    art: str


class Tile(NamedTuple):
    """A card on the table."""

    label: str
    art: str
    badge: str = ""
    state: Literal["up", "down", "jammed", "in play"] = "in play"


class Rung(NamedTuple):
    name: str
    colour: str


class Ladder(NamedTuple):
    """Something that is built up, one card at a time."""

    name: str
    rungs: Sequence[Rung]  # all that it could have
    height: int
    worth: int
    partner: int | None = None  # the seat that shares it
    vandal: int | None = None  # the seat that has spoiled it
    hold_up: str = ""  # why the next card must wait

    @property
    def needs(self) -> Rung | None:
        return self.rungs[self.height] if self.height < len(self.rungs) else None


class Holdings(NamedTuple):
    """What a picture shows of a player, in the place of their score and tags."""

    figure: int
    unit: str
    notes: Sequence[Tag] = ()  # the most important first
    tiles: Sequence[Tile] = ()
    ladders: Sequence[Ladder] = ()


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
    holdings: Holdings | None = None


class Lane(NamedTuple):
    """A stretch of a race track. Squares are numbered from 0, through all the lanes."""

    name: str
    squares: Sequence[Tag]  # of up to three characters
    art: str = ""  # for its first square


class Hop(NamedTuple):
    """A piece's move along the track."""

    seat: int
    start: int
    end: int


class Layout(NamedTuple):
    """A table, as the public sees it."""

    title: str
    heading: Text
    rows: Sequence[Row]
    track: Sequence[Lane] = ()
    key: Sequence[Tag] = ()  # to the signs on the track
    icons: Sequence[tuple[str, Cover]] = ()  # signs that a picture shows as art
    finish: Cover | None = None  # the track's last square
    last_move: Hop | None = None


class Look(NamedTuple):
    """What a picture adds to a card's words."""

    art: str = ""  # without any, it shows the emblem
    badge: str = ""  # a number
    badge_in_words: str = ""  # such as "cost 2"
    colour: str = ""  # if not that of the emblem's tone


class Face(NamedTuple):
    """One card."""

    title: Text
    emblem: Tag  # of one character
    rules: Text
    facts: Text = ""
    flavour: Text = ""
    look: Look = Look()
    # In a hand:
    copies: int = 1
    dimmed: bool = False  # it cannot be played now
    ribbon: str = ""  # one word


class Cards(NamedTuple):
    title: Text
    faces: Sequence[Face]
    ladders: Sequence[Ladder] = ()  # the holder's own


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
