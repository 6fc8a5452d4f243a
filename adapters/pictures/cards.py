"""One large card, and the parts that it shares with the cards of a hand."""

from adapters.palette import SCREEN, TONES, WHITE
from adapters.pictures.canvas import GAP, PAPER, WIDTH, Box, Canvas, mixed, pill_width
from adapters.pictures.illustrations import height_for
from adapters.pictures.lettering import SMALL, elided, size_to_fit, wrapped
from games.api.scene import Face

_MARGIN, _HEADER, _ART = 22, 84, 390
_RULES, _ASIDE = 32, 27  # sizes of text
_ROOM = WIDTH - 2 * _MARGIN


def colour_of(face: Face) -> str:
    return face.look.colour or TONES[face.emblem.tone]


def draw_art(canvas: Canvas, box: Box, face: Face, radius: int) -> None:
    if not canvas.art(box, face.look.art, radius, faded=face.dimmed):
        canvas.box(box, mixed(colour_of(face), 0.2), radius)
        canvas.text(*box.centre, face.emblem.text, box.down * 2 // 3, colour_of(face), "centre")


def draw_card(face: Face) -> Canvas:
    art = Box(_MARGIN, _HEADER, _ART, height_for(_ART))
    if not (face.facts or face.flavour):
        art = art._replace(x=(WIDTH - _ART) // 2)
    beside = WIDTH - _MARGIN - art.right - 16
    facts, flavour = (wrapped(text, _ASIDE, beside) for text in (face.facts, face.flavour))
    rules = wrapped(face.rules, _RULES, _ROOM - 32)
    aside_down = (len(facts) + len(flavour)) * (_ASIDE + 4) + 14
    paper = Box(_MARGIN, art.y + max(art.down, aside_down) + 14, _ROOM, len(rules) * 39 + 28)
    canvas, colour = Canvas.blank(paper.bottom + _MARGIN), colour_of(face)
    canvas.box(Box(0, 0, *canvas.image.size).inset(GAP), colour, 20)
    _header(canvas, face)
    canvas.box(art.inset(-3), SCREEN, 15)
    draw_art(canvas, art, face, 12)
    y = _paragraph(canvas, art.right + 16, art.y, facts, _ASIDE, 4, SCREEN)
    _paragraph(canvas, art.right + 16, y + 14, flavour, _ASIDE, 4, mixed(colour, 0.25))
    canvas.box(paper, PAPER, 12)
    _paragraph(canvas, paper.x + 16, paper.y + 14, rules, _RULES, 7, SCREEN)
    return canvas


def _header(canvas: Canvas, face: Face) -> None:
    middle, room = (_HEADER + GAP) // 2, _ROOM
    if badge := face.look.badge_in_words:
        room -= pill_width(badge, 36) + 12
        canvas.pill(_MARGIN + room + 12, middle, badge, SCREEN, WHITE, 36)
    size = size_to_fit(face.title, room, 52, SMALL)
    canvas.text(_MARGIN + 2, middle, elided(face.title, size, room), size, SCREEN)


def _paragraph(
    canvas: Canvas, x: int, y: int, lines: list[str], size: int, leading: int, colour: str
) -> int:
    """Draw lines one under another, and return where they end."""
    for line in lines:
        canvas.text(x, y + (size + leading) // 2, line, size, colour)
        y += size + leading
    return y
