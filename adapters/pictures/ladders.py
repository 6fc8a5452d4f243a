"""Something built card by card: how far it has got, and what it needs next."""

from adapters.palette import FAINT, SCREEN, WHITE
from adapters.pictures.canvas import RAISED, Box, Canvas, mixed, pill_width
from adapters.pictures.lettering import SMALL, elided
from adapters.pictures.tokens import draw_token
from games.api.scene import Ladder

HEIGHT = 70
_PAD, _TOKEN = 7, 14
_ROOMY = 180
_GROUND, SPOILED = "#0b0e16", "#c4202f"


def draw_ladder(canvas: Canvas, box: Box, ladder: Ladder) -> None:
    spoiled = ladder.vandal is not None
    canvas.box(box, SPOILED if spoiled else _GROUND, 8)
    left, right, top = box.x + _PAD, box.right - _PAD, box.y + 18
    room = right - canvas.text(right, top, str(ladder.worth), 26, WHITE, "right") - left - 4
    if spoiled:
        canvas.box(Box(left + room, top, right - left - room + 3, 2), WHITE)
    if ladder.partner is not None:
        room -= 2 * _TOKEN + 4
        draw_token(canvas, left + room + _TOKEN + 2, top, ladder.partner, _TOKEN)
    canvas.text(left, top, elided(ladder.name, SMALL, room), SMALL, WHITE)
    strip = Box(left, box.bottom - 35, right - left, 30)
    _steps(canvas, strip._replace(across=strip.across - _next(canvas, strip, ladder) - 4), ladder)


def _next(canvas: Canvas, strip: Box, ladder: Ladder) -> int:
    """What must happen next, at the right of the strip. Returns how wide it is."""
    middle = strip.centre[1]
    if ladder.vandal is not None:
        draw_token(canvas, strip.right - _TOKEN, middle, ladder.vandal, _TOKEN)
        x = strip.right - 2 * _TOKEN - 4
        return strip.right - x + canvas.text(x, middle, "vandal", SMALL, WHITE, "right")
    if ladder.needs is None:
        return 0
    name, colour = ladder.needs
    x = strip.right - pill_width(name)
    canvas.pill(x, middle, name, *((RAISED, colour) if ladder.hold_up else (colour, SCREEN)))
    word = "wait" if ladder.hold_up else "next" if strip.across > _ROOMY else "»"
    return strip.right - x + 4 + canvas.text(x - 4, middle, word, SMALL, FAINT, "right")


def _steps(canvas: Canvas, strip: Box, ladder: Ladder) -> None:
    count = len(ladder.rungs)
    pitch = min(strip.across // count, 18)
    to_come = RAISED if ladder.vandal is None else mixed(SPOILED, 0.55)
    for index, rung in enumerate(ladder.rungs):
        down = 11 + (strip.down - 11) * index // (count - 1)
        step = Box(strip.x + index * pitch, strip.bottom - down, pitch - 2, down)
        canvas.box(step, rung.colour if index < ladder.height else to_come)
