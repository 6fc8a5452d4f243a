"""One card, and a hand of them."""

from adapters.palette import FAINT, SCREEN, TONES, WHITE
from adapters.pictures.canvas import WIDTH, Canvas, dimmed
from adapters.pictures.lettering import LINE, width, wrapped
from games.api.scene import Cards, Face

_PAPER, _PRINT = "#f4efdf", "#1c1c24"
_ACROSS, _GAP, _PAD = 3, 5, 4
_EMBLEM_ZOOM = 5


def draw_card(canvas: Canvas, face: Face) -> None:
    colour, side = TONES[face.emblem.tone], _EMBLEM_ZOOM * LINE + 4 * _PAD
    canvas.box(0, 0, side, side, dimmed(colour), colour)
    x = (side - _EMBLEM_ZOOM * width(face.emblem.text)) // 2
    canvas.text(x, 2 * _PAD, face.emblem.text, colour, zoom=_EMBLEM_ZOOM)
    x = side + 3 * _PAD
    for line in wrapped(face.title, (WIDTH - x) // 2):
        canvas.text(x, canvas.y, line, WHITE, zoom=2)
        canvas.y += 2 * LINE
    _paragraph(canvas, x, wrapped(face.facts, WIDTH - x), colour)
    canvas.y = max(canvas.y, side) + 2 * _PAD
    rules = wrapped(face.rules, WIDTH - 4 * _PAD)
    canvas.box(0, canvas.y, WIDTH, len(rules) * LINE + 4 * _PAD, _PAPER)
    canvas.y += 2 * _PAD
    _paragraph(canvas, 2 * _PAD, rules, _PRINT)
    canvas.y += 2 * _PAD
    if face.flavour:
        canvas.y += 2 * _PAD
        quoted = [f"> {line}" for line in wrapped(face.flavour, WIDTH - width("> "))]
        _paragraph(canvas, 0, quoted, FAINT)


def draw_hand(canvas: Canvas, hand: Cards) -> None:
    # Cards that say little, and are many, go four to a row.
    across = _ACROSS + all(len(face.rules) < 8 for face in hand.faces)
    side = (WIDTH + _GAP) // across - _GAP
    for first in range(0, len(hand.faces), across):
        faces = hand.faces[first : first + across]
        titles = [wrapped(face.title, side - 2 * _PAD) for face in faces]
        rules = [wrapped(face.rules, side - 2 * _PAD) for face in faces]
        band = LINE + 2
        lines = max(len(title) + len(text) for title, text in zip(titles, rules, strict=True))
        down = band + lines * LINE + 2 * _PAD
        for index, face in enumerate(faces):
            x, y = index * (side + _GAP), canvas.y
            canvas.pen.rounded_rectangle((x, y, x + side - 1, y + down - 1), 4, _PAPER)
            canvas.box(x + 2, y + 2, side - 4, band, TONES[face.emblem.tone])
            canvas.text(x + (side - width(face.emblem.text)) // 2, y + 3, face.emblem.text, SCREEN)
            y += band + _PAD
            for number, line in enumerate([*titles[index], *rules[index]]):
                write = canvas.bold if number < len(titles[index]) else canvas.text
                write(x + _PAD, y + number * LINE, line, _PRINT)
        canvas.y += down + _GAP
    canvas.y -= _GAP


def _paragraph(canvas: Canvas, x: int, lines: list[str], colour: str) -> None:
    for line in lines:
        canvas.text(x, canvas.y, line, colour)
        canvas.y += LINE
