"""A player's cards, as large as will fit, under any ladders of theirs."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from adapters.palette import FAINT, SCREEN, TONES, WHITE
from adapters.pictures import ladders
from adapters.pictures.canvas import GAP, PANEL, PAPER, WIDTH, Box, Canvas, mixed, pill_width
from adapters.pictures.cards import colour_of, draw_art
from adapters.pictures.illustrations import height_for
from adapters.pictures.lettering import SMALL, size_to_fit, width, wrapped
from games.api.scene import Cards, Face, Ladder

_EDGE, _LINE = 4, 26
_SMALLEST = 20  # for a title with one long word
_COMFORTABLE = 560


class _Words(NamedTuple):
    size: int  # of the title
    title: list[str]
    rules: list[str]


class _Shelf(NamedTuple):
    """One line of cards."""

    faces: Sequence[Face]
    words: list[_Words]
    across: int  # each card
    art_down: int

    @property
    def down(self) -> int:
        lines = max(len(words.title) + len(words.rules) for words in self.words)
        return self.art_down + lines * _LINE + 6 * _EDGE


def draw_hand(hand: Cards) -> Canvas:
    places = _ladder_places(hand.ladders)
    y = places[-1].bottom + 2 * GAP if places else GAP
    shelves = _arranged(hand.faces, y)
    canvas = Canvas.blank(y + _height(shelves))
    if places:
        canvas.box(Box(0, 0, WIDTH, y - GAP), PANEL)
    for place, ladder in zip(places, hand.ladders, strict=True):
        ladders.draw_ladder(canvas, place, ladder)
    for shelf in shelves:
        x = (WIDTH + GAP - len(shelf.faces) * (shelf.across + GAP)) // 2
        for face, words in zip(shelf.faces, shelf.words, strict=True):
            _card(canvas, Box(x, y, shelf.across, shelf.down), shelf.art_down, face, words)
            x += shelf.across + GAP
        y += shelf.down + GAP
    return canvas


def _ladder_places(own: Sequence[Ladder]) -> list[Box]:
    columns = 4 if len(own) > 6 else 3
    pitch = (WIDTH - GAP) // columns
    cells = (divmod(index, columns) for index in range(len(own)))
    return [
        Box(GAP + column * pitch, GAP + line * (ladders.HEIGHT + GAP), pitch - GAP, ladders.HEIGHT)
        for line, column in cells
    ]


def _arranged(faces: Sequence[Face], top: int) -> list[_Shelf]:
    """Arrange cards in more columns until the picture is low enough, and then crop the art."""
    longest = max((width(w, _SMALLEST) for face in faces for w in face.title.split()), default=0)
    for columns in (3, 4, 5, 6):
        shelves = _shelves(faces, columns)
        if top + _height(shelves) <= _COMFORTABLE:
            return shelves
        if longest > _across(columns + 1) - 2 * _EDGE:
            break
    if top + _height(shelves) <= WIDTH:
        return shelves
    return [shelf._replace(art_down=shelf.art_down * 2 // 3) for shelf in shelves]


def _across(columns: int) -> int:
    return (WIDTH - GAP) // columns - GAP


def _shelves(faces: Sequence[Face], columns: int) -> list[_Shelf]:
    across = _across(columns)
    room = across - 2 * _EDGE
    count = ceil(len(faces) / columns)
    ends = [ceil(len(faces) * number / count) for number in range(1, count + 1)]
    lines = (faces[first:end] for first, end in pairwise([0, *ends]))  # of about equal length
    return [
        _Shelf(line, [_words(face, room) for face in line], across, height_for(room))
        for line in lines
    ]


def _words(face: Face, room: int) -> _Words:
    size = min(size_to_fit(word, room, SMALL, _SMALLEST) for word in face.title.split())
    return _Words(size, wrapped(face.title, size, room), wrapped(face.rules, SMALL, room - _EDGE))


def _height(shelves: Sequence[_Shelf]) -> int:
    return sum(shelf.down + GAP for shelf in shelves)


def _card(canvas: Canvas, box: Box, art_down: int, face: Face, words: _Words) -> None:
    frame, paper, ink = colour_of(face), PAPER, SCREEN
    if face.dimmed:
        frame, paper, ink = mixed(frame, 0.25), SCREEN, mixed(WHITE, 0.66)
    canvas.box(box, frame, 12)
    art, x = box.inset(_EDGE)._replace(down=art_down), box.centre[0]
    draw_art(canvas, art, face, 9)
    y = art.bottom + _EDGE
    for line in words.title:
        canvas.text(x, y + _LINE // 2, line, words.size, ink, "centre")
        y += _LINE
    if words.rules:
        slip = Box(art.x, y + 2, art.across, box.bottom - _EDGE - y - 2)
        canvas.box(slip, paper, 9)
        y = slip.centre[1] - len(words.rules) * _LINE // 2
        for line in words.rules:
            canvas.text(x, y + _LINE // 2 - 1, line, SMALL, ink, "centre")
            y += _LINE
    _badges(canvas, art, face)


def _badges(canvas: Canvas, art: Box, face: Face) -> None:
    ink, size = FAINT if face.dimmed else WHITE, 32 if art.across > 150 else 26
    if face.look.badge:
        canvas.pill(art.x - 1, art.y + size // 2 + 2, face.look.badge, SCREEN, ink, size)
    if face.copies > 1:
        copies = f"\N{MULTIPLICATION SIGN}{face.copies}"
        canvas.pill(art.right + 1 - pill_width(copies), art.y + 14, copies, ink, SCREEN)
    if face.ribbon:
        ribbon = face.ribbon.upper()
        x = art.centre[0] - pill_width(ribbon) // 2
        canvas.pill(x, art.bottom - 17, ribbon, TONES["hot"], SCREEN)
