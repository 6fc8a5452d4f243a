"""The games on offer, side by side."""

from adapters.palette import WHITE
from adapters.pictures.canvas import GAP, PANEL, WIDTH, Box, Canvas
from adapters.pictures.illustrations import height_for
from adapters.pictures.lettering import SMALL, size_to_fit, wrapped
from games.api.scene import Shelf

_CAPTION = 64


def draw_shelf(shelf: Shelf) -> Canvas:
    across = (WIDTH - GAP) // len(shelf.covers) - GAP
    down, room = height_for(across), across - 2 * GAP
    canvas = Canvas.blank(down + _CAPTION + 2 * GAP)
    for index, (title, art) in enumerate(shelf.covers):
        box = Box(GAP + index * (across + GAP), GAP, across, down + _CAPTION)
        canvas.box(box, PANEL, 12)
        canvas.art(box._replace(down=down), art, 12)
        size = size_to_fit(title, room, 34, SMALL)
        lines = wrapped(title, size, room)[:2]
        top = box.bottom - _CAPTION // 2 - (len(lines) - 1) * (size + 2) // 2
        for number, line in enumerate(lines):
            canvas.text(box.centre[0], top + number * (size + 2), line, size, WHITE, "centre")
    return canvas
