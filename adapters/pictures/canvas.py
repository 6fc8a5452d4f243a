"""A picture as it is drawn: smooth shapes, text and art, on a dark ground that suits any theme.

Pillow's own shapes have jagged edges, so ours are painted through small masks, which are kept.
"""

import io
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from PIL import Image, ImageColor, ImageDraw

from adapters.palette import INK, SCREEN
from adapters.pictures.illustrations import illustration
from adapters.pictures.lettering import SMALL, stencil, width

WIDTH = 720  # which a phone shows as about 300
GAP = 8
PANEL, RAISED, PAPER = "#212839", "#39425a", "#f7f2e4"
_FINE = 4  # masks are drawn this many times as large, and then shrunk
_SAMPLED = 4  # a palette is chosen from one pixel in this many, each way


class Box(NamedTuple):
    x: int
    y: int
    across: int
    down: int

    @property
    def right(self) -> int:
        return self.x + self.across

    @property
    def bottom(self) -> int:
        return self.y + self.down

    @property
    def centre(self) -> tuple[int, int]:
        return self.x + self.across // 2, self.y + self.down // 2

    def inset(self, by: int) -> "Box":
        return Box(self.x + by, self.y + by, self.across - 2 * by, self.down - 2 * by)


class Canvas:
    def __init__(self, image: Image.Image) -> None:
        self.image = image

    @classmethod
    def blank(cls, height: int) -> "Canvas":
        return cls(Image.new("RGB", (WIDTH, height), SCREEN))

    def text(
        self,
        x: int,
        middle: int,
        text: str,
        size: int = SMALL,
        colour: str = INK,
        align: Literal["left", "centre", "right"] = "left",
    ) -> int:
        """Draw one line of text, and return its width."""
        mask, across = stencil(text, size), width(text, size)
        x -= {"left": 0, "centre": across // 2, "right": across}[align]
        self.image.paste(colour, (x, middle - mask.height // 2), mask)
        return across

    def box(self, box: Box, colour: str, radius: int = 0) -> None:
        radius = min(radius, box.across // 2, box.down // 2)
        self.image.paste(colour, (box.x + radius, box.y, box.right - radius, box.bottom))
        if radius:
            for x in (box.x, box.right - radius):
                self.image.paste(colour, (x, box.y + radius, x + radius, box.bottom - radius))
            for place, corner in _corners(box, radius):
                self.image.paste(colour, place, corner)

    def disc(self, x: int, y: int, radius: int, colour: str) -> None:
        self.image.paste(colour, (x - radius, y - radius), _disc(radius))

    def diamond(self, x: int, y: int, radius: int, colour: str) -> None:
        self.image.paste(colour, (x - radius, y - radius), _diamond(radius))

    def line(self, points: Sequence[tuple[float, float]], colour: str, weight: int) -> None:
        xs, ys = zip(*points, strict=True)
        left, top = int(min(xs)) - weight, int(min(ys)) - weight
        across, down = int(max(xs)) + weight - left, int(max(ys)) + weight - top
        mask = Image.new("L", (2 * across, 2 * down))  # it may be large, so is less fine
        fine = [(2 * (x - left), 2 * (y - top)) for x, y in points]
        ImageDraw.Draw(mask).line(fine, 255, 2 * weight, "curve")
        self.image.paste(colour, (left, top), mask.reduce(2))

    def pill(self, x: int, middle: int, text: str, fill: str, ink: str, size: int = SMALL) -> None:
        box = Box(x, middle - (size + 6) // 2, pill_width(text, size), size + 6)
        self.box(box, fill, size // 3)
        self.text(*box.centre, text, size, ink, "centre")

    def art(self, box: Box, name: str, radius: int = 0, *, faded: bool = False) -> bool:
        """Draw an illustration, and return whether there is one of that name."""
        if (image := illustration(name, box.across, box.down, faded)) is None:
            return False
        self.image.paste(image, (box.x, box.y), _rounded(box.across, box.down, radius))
        return True

    def png(self) -> bytes:
        # Flat colours lose little to a palette, which makes the file small and quick to write.
        size = (self.image.width // _SAMPLED, self.image.height // _SAMPLED)
        sample = self.image.resize(size, Image.Resampling.NEAREST)
        palette = sample.quantize(method=Image.Quantize.FASTOCTREE)
        file = io.BytesIO()
        indexed = self.image.quantize(palette=palette, dither=Image.Dither.NONE)
        indexed.save(file, "PNG", compress_level=1)
        return file.getvalue()


def pill_width(text: str, size: int = SMALL) -> int:
    return max(width(text, size) + size // 2, size + 6)


@lru_cache(maxsize=256)
def mixed(colour: str, strength: float, ground: str = SCREEN) -> str:
    """The ground, with this share of the colour in it."""
    pairs = zip(ImageColor.getrgb(colour), ImageColor.getrgb(ground), strict=True)
    return "#" + "".join(f"{round(dark + (lit - dark) * strength):02x}" for lit, dark in pairs)


def _corners(box: Box, radius: int) -> Iterator[tuple[tuple[int, int], Image.Image]]:
    places = [(x, y) for y in (box.y, box.bottom - radius) for x in (box.x, box.right - radius)]
    return zip(places, _quarters(radius), strict=True)


@lru_cache(maxsize=64)
def _quarters(radius: int) -> list[Image.Image]:
    sides = (0, radius)
    return [_disc(radius).crop((x, y, x + radius, y + radius)) for y in sides for x in sides]


@lru_cache(maxsize=64)
def _rounded(across: int, down: int, radius: int) -> Image.Image | None:
    if not radius:
        return None
    mask = Image.new("L", (across, down), 255)
    for place, corner in _corners(Box(0, 0, across, down), radius):
        mask.paste(corner, place)
    return mask


@lru_cache(maxsize=64)
def _disc(radius: int) -> Image.Image:
    side = 2 * radius * _FINE
    mask = Image.new("L", (side, side))
    ImageDraw.Draw(mask).ellipse((0, 0, side - 1, side - 1), 255)
    return mask.reduce(_FINE)


@lru_cache(maxsize=64)
def _diamond(radius: int) -> Image.Image:
    half = radius * _FINE
    mask = Image.new("L", (2 * half, 2 * half))
    ImageDraw.Draw(mask).polygon([(half, 0), (2 * half, half), (half, 2 * half), (0, half)], 255)
    return mask.reduce(_FINE)
