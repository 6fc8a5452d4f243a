"""`make docs`: draws the pictures in `docs/pictures/`, as the bot would send them."""

from itertools import islice

from adapters.pictures.drawing import png
from bot.delivery import scenes
from games.registry import GAMES
from tests.support.positions import positions
from tools.docs.pages import DOCS

NAMES = ("red", "blue", "green", "Kremvax")


def pictures():
    for name in GAMES:
        length = sum(1 for _ in positions(name, NAMES))
        table = next(islice(positions(name, NAMES), length // 2, None))
        yield f"{name}-table", scenes.of_table(table)
    yield "usenet-hand", scenes.of_hand(next(positions("usenet", NAMES)), 0)


if __name__ == "__main__":
    (DOCS / "pictures").mkdir(exist_ok=True)
    for name, scene in pictures():
        (DOCS / "pictures" / f"{name}.png").write_bytes(png(scene))
