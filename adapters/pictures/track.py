"""A race: a road that winds out and back through each zone, and the pieces on it."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby, pairwise

from PIL import Image

from adapters.palette import FAINT, INK, SCREEN, TONES, WHITE, seat_colour
from adapters.pictures.canvas import WIDTH, Box, Canvas, mixed
from adapters.pictures.lettering import SMALL
from adapters.pictures.tokens import draw_shape, draw_token
from games.api.scene import Cover, Hop, Lane, Layout, Row, Tag

Point = tuple[int, int]

_BAND, _LAST_BAND = 146, 100  # the height of a zone, and of the finish
_STOP = Box(8, 6, 126, 84)  # a zone's first square, within its band
_OUT, _BACK, _TURN = 42, 114, 650  # the road's two heights in a band, and where it bends
_ROAD, _SQUARE, _PIECE = 28, 22, 22  # radii
_GROUNDS = ("#2c3f7c", "#1f6a54", "#6b4a2b", "#5d2f7e")
_FINISH_GROUND, _TARMAC = "#561620", "#171b28"


def draw_track(layout: Layout) -> Canvas:
    board, centres = _board(tuple(layout.track), tuple(layout.icons), layout.finish)
    canvas = Canvas(board.copy())
    places = _places(layout.rows, centres)
    if hop := layout.last_move:
        _trail(canvas, hop.seat, centres[hop.start], centres[hop.end])
        _caption(canvas, hop)
    for row, (x, y) in sorted(places, key=lambda place: place[0].active):
        if row.active:
            draw_shape(canvas, x, y, row.seat, _PIECE + 9, SCREEN)
            draw_shape(canvas, x, y, row.seat, _PIECE + 7, WHITE)
        draw_token(canvas, x, y, row.seat, _PIECE)
    return canvas


@lru_cache(maxsize=4)
def _board(
    lanes: tuple[Lane, ...], icons: tuple[tuple[str, Cover], ...], finish: Cover | None
) -> tuple[Image.Image, list[Point]]:
    """All that never moves, and the centre of each square."""
    bottom = len(lanes) * _BAND
    canvas = Canvas.blank(bottom + _LAST_BAND)
    grounds = [_GROUNDS[number % len(_GROUNDS)] for number in range(len(lanes))]
    for number, ground in enumerate([*grounds, _FINISH_GROUND]):
        canvas.box(Box(0, number * _BAND, WIDTH, _BAND), ground)
    centres: list[Point] = []
    for number, lane in enumerate(lanes):
        top = number * _BAND
        # The very last square is the finish, in a band of its own.
        signs = lane.squares[1 : -1 if number == len(lanes) - 1 else None]
        road = _road(top)
        _pave(canvas, road, top, grounds[number])
        spots = _spaced(road, len(signs))
        for spot, sign in zip(spots, signs, strict=True):
            _square(canvas, spot, sign, dict(icons).get(sign.text), grounds[number])
        centres += [_stop(canvas, top, Cover(lane.name, lane.art)), *spots]
    centres.append(_stop(canvas, bottom, finish or Cover("finish", "")))
    _key(canvas, bottom, [cover for _, cover in icons])
    return canvas.image, centres


def _road(top: int) -> list[tuple[float, float]]:
    """Points along it, from a zone's second square to its last."""
    radius = (_BACK - _OUT) / 2

    def sway(x: int) -> float:
        return top + 5 * math.sin((_TURN - x) / 46)

    angles = (math.pi * step / 40 for step in range(40))
    return [
        *((x, _OUT + sway(x)) for x in range(_STOP.right + 32, _TURN, 3)),
        *((_TURN + radius * math.sin(a), top + _OUT + radius * (1 - math.cos(a))) for a in angles),
        *((x, _BACK + sway(x)) for x in range(_TURN, _STOP.centre[0], -3)),
    ]


def _spaced(road: Sequence[tuple[float, float]], count: int) -> list[Point]:
    """Points are about equally far apart along a road, so they are picked by their number."""
    picked = (road[round(n * (len(road) - 1) / max(1, count - 1))] for n in range(count))
    return [(round(x), round(y)) for x, y in picked]


def _pave(canvas: Canvas, road: Sequence[tuple[float, float]], top: int, ground: str) -> None:
    (start_x, start_y), (end_x, end_y) = road[0], road[-1]
    way_in = [(x, start_y) for x in range(_STOP.right - 10, round(start_x), 3)]
    way_out = [(end_x, y) for y in range(round(end_y), top + _BAND + _ROAD, 3)]
    for radius, colour in ((_ROAD + 2, mixed(WHITE, 0.35, ground)), (_ROAD, _TARMAC)):
        for x, y in (*way_in, *road, *way_out):
            canvas.disc(round(x), round(y), radius, colour)


def _square(canvas: Canvas, spot: Point, sign: Tag, icon: Cover | None, ground: str) -> None:
    box = Box(spot[0] - _SQUARE, spot[1] - _SQUARE, 2 * _SQUARE, 2 * _SQUARE)
    if icon and canvas.art(box, icon.art, 8):
        return
    canvas.box(box, "#77232e" if sign.tone == "bad" else mixed(ground, 0.9), 8)
    colour = TONES["good"] if sign.tone == "good" else INK
    canvas.text(*spot, sign.text, SMALL, mixed(colour, 0.6, WHITE), "centre")


def _stop(canvas: Canvas, top: int, cover: Cover) -> Point:
    box = _STOP._replace(y=top + _STOP.y)
    canvas.box(box.inset(-2), INK, 12)
    canvas.art(box, cover.art, 10)
    canvas.box(Box(box.x - 2, box.bottom - 24, box.across + 4, 26), INK, 10)
    canvas.text(box.centre[0], box.bottom - 11, cover.title.upper(), 22, SCREEN, "centre")
    return box.centre[0], box.y + 30


def _key(canvas: Canvas, top: int, icons: Sequence[Cover]) -> None:
    x, middle = _STOP.right + 22, top + 72
    for title, art in icons:
        canvas.art(Box(x, middle - 17, 34, 34), art, 6)
        x += canvas.text(x + 40, middle, f"{title} card", SMALL) + 62


def _caption(canvas: Canvas, hop: Hop) -> None:
    x, middle = _STOP.right + 22, canvas.image.height - _LAST_BAND + 28
    x += canvas.text(x, middle, "Last move", SMALL, mixed(FAINT, 0.5, WHITE))
    draw_token(canvas, x + 26, middle, hop.seat, 16)
    canvas.text(x + 52, middle, f"{hop.start} to {hop.end}", 30, WHITE)


def _places(rows: Sequence[Row], centres: Sequence[Point]) -> list[tuple[Row, Point]]:
    """Pieces on one square are fanned out, so that each letter shows."""
    runners = sorted((row for row in rows if row.piece), key=lambda row: (row.square, row.seat))
    places = []
    for square, group in groupby(runners, lambda row: row.square):
        here, (x, y) = list(group), centres[square]
        lines = 1 if len(here) <= 3 else 2
        columns, pitch = -(-len(here) // lines), 36
        span, edge = (columns - 1) * pitch, _PIECE + 8
        left = min(max(x - span // 2, edge), WIDTH - edge - span)
        top = max(y - (lines - 1) * pitch // 2, edge)
        for index, row in enumerate(here):
            line, column = divmod(index, columns)
            places.append((row, (left + column * pitch, top + line * pitch)))
    return places


def _trail(canvas: Canvas, seat: int, start: Point, end: Point) -> None:
    """An empty shape where the piece stood, and an arc of dots to where it is."""
    colour, (x, y) = seat_colour(seat), start
    across, down = end[0] - x, end[1] - y
    length = math.hypot(across, down)
    bow = 34 if min(y, end[1]) > 60 else -34  # upwards, if the picture has room
    count = max(6, round(length / 15))
    arc = [
        (round(x + across * t), round(y + down * t - bow * 4 * t * (1 - t)))
        for t in (n / count for n in range(count + 1))
    ]
    for weight, ink in ((7, SCREEN), (4, colour)):
        for (x0, y0), (x1, y1) in pairwise(arc):
            for step in range(5):
                canvas.disc(x0 + (x1 - x0) * step // 5, y0 + (y1 - y0) * step // 5, weight, ink)
    for radius, ink in ((18, SCREEN), (16, colour), (10, SCREEN)):
        draw_shape(canvas, x, y, seat, radius, ink)
