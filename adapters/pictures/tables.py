"""A card table: a panel for each player, with what they have in play."""

from collections.abc import Sequence
from typing import NamedTuple

from adapters.palette import FAINT, SCREEN, TONES, WHITE, seat_colour
from adapters.pictures import ladders
from adapters.pictures.canvas import GAP, PANEL, RAISED, WIDTH, Box, Canvas, mixed, pill_width
from adapters.pictures.illustrations import height_for
from adapters.pictures.lettering import SMALL, elided, size_to_fit
from adapters.pictures.tokens import draw_token
from games.api.scene import Ladder, Layout, Row, Tag, Tile

_HEADER, _PAD, _BETWEEN = 60, 8, 6
_LABEL = 26  # the height of the words under a tile
_LABELLED = 78  # the narrowest tile that has room for them
_NOTES = 34  # the height of a line of them
_BESIDE_NAME = {1: 340, 2: 98}  # the room for notes, by the columns of panels
_NAME = 30
_FRAMES = {"up": TONES["good"], "down": RAISED, "jammed": "#e02f3e", "in play": TONES["special"]}


class _Plan(NamedTuple):
    """How tightly the table is packed."""

    columns: int  # of panels
    per_line: int  # tiles or ladders
    most_lines: int

    @property
    def panel_across(self) -> int:
        return (WIDTH - GAP) // self.columns - GAP

    @property
    def across(self) -> int:
        return (self.panel_across - 2 * _PAD + _BETWEEN) // self.per_line - _BETWEEN


# The roomiest first.
_TILE_PLANS = (
    _Plan(1, 5, 3),
    _Plan(1, 6, 2),
    _Plan(1, 8, 2),
    _Plan(2, 4, 3),
    _Plan(2, 5, 3),
    _Plan(2, 5, 2),
)
_LADDER_PLANS = (_Plan(1, 3, 4), _Plan(1, 4, 2), _Plan(2, 2, 3), _Plan(2, 2, 2))


def draw_table(layout: Layout) -> Canvas:
    has_ladders = any(row.ladders for row in layout.rows)
    for plan in _LADDER_PLANS if has_ladders else _TILE_PLANS:
        boxes = _panels(layout.rows, plan)
        if boxes[-1].bottom + GAP <= WIDTH:
            break
    canvas = Canvas.blank(boxes[-1].bottom + GAP)
    unit = f"/{layout.goal}" if layout.goal else ""
    for row, box in zip(layout.rows, boxes, strict=True):
        _panel(canvas, box, row._replace(unit=unit or row.unit), plan)
    return canvas


def _things(row: Row) -> Sequence[Tile | Ladder]:
    return (*row.tiles, *row.ladders)


def _notes_need_a_line(row: Row, plan: _Plan) -> bool:
    """Whether a player's notes are too wide to go beside the name."""
    return _notes_width(row.notes) > _BESIDE_NAME[plan.columns]


def _notes_width(notes: Sequence[Tag]) -> int:
    return sum(pill_width(note.text) + 4 for note in notes)


def _line_height(thing: Tile | Ladder, plan: _Plan) -> int:
    if isinstance(thing, Ladder):
        return ladders.HEIGHT
    return height_for(plan.across) + (_LABEL if plan.across >= _LABELLED else 0)


def _panel_height(row: Row, plan: _Plan) -> int:
    down = _HEADER + (_NOTES if _notes_need_a_line(row, plan) else 0)
    if not (things := _things(row)):
        return down if row.share is not None or row.notes else down - 10
    lines = min(-(-len(things) // plan.per_line), plan.most_lines)
    return down + lines * (_line_height(things[0], plan) + _BETWEEN) + 2


def _panels(rows: Sequence[Row], plan: _Plan) -> list[Box]:
    boxes, y, across = [], GAP, plan.panel_across
    for first in range(0, len(rows), plan.columns):
        beside = rows[first : first + plan.columns]
        down = max(_panel_height(row, plan) for row in beside)
        boxes += [Box(GAP + n * (across + GAP), y, across, down) for n in range(len(beside))]
        y += down + GAP
    return boxes


def _panel(canvas: Canvas, box: Box, row: Row, plan: _Plan) -> None:
    colour = seat_colour(row.seat)
    if row.active:
        canvas.box(box.inset(-3), colour, 15)
    canvas.box(box, mixed(PANEL, 0.5) if row.out else PANEL, 12)
    top = box.y + _HEADER
    if _notes_need_a_line(row, plan):
        _header(canvas, box, row, ())
        _note_line(canvas, box.x + _PAD, box.right, top + 14, row.notes)
        top += _NOTES
    else:
        _header(canvas, box, row, row.notes)
    if row.share is not None:
        bar = Box(box.x + _PAD, box.y + _HEADER - 14, box.across - 2 * _PAD, 8)
        canvas.box(bar, RAISED, 4)
        canvas.box(bar._replace(across=round(bar.across * row.share)), colour, 4)
    things, room = _things(row), plan.per_line * plan.most_lines
    for index, thing in enumerate(things[:room]):
        (line, column), down = divmod(index, plan.per_line), _line_height(thing, plan)
        x = box.x + _PAD + column * (plan.across + _BETWEEN)
        place = Box(x, top + line * (down + _BETWEEN), plan.across, down)
        if index == room - 1 and len(things) > room:
            spoiled = any(isinstance(t, Ladder) and t.vandal is not None for t in things[index:])
            canvas.box(place, ladders.SPOILED if spoiled else RAISED, 8)
            canvas.text(*place.centre, f"+{len(things) - index}", _NAME, WHITE, "centre")
        elif isinstance(thing, Ladder):
            ladders.draw_ladder(canvas, place, thing)
        else:
            _tile(canvas, place, thing)


def _header(canvas: Canvas, box: Box, row: Row, notes: Sequence[Tag]) -> None:
    middle, left, right = box.y + 24, box.x + 52, box.right - _PAD - 2
    ink = FAINT if row.out else WHITE
    draw_token(canvas, box.x + 26, middle, row.seat, 17, faded=bool(row.out))
    if row.out:
        right -= canvas.text(right, middle, row.out, SMALL, ink, "right")
    else:
        if box.across > WIDTH // 2:
            right -= canvas.text(right, middle + 5, row.unit, SMALL, FAINT, "right") + 4
        right -= canvas.text(right, middle, str(row.score), 38, ink, "right")
    right -= GAP + _notes_width(notes)
    _note_line(canvas, right + 4, box.right, middle, notes)
    size = size_to_fit(row.name, right - left, _NAME)
    canvas.text(left, middle, elided(row.name, size, right - left), size, ink)


def _note_line(canvas: Canvas, x: int, limit: int, middle: int, notes: Sequence[Tag]) -> None:
    for text, tone in notes:
        if x + pill_width(text) < limit:
            canvas.pill(x, middle, text, mixed(TONES[tone], 0.18, PANEL), TONES[tone])
            x += pill_width(text) + 4


def _tile(canvas: Canvas, box: Box, tile: Tile) -> None:
    stopped, frame = tile.state in ("down", "jammed"), _FRAMES[tile.state]
    canvas.box(box, frame, 8)
    art = box._replace(down=height_for(box.across)).inset(3)
    canvas.art(art, tile.art, 6, faded=stopped)
    if art.bottom + _LABEL <= box.bottom:
        size = size_to_fit(tile.label, art.across, SMALL, 20)
        label, ink = elided(tile.label, size, art.across), WHITE if stopped else SCREEN
        canvas.text(art.centre[0], box.bottom - 16, label, size, ink, "centre")
    if tile.state == "jammed":
        size = size_to_fit("JAM", art.across // 2, 32, 20)
        canvas.pill(
            box.right - pill_width("JAM", size), art.bottom - size // 2, "JAM", frame, WHITE, size
        )
    if tile.badge:
        size = SMALL if box.across >= _LABELLED else 20
        canvas.pill(
            box.x, box.y + size // 2 + 3, tile.badge, frame, WHITE if stopped else SCREEN, size
        )
