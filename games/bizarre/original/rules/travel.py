"""How a piece travels: it halts on the first Zone that it enters, either way."""

from games.bizarre.rules.squares import FLAMEWAR, SIDE, SQUARES

NEXT_STOP = tuple(min(square - square % SIDE + SIDE, FLAMEWAR) for square in range(len(SQUARES)))
LAST_STOP = tuple(max(square - 1, 0) // SIDE * SIDE for square in range(len(SQUARES)))


def travel(square: int, distance: int) -> int:
    """Where a counted move ends."""
    end = square + distance
    if distance >= 0:
        return end if end < NEXT_STOP[square] else NEXT_STOP[square]
    return end if end > LAST_STOP[square] else LAST_STOP[square]


# Where a piece that lands on each square comes to rest, cards aside.
RESTS = tuple(
    travel(number, square.value) if square.kind == "move" else number
    for number, square in enumerate(SQUARES)
)
