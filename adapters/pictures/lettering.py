"""Text in Roboto Condensed, and in GNU Unifont for the scripts and signs that Roboto lacks."""

import re
import unicodedata
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path

from arabic_reshaper import reshape
from bidi import get_display
from PIL import Image, ImageDraw, ImageFont

SMALL = 24  # 10 pixels on a phone
_ROBOTO, _UNIFONT, _UNIFONT_UPPER = "RobotoCondensed-Bold.ttf", "unifont.otf", "unifont_upper.otf"
_LAST_BASIC = "\uffff"  # the planes above this, with the emoji, are a font of their own
_CAPITAL = 0.71  # the height of one, as a share of the size
# The vowel marks of scripts that read from the right. Unifont draws them on the next letter.
_MARKS = "".join(c for c in map(chr, range(0x590, 0x900)) if unicodedata.category(c) == "Mn")


@lru_cache(maxsize=8192)
def width(text: str, size: int) -> int:
    return round(sum(_font(name, size).getlength(run) for name, run in _runs(text)))


@lru_cache(maxsize=2048)
def stencil(text: str, size: int) -> Image.Image:
    """One line, to paint a colour through. Its capitals are centred on its height."""
    image, x = Image.new("L", (width(text, size) + 2, size * 3 // 2)), 0.0
    baseline = round((image.height + size * _CAPITAL) / 2)
    for name, run in _runs(text):
        font = _font(name, size)
        weight = 0 if name == _ROBOTO else size / 80  # Unifont's strokes are thin
        ImageDraw.Draw(image).text((x, baseline), run, 255, font, "ls", stroke_width=weight)
        x += font.getlength(run)
    return image


def size_to_fit(text: str, room: int, largest: int, smallest: int = SMALL) -> int:
    sizes = range(largest, smallest, -2)
    return next((size for size in sizes if width(text, size) <= room), smallest)


@lru_cache(maxsize=2048)
def elided(text: str, size: int, room: int) -> str:
    if width(text, size) <= room:
        return text
    return _start_of(text, size, room - width("…", size)).rstrip() + "…"


def wrapped(text: str, size: int, room: int) -> list[str]:
    """Lines that break between words, or inside a word that is too long for any."""
    lines: list[str] = []
    for word in text.split():
        if lines and width(f"{lines[-1]} {word}", size) <= room:
            lines[-1] += f" {word}"
            continue
        while word:
            lines.append(_start_of(word, size, room) or word[0])
            word = word[len(lines[-1]) :]
    return lines


def _start_of(text: str, size: int, room: int) -> str:
    while text and width(text, size) > room:
        text = text[:-1]
    return text


def _runs(text: str) -> list[tuple[str, str]]:
    """The text in pieces, from left to right, each with the name of its font."""
    joined = reshape(text.replace("\N{ZERO WIDTH JOINER}", ""))  # which can make `reshape` raise
    ordered = re.sub(f"(.)([{_MARKS}]+)", r"\2\1", get_display(joined))
    return [(name, "".join(run)) for name, run in groupby(filter(_is_drawn, ordered), _font_for)]


def _is_drawn(character: str) -> bool:
    """Whether to draw a character. Unifont would show joiners and variation selectors as boxes."""
    return unicodedata.category(character) != "Cf" and not "\ufe00" <= character <= "\ufe0f"


@lru_cache(maxsize=4096)
def _font_for(character: str) -> str:
    if character > _LAST_BASIC:
        return _UNIFONT_UPPER
    # Pillow cannot say which glyphs a font has, but it draws all the missing ones alike.
    roboto = _font(_ROBOTO, SMALL)
    drawn, missing = (bytes(roboto.getmask(each)) for each in (character, _LAST_BASIC))
    return _ROBOTO if character.isascii() or drawn != missing else _UNIFONT


@cache
def _font(name: str, size: int) -> ImageFont.FreeTypeFont:
    engine = ImageFont.Layout.BASIC  # where FriBiDi is installed, the other would reorder it again
    return ImageFont.truetype(Path(__file__).with_name("fonts") / name, size, layout_engine=engine)
