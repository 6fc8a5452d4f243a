"""The end of a game: the trophy, who won it, and every place."""

from random import Random

from adapters.palette import FAINT, SCREEN, TONES, WHITE, seat_colour
from adapters.pictures.canvas import GAP, PANEL, RAISED, WIDTH, Box, Canvas, mixed
from adapters.pictures.illustrations import height_for
from adapters.pictures.lettering import SMALL, elided, size_to_fit
from adapters.pictures.tokens import draw_token
from games.api.scene import Finisher, Podium
from games.api.text import ordinal

_TROPHY = Box(2 * GAP, 2 * GAP, 312, height_for(312))
_BANNER = Box(GAP, GAP, WIDTH - 2 * GAP, _TROPHY.down + 2 * GAP)
_MEDALS = {1: "#ffd23f", 2: "#d5dbe6", 3: "#e0a068"}
_MOST_NAMED = 3
_TALLEST_LINE = 68


def draw_podium(podium: Podium) -> Canvas:
    top = _BANNER.bottom + GAP
    pitch = min(_TALLEST_LINE, (WIDTH - top) // len(podium.finishers))
    canvas = Canvas.blank(top + pitch * len(podium.finishers) + 2)
    _banner(canvas, podium)
    for index, finisher in enumerate(podium.finishers):
        _place(canvas, Box(GAP, top + index * pitch, _BANNER.across, pitch - 6), finisher)
    return canvas


def _banner(canvas: Canvas, podium: Podium) -> None:
    canvas.box(_BANNER, "#3b2a78", 16)
    canvas.art(_TROPHY, "trophy", 10)
    left = _TROPHY.right + 2 * GAP
    room = _BANNER.right - 2 * GAP - left
    x, middle = left + room // 2, _BANNER.centre[1]
    _confetti(canvas, left, room)
    names = [winner.name for winner in podium.winners]
    heading = "WINNER" if len(names) == 1 else "SHARED WIN"
    if len(names) > _MOST_NAMED:
        names[_MOST_NAMED - 1 :] = [f"and {len(names) - _MOST_NAMED + 1} more"]
    largest = 76 if len(names) == 1 else 38
    y = middle - len(names) * largest // 2 + 2
    canvas.text(x, y - 6, heading, 34, _MEDALS[1], "centre")
    for index, name in enumerate(names):
        size = size_to_fit(name, room, largest, 34)
        line = y + 18 + index * largest + largest // 2
        canvas.text(x, line, elided(name, size, room), size, WHITE, "centre")


def _confetti(canvas: Canvas, left: int, room: int) -> None:
    chance = Random(1993)  # the same scene must give the same picture
    for index in range(24):
        x, drop = left + room * index // 23, chance.randrange(10, 30)
        y = _BANNER.y + drop if index % 2 else _BANNER.bottom - drop
        draw = chance.choice((canvas.disc, canvas.diamond))
        draw(x, y, chance.randrange(4, 8), seat_colour(chance.randrange(7)))


def _place(canvas: Canvas, box: Box, finisher: Finisher) -> None:
    middle, right = box.centre[1], box.right - 14
    size = min(36, box.down - 12)
    canvas.box(box, mixed(_MEDALS[1], 0.18, PANEL) if finisher.place == 1 else PANEL, 12)
    medal = box._replace(across=80)
    canvas.box(medal, _MEDALS.get(finisher.place, RAISED), 12)
    ink = SCREEN if finisher.place in _MEDALS else WHITE
    canvas.text(*medal.centre, ordinal(finisher.place), size, ink, "centre")
    draw_token(canvas, medal.right + 32, middle, finisher.seat, size // 2 + 2)
    if finisher.rating:
        before, after = finisher.rating
        tone = TONES["good"] if after > before else TONES["bad"] if after < before else FAINT
        canvas.text(right, middle, f"{after - before:+}", size, tone, "right")
        right -= 88
        right -= canvas.text(right, middle, str(after), size, WHITE, "right") + 14
    left = medal.right + 64
    size = size_to_fit(finisher.name, right - left, size, SMALL)
    canvas.text(left, middle, elided(finisher.name, size, right - left), size, WHITE)
