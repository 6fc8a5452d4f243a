"""The SVG files of `art/`, as pixels."""

import io
from functools import lru_cache
from pathlib import Path

import resvg_py
from PIL import Image

from adapters.palette import SCREEN

FOLDER = Path(__file__).with_name("art")
_FADED = 0.33  # of its brightness


def height_for(across: int) -> int:
    return across * 2 // 3


@lru_cache(maxsize=400)
def illustration(name: str, across: int, down: int, faded: bool = False) -> Image.Image | None:
    """Load art to fill this size. It loses its edges if the shape is not its own."""
    if faded:
        bright = illustration(name, across, down)
        return bright and Image.blend(Image.new("RGB", bright.size, SCREEN), bright, _FADED)
    if not (path := FOLDER / f"{name}.svg").is_file():
        return None
    file = resvg_py.svg_to_bytes(
        path.read_text("utf-8"), width=max(across, -(-down * 3 // 2)), skip_system_fonts=True
    )
    whole = Image.open(io.BytesIO(file)).convert("RGB")
    left, top = (whole.width - across) // 2, (whole.height - down) // 2
    return whole.crop((left, top, left + across, top + down))
