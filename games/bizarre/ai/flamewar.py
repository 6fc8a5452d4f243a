"""Each handful's chance of winning the All Out Flamewar."""

import math
from collections import Counter
from functools import cache, lru_cache
from itertools import accumulate

from games.bizarre.rules.state import HANDFULS, Board

_PASSES = 4
_MOST_THROWN = 6 * HANDFULS[-1]


def chances(board: Board, seat: int) -> list[float]:
    heats = tuple(board.players[each].heat for each in board.ladder)
    return _chances(heats)[board.ladder.index(seat)]


@lru_cache(maxsize=16)
def _chances(heats: tuple[int, ...]) -> list[list[float]]:
    """Down the ladder, against rivals who each lean to their own best handful."""
    mixes = [[1 / len(HANDFULS)] * len(HANDFULS) for _ in heats]
    for _ in range(_PASSES):
        at_most = list(map(_at_most, mixes))
        found = [_against(heats, at_most, place) for place in range(len(heats))]
        for mix, own in zip(mixes, found, strict=True):
            best = own.index(max(own))
            mix[:] = [(share + (index == best)) / 2 for index, share in enumerate(mix)]
    return found


def _against(heats: tuple[int, ...], at_most: list[list[float]], place: int) -> list[float]:
    @cache
    def wins_with(thrown: int) -> float:
        # A tie goes to whoever stood higher.
        room = [heats[place] + thrown - heat - (n < place) for n, heat in enumerate(heats)]
        rivals = (n for n in range(len(heats)) if n != place)
        if min(room) < 0:
            return 0
        return math.prod(at_most[n][min(room[n], _MOST_THROWN)] for n in rivals)

    return [sum(p * wins_with(thrown) for thrown, p in _throws(n).items()) for n in HANDFULS]


def _at_most(mix: list[float]) -> list[float]:
    """The chance of adding no more than each number, for somebody who mixes the handfuls so."""
    exactly = (
        sum(share * _throws(dice).get(thrown, 0) for dice, share in zip(HANDFULS, mix, strict=True))
        for thrown in range(_MOST_THROWN + 1)
    )
    return list(accumulate(exactly))


@cache
def _throws(dice: int) -> dict[int, float]:
    """The chance of adding each number with this many dice."""
    ways = Counter([0])
    for _ in range(dice):
        before, ways = ways, Counter()
        for face in range(2, 7):
            ways.update({thrown + face: count for thrown, count in before.items()})
    return {0: 1 - (5 / 6) ** dice} | {thrown: count / 6**dice for thrown, count in ways.items()}
