"""A table, a hand, a card or a result, as plain data. Each adapter lays it out in its own way.

A scene is built from a view, and all that it holds can be had in words. Art is named
by its path in `adapters/pictures/art/`, without the suffix, as in `usenet/worm`.
"""

from collections.abc import Callable, Sequence
from string import ascii_uppercase
from typing import Any, Literal, NamedTuple, TypeVar, cast

from games.api.text import Text, who, with_notes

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
    note: Text = ""  # what words say of a card in play, in the place of its badge

    @property
    def words(self) -> Text:
        if self.state == "in play":
            return with_notes(self.label, self.note)
        return with_notes(f"{self.label} [{self.badge}]", "" if self.state == "up" else self.state)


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
    hold_up: Text = ""  # why the next card must wait
    puppet: str = ""  # through which the vandal acted

    @property
    def needs(self) -> Rung | None:
        return self.rungs[self.height] if self.height < len(self.rungs) else None

    @property
    def words(self) -> Text:
        partner = "" if self.partner is None else f"with {who(self.partner)}"
        vandal = "" if self.vandal is None else f"vandalized by {who(self.vandal)}"
        vandal += self.puppet and f"'s {self.puppet}"
        top = self.rungs[self.height - 1].name
        return with_notes(self.name, f"{top} {self.worth}", partner, vandal, self.hold_up)


class Row(NamedTuple):
    """One player. This is the only description of them: scores, words and pictures come of it."""

    seat: int
    name: Text
    score: int = 0
    unit: str = ""  # of the score, as in "cred" or "points"
    share: float | None = None  # of a full bar
    notes: Sequence[Tag] = ()  # short enough for a picture, and the most important first
    tiles: Sequence[Tile] = ()
    ladders: Sequence[Ladder] = ()
    details: Sequence[Text] = ()  # for words alone
    active: bool = False
    out: str = ""  # a word for how they went out, if they have
    piece: str = ""  # the letter that stands for them on the track
    square: int = 0

    @property
    def standing(self) -> Text:
        """Their score, and their square if they have one."""
        square = f", on {self.square}" if self.piece else ""
        return self.out or f"{self.score} {self.unit}".strip() + square

    @property
    def facts(self) -> list[Tag]:
        """All else that is known of them, in words."""
        placed = [tile.words for tile in self.tiles if tile.state != "in play"]
        in_play = [tile.words for tile in self.tiles if tile.state == "in play"]
        return [
            *([Tag(", ".join(placed), "good")] if placed else []),
            *([Tag(f"in play: {', '.join(in_play)}", "special")] if in_play else []),
            *(Tag(each.words, "good" if each.vandal is None else "bad") for each in self.ladders),
            *self.notes,
            *(Tag(detail, "spent") for detail in self.details),
        ]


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
    round: int
    heading: Text
    rows: Sequence[Row]
    goal: int = 0  # the score that wins, if one does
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
_S = TypeVar("_S", bound=tuple[Any, ...])


def reworded(scene: _S, change: Callable[[Text], Text]) -> _S:
    """A copy in which all the text has been changed, as when seats are given their names."""

    def copy(part: Any) -> Any:
        if isinstance(part, str):
            return change(part)
        if isinstance(part, list | tuple):
            return getattr(part, "_make", tuple)(map(copy, part))
        return part

    return cast(_S, copy(scene))
