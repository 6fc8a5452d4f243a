"""Playing pieces: each player's own, or a spare."""

from collections.abc import Sequence

from games.api.chance import Chance
from games.api.loadout import Entrant
from games.api.text import Text

SPARES = (
    "a very small robot",
    "a crumb of plutonium",
    "some antimatter",
    "the Any key",
    "a spare jumper",
    "a mouse ball",
    "a bent paper clip",
    "a sugar cube",
    "a dead pixel",
    "a terminator",
    "a pinch of chad",
    "half a peanut",
    "a warm transistor",
    "some pocket lint",
)


def deal(entrants: Sequence[Entrant], chance: Chance) -> list[Text]:
    spares = list(SPARES)
    chance.shuffle(spares)
    return [entrant.items[0].text if entrant.items else spares.pop() for entrant in entrants]
