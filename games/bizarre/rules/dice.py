"""Dice, coffee stirrers, and the odds of a duel."""

from functools import lru_cache
from itertools import product

from games.api.chance import Chance

# Three stirrers worth 1, 2 and 4 give each total from 0 to 7 equally often.
FACES = {"d6": (1, 2, 3, 4, 5, 6), "stirrers": (0, 1, 2, 3, 4, 5, 6, 7)}


def throw(dice: str, chance: Chance) -> int:
    faces = FACES[dice]
    return faces[chance.below(len(faces))]


def reach(dice: str) -> int:
    """The greatest lead in clue that leaves a duel in doubt."""
    return FACES[dice][-1] - FACES[dice][0] - 1


@lru_cache(maxsize=1024)
def odds(dice: str, lead: int) -> float:
    """The chance of outflaming a rival, for a player who has `lead` more clue."""
    throws = list(product(FACES[dice], repeat=2))
    return sum(lead + ours > theirs for ours, theirs in throws) / len(throws)
