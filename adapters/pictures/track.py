"""A race: a road that winds out and back through each zone, and the pieces on it."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby, pairwise

from PIL import Image

from adapters.palette import FAINT, INK, SCREEN, WHITE, seat_colour
from adapters.pictures.canvas import WIDTH, Box, Canvas, mixed
from adapters.pictures.lettering import SMALL
from adapters.pictures.tokens import draw_shape, draw_token
from games.api.scene import Cover, Hop, Lane, Layout, Row, Tag

Point = tuple[int, int]

_BAND, _LAST_BAND = 156, 100  # the height of a zone, and of the finish
_STOP = Box(8, 14, 126, 76)  # a zone's first square, within its band
_OUT, _BACK, _TURN = 56, 112, 640  # the road's two heights in a band, and where it bends
_ROAD, _ICON, _PIECE, _CROWDED = 24, 18, 21, 17  # radii
_ZONES = ("#3f63c8", "#1c8a5e", "#a8641f", "#8746b8")
_FINISH = "#c4202f"
_SETBACK, _ON_SETBACK = "#2a1218", "#ff9c94"
_TURNED = str.maketrans("«»", "»«")


def draw_track(layout: Layout) -> Canvas:
    board, centres = _board(tuple(layout.track), tuple(layout.icons), layout.finish)
    canvas = Canvas(board.copy())
    if hop := layout.last_move:
        _trail(canvas, hop.seat, centres[hop.start], centres[hop.end])
        _caption(canvas, hop)
    runners = sorted((row for row in layout.rows if row.piece), key=lambda r: (r.square, r.seat))
    for square, here in groupby(runners, lambda row: row.square):
        _pieces(canvas, centres[square], list(here))
    return canvas


@lru_cache(maxsize=4)
def _board(
    lanes: tuple[Lane, ...], icons: tuple[tuple[str, Cover], ...], finish: Cover | None
) -> tuple[Image.Image, list[Point]]:
    """All that never moves, and the centre of each square."""
    bottom = len(lanes) * _BAND
    canvas = Canvas.blank(bottom + _LAST_BAND)
    colours = [_ZONES[number % len(_ZONES)] for number in range(len(lanes))]
    for number, colour in enumerate([*colours, _FINISH]):
        canvas.box(Box(0, number * _BAND, WIDTH, _BAND), mixed(colour, 0.24))
    centres: list[Point] = []
    for number, lane in enumerate(lanes):
        top = number * _BAND
        # The very last square is the finish, in a band of its own.
        signs = lane.squares[1 : -1 if number == len(lanes) - 1 else None]
        spots = _pave(canvas, top, len(signs), colours[number])
        for square, (spot, sign) in enumerate(zip(spots, signs, strict=True), len(centres) + 1):
            leftwards = spot[1] > top + _BACK - _ROAD
            _square(canvas, spot, sign, dict(icons).get(sign.text), leftwards=leftwards)
            _number(canvas, spot, square, top)
        centres += [_stop(canvas, top, Cover(lane.name, lane.art), len(centres)), *spots]
    centres.append(_stop(canvas, bottom, finish or Cover("finish", ""), len(centres)))
    _key(canvas, bottom, [cover for _, cover in icons])
    return canvas.image, centres


def _road(top: int) -> list[tuple[float, float]]:
    """The points along a zone's road, from its second square to its last."""
    radius = (_BACK - _OUT) / 2

    def sway(x: int) -> float:
        return top + 4 * (math.cos((_TURN - x) / 44) - 1)

    angles = (math.pi * step / 40 for step in range(40))
    return [
        *((x, _OUT + sway(x)) for x in range(_STOP.right + 30, _TURN, 3)),
        *((_TURN + radius * math.sin(a), top + _OUT + radius * (1 - math.cos(a))) for a in angles),
        *((x, _BACK + sway(x)) for x in range(_TURN, _STOP.centre[0], -3)),
    ]


def _pave(canvas: Canvas, top: int, squares: int, colour: str) -> list[Point]:
    """Lay one zone's road, and rule it into squares. Returns their centres."""
    road = _road(top)
    (start_x, start_y), (end_x, end_y) = road[0], road[-1]
    way_in = [(x, start_y) for x in range(_STOP.right - 10, round(start_x), 3)]
    way_out = [(end_x, y) for y in range(round(end_y), top + _BAND + _ROAD, 3)]
    for radius, ink in ((_ROAD + 3, SCREEN), (_ROAD, colour)):
        for x, y in (*way_in, *road, *way_out):
            canvas.disc(round(x), round(y), radius, ink)
    # A road's points are about equally far apart, so they are picked by their number.
    pitch = (len(road) - 1) / (squares - 1)
    for number in range(squares - 1):
        index = round((number + 0.5) * pitch)
        (x0, y0), (x, y), (x1, y1) = road[index - 1 : index + 2]
        scale = (_ROAD + 1) / math.hypot(x1 - x0, y1 - y0)
        across, down = (y0 - y1) * scale, (x1 - x0) * scale
        canvas.line([(x - across, y - down), (x + across, y + down)], SCREEN, 3)
    return [(round(x), round(y)) for x, y in (road[round(n * pitch)] for n in range(squares))]


def _square(canvas: Canvas, spot: Point, sign: Tag, icon: Cover | None, *, leftwards: bool) -> None:
    box = Box(*spot, 0, 0).inset(-_ICON)  # not round, or it would look like a piece
    if icon and canvas.art(box, icon.art, 6):
        return
    if setback := sign.text.startswith("«"):
        canvas.box(box, _SETBACK, 6)
    # An arrow points the way that the piece would go.
    text = sign.text.translate(_TURNED) if leftwards else sign.text
    canvas.text(*spot, text, SMALL, _ON_SETBACK if setback else WHITE, "centre")


def _number(canvas: Canvas, spot: Point, square: int, top: int) -> None:
    """Write a square's number beside the road, on the outside of the bend."""
    x, y = spot
    across, down = max(0, x - _TURN), y - (top + (_OUT + _BACK) // 2)
    scale = (_ROAD + 13) / math.hypot(across, down)
    canvas.text(round(x + across * scale), round(y + down * scale), str(square), 20, INK, "centre")


def _stop(canvas: Canvas, top: int, cover: Cover, square: int) -> Point:
    box = _STOP._replace(y=top + _STOP.y)
    canvas.box(box.inset(-2), INK, 12)
    canvas.art(box, cover.art, 10)
    canvas.box(Box(box.x - 2, box.bottom - 24, box.across + 4, 26), INK, 10)
    canvas.text(box.centre[0], box.bottom - 11, cover.title.upper(), 22, SCREEN, "centre")
    corner = Box(box.x - 2, box.y - 2, 38, 28)
    canvas.box(corner, INK, 10)
    canvas.text(*corner.centre, str(square), SMALL, SCREEN, "centre")
    return box.centre[0], box.y + 30


def _key(canvas: Canvas, top: int, icons: Sequence[Cover]) -> None:
    x, middle = _STOP.right + 36, top + 72
    entries = [(Tag("«1"), None, "back"), *((Tag(""), c, f"{c.title} card") for c in icons)]
    for sign, icon, words in entries:
        _square(canvas, (x, middle), sign, icon, leftwards=False)
        x += canvas.text(x + _ICON + 4, middle, words, 22) + 2 * _ICON + 14


def _caption(canvas: Canvas, hop: Hop) -> None:
    x, middle = _STOP.right + 18, canvas.image.height - _LAST_BAND + 28
    x += canvas.text(x, middle, "Last move", SMALL, mixed(FAINT, 0.5, WHITE))
    draw_token(canvas, x + 26, middle, hop.seat, 16)
    canvas.text(x + 52, middle, f"{hop.start} to {hop.end}", 30, WHITE)


def _pieces(canvas: Canvas, centre: Point, here: Sequence[Row]) -> None:
    """Draw the pieces on one square. Several are smaller, and stand in a ring."""
    radius, ring = _PIECE + 4 * here[0].active, 0.0
    if len(here) > 1:
        radius, ring = _CROWDED, (_CROWDED + 1) / math.sin(math.pi / len(here))
    edge = round(ring) + radius + 5
    x, y = min(max(centre[0], edge), WIDTH - edge), max(centre[1], edge)
    angles = (2 * math.pi * number / len(here) for number in range(len(here)))
    spots = [(round(x + ring * math.sin(a)), round(y - ring * math.cos(a))) for a in angles]
    for rim, colour in ((7, SCREEN), (5, WHITE)):
        for row, spot in zip(here, spots, strict=True):
            draw_shape(canvas, *spot, row.seat, radius + rim, colour)
    for row, spot in zip(here, spots, strict=True):
        draw_token(canvas, *spot, row.seat, radius)


def _trail(canvas: Canvas, seat: int, start: Point, end: Point) -> None:
    """An empty shape where the piece stood, and an arc to where it is."""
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
