"""A table: its heading, its track if it has one, and its players."""

from collections.abc import Sequence

from adapters.palette import FAINT, INK, SCREEN, TONES, WHITE, seat_colour
from adapters.pictures.canvas import WIDTH, Canvas, dimmed
from adapters.pictures.lettering import CELL, LINE, elided, stencil, width, wrapped
from games.api.scene import Layout, Row, Tag

_SQUARES_ACROSS = 12
_SQUARE = 32  # room for four pieces
_PIECE = 15
_BAR = 88
_STEP = LINE + 3
_MOST_TAG_LINES = 4
_FEW = 5  # runners who get a line each


def draw(canvas: Canvas, layout: Layout) -> None:
    for line in wrapped(layout.heading, WIDTH)[:3]:
        canvas.text(0, canvas.y, line)
        canvas.y += LINE
    canvas.y += 4
    if not layout.track:
        for row in layout.rows:
            _player(canvas, row)
        return
    _track(canvas, layout)
    x = LINE
    for tag in layout.key:
        if x + width(tag.text) > WIDTH:
            x, canvas.y = LINE, canvas.y + LINE
        x = canvas.text(x, canvas.y, tag.text, TONES[tag.tone]) + 2 * CELL
    canvas.y += LINE + 6
    _runners(canvas, layout.rows)


def _player(canvas: Canvas, row: Row) -> None:
    y, colour = canvas.y + 2, FAINT if row.out else seat_colour(row.seat)
    canvas.box(0, y, WIDTH, LINE + 2, dimmed(colour, 0.3 if row.active else 0.12))
    score_x = WIDTH - _BAR - CELL - width(row.score)
    canvas.text(0, y + 1, "▶" if row.active else "", WHITE)
    canvas.bold(CELL + 2, y + 1, elided(row.name, score_x - 2 * CELL - 2), colour)
    canvas.text(score_x, y + 1, row.score, FAINT if row.out else WHITE)
    if row.share is not None:
        canvas.box(WIDTH - _BAR - 2, y + 4, _BAR, 10, SCREEN, dimmed(colour, 0.6))
        if filled := round(row.share * _BAR):
            canvas.box(WIDTH - _BAR - 2, y + 4, filled, 10, colour)
    canvas.y = y + _STEP + 1
    for line in _flowed(row.tags, WIDTH - CELL):
        x = CELL
        for text, tone in line:
            canvas.box(x, canvas.y, width(text) + 4, LINE + 1, dimmed(TONES[tone], 0.14))
            x = canvas.text(x + 2, canvas.y, text, TONES[tone]) + 6
        canvas.y += _STEP


def _flowed(tags: Sequence[Tag], room: int) -> list[list[Tag]]:
    """In lines. If there are too many, the last says how many are left out."""
    lines: list[list[Tag]] = []
    used = room
    for text, tone in tags:
        text = elided(text, room - CELL)
        if used + width(text) + CELL > room:
            lines.append([])
            used = 0
        lines[-1].append(Tag(text, tone))
        used += width(text) + CELL
    if len(lines) > _MOST_TAG_LINES:
        left_out = sum(map(len, lines[_MOST_TAG_LINES - 1 :]))
        lines[_MOST_TAG_LINES - 1 :] = [[Tag(f"and {left_out} more", "spent")]]
    return lines


def _track(canvas: Canvas, layout: Layout) -> None:
    number = 0
    for lane in layout.track:
        down = -(-len(lane.squares) // _SQUARES_ACROSS) * _SQUARE
        name = stencil(elided(lane.name, down)).rotate(90, expand=True)
        canvas.pen.bitmap((-2, canvas.y + (down - name.height) // 2), name, INK)
        for index, sign in enumerate(lane.squares):
            line, column = divmod(index, _SQUARES_ACROSS)
            here = [row for row in layout.rows if row.piece and row.square == number]
            _square(canvas, LINE + column * _SQUARE, canvas.y + line * _SQUARE, number, sign, here)
            number += 1
        canvas.y += down + 3


def _square(canvas: Canvas, x: int, y: int, number: int, sign: Tag, here: list[Row]) -> None:
    colour, side = TONES[sign.tone], _SQUARE - 1
    canvas.box(x, y, side, side, dimmed(colour, 0.16))
    if len(here) < 3:
        canvas.text(x + 1, y - 1, str(number), dimmed(INK, 0.55))
    if not here:
        canvas.text(x + (side - width(sign.text)) // 2 + 1, y + _PIECE, sign.text, colour)
    corners = [(0, _PIECE + 1), (_PIECE + 1, _PIECE + 1), (0, 0), (_PIECE + 1, 0)]
    if len(here) > len(corners):
        here = sorted(here, key=lambda row: not row.active)
        canvas.text(x + 1, y - 1, f"+{len(here) - 2}", WHITE)
        corners = corners[:2]
    for row, (right, down) in zip(here, corners, strict=False):
        _piece(canvas, x + right, y + down, row)
    if any(row.active for row in here):
        canvas.pen.rectangle((x - 1, y - 1, x + side, y + side), outline=WHITE)


def _piece(canvas: Canvas, x: int, y: int, row: Row) -> None:
    canvas.pen.rounded_rectangle((x, y, x + _PIECE - 1, y + _PIECE - 1), 3, seat_colour(row.seat))
    canvas.bold(x + 3, y - 1, row.piece, SCREEN)


def _runners(canvas: Canvas, rows: Sequence[Row]) -> None:
    columns = 1 if len(rows) <= _FEW else 2
    across, lines = WIDTH // columns, -(-len(rows) // columns)
    for index, row in enumerate(rows):
        column, line = divmod(index, lines)
        x, y = column * across, canvas.y + line * _STEP
        colour = FAINT if row.out else seat_colour(row.seat)
        if row.active:
            canvas.box(x, y - 1, across - 2, LINE + 2, dimmed(colour, 0.3))
        if row.piece:
            _piece(canvas, x, y + 1, row)
        facts = [row.score]
        if columns == 1 and row.piece:
            facts = [f"on {row.square}", row.score, *(tag.text for tag in row.tags)]
        score = ", ".join(facts)
        score_x = x + across - 6 - width(score)
        name = ("▶" if row.active else "") + row.name
        canvas.bold(x + _PIECE + 4, y, elided(name, score_x - x - _PIECE - 10), colour)
        canvas.text(score_x, y, score, FAINT if row.out else INK)
    canvas.y += lines * _STEP - 2
