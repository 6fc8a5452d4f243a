"""A window from about 1993. Its own frame and screen make it read alike in any theme."""

import io

from PIL import Image, ImageColor, ImageDraw

from adapters.palette import INK, SCREEN, WHITE
from adapters.pictures.lettering import LINE, elided, stencil, width

WIDTH = 400  # 50 characters, which a phone shows at about 12 points
_TALLEST = 1200
_MARGIN, _FRAME, _TITLE = 5, 4, 22
_GREY, _SHADOW, _NAVY = "#c0c0c0", "#606068", "#000080"
_ZOOM = 2  # whole pixels, so that the letters stay sharp


class Canvas:
    """Drawn from the top down: `y` is how much has been used."""

    def __init__(self) -> None:
        self.y = 0
        self._image = Image.new("RGB", (WIDTH, _TALLEST), SCREEN)
        self.pen = ImageDraw.Draw(self._image)

    def text(self, x: int, y: int, text: str, colour: str = INK, *, zoom: int = 1) -> int:
        """Returns the x coordinate at which the text ends."""
        mask = stencil(text)
        if zoom > 1:
            mask = mask.resize((mask.width * zoom, LINE * zoom), Image.Resampling.NEAREST)
        self._image.paste(colour, (x, y), mask)
        return x + mask.width

    def bold(self, x: int, y: int, text: str, colour: str = INK) -> int:
        """Struck twice, as a terminal does it, unless that would blot a denser script."""
        if text.isascii():
            self.text(x + 1, y, text, colour)
        return self.text(x, y, text, colour)

    def box(self, x: int, y: int, across: int, down: int, fill: str, edge: str = "") -> None:
        self.pen.rectangle((x, y, x + across - 1, y + down - 1), fill, edge or None)

    def png(self, title: str) -> bytes:
        inset, used = _FRAME + _MARGIN, min(self.y, _TALLEST)
        across, down = WIDTH + 2 * inset, used + 2 * inset + _TITLE
        window = Image.new("RGB", (across, down), _SHADOW)
        pen = ImageDraw.Draw(window)
        pen.rectangle((0, 0, across - 2, down - 2), _GREY)
        pen.line([(1, down - 3), (1, 1), (across - 3, 1)], WHITE)
        pen.rectangle((_FRAME, _FRAME, across - _FRAME - 1, _FRAME + _TITLE - 3), _NAVY)
        pen.rectangle((_FRAME, _FRAME + _TITLE, across - _FRAME - 1, down - _FRAME - 1), SCREEN)
        pen.rectangle((_FRAME + 2, _FRAME + 2, _FRAME + 17, _FRAME + 17), _GREY, _SHADOW)
        pen.rectangle((_FRAME + 5, _FRAME + 9, _FRAME + 14, _FRAME + 10), _SHADOW)
        title = elided(title, WIDTH - 4 * LINE)
        window.paste(WHITE, ((across - width(title)) // 2, _FRAME + 2), stencil(title))
        window.paste(self._image.crop((0, 0, WIDTH, used)), (inset, inset + _TITLE))
        # There are few colours, so a palette loses nothing and makes the file a few kilobytes.
        indexed = window.quantize(method=Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE)
        file = io.BytesIO()
        indexed.resize((across * _ZOOM, down * _ZOOM), Image.Resampling.NEAREST).save(file, "PNG")
        return file.getvalue()


def dimmed(colour: str, strength: float = 0.2) -> str:
    """A background on which the colour itself can be read."""
    pairs = zip(ImageColor.getrgb(colour), ImageColor.getrgb(SCREEN), strict=True)
    return "#" + "".join(f"{round(dark + (lit - dark) * strength):02x}" for lit, dark in pairs)
