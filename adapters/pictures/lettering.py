"""Text in GNU Unifont: a terminal's 8 by 16 pixels, with a glyph for nearly every script."""

import unicodedata
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

CELL, LINE = 8, 16
_LAST_BASIC = "\uffff"  # the planes above this, with the emoji, are a font of their own


def width(text: str) -> int:
    return round(sum(font.getlength(run) for font, run in _runs(text)))


@lru_cache(maxsize=2048)
def stencil(text: str) -> Image.Image:
    """One line, to paint a colour through."""
    image, x = Image.new("1", (max(1, width(text)), LINE)), 0.0
    for font, run in _runs(text):
        ImageDraw.Draw(image).text((x, 0), run, fill=1, font=font)
        x += font.getlength(run)
    return image


def elided(text: str, room: int) -> str:
    if width(text) <= room:
        return text
    return _start_of(text, room - CELL).rstrip() + "…"


def wrapped(text: str, room: int) -> list[str]:
    """Lines that break between words, or inside a word that is too long for any."""
    lines: list[str] = []
    for word in text.split():
        if lines and width(f"{lines[-1]} {word}") <= room:
            lines[-1] += f" {word}"
            continue
        while word:
            lines.append(_start_of(word, room) or word[0])
            word = word[len(lines[-1]) :]
    return lines


def _start_of(text: str, room: int) -> str:
    while text and width(text) > room:
        text = text[:-1]
    return text


def _runs(text: str) -> list[tuple[ImageFont.FreeTypeFont, str]]:
    runs = groupby(filter(_is_drawn, text), key=lambda character: character > _LAST_BASIC)
    return [(_font("unifont_upper" if upper else "unifont"), "".join(run)) for upper, run in runs]


def _is_drawn(character: str) -> bool:
    """Unifont shows joiners and variation selectors as boxes."""
    return unicodedata.category(character) != "Cf" and not "\ufe00" <= character <= "\ufe0f"


@cache
def _font(name: str) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(Path(__file__).with_name("fonts") / f"{name}.otf", LINE)
