"""Dice, coffee stirrers, and the odds of a duel."""

from functools import lru_cache
from itertools import product

from games.api.chance import Chance

# Three stirrers worth 1, 2 and 4 give each total from 0 to 7 equally often.
FACES = {"d6": (1, 2, 3, 4, 5, 6), "stirrers": (0, 1, 2, 3, 4, 5, 6, 7)}


def throw(dice: str, chance: Chance) -> int:
    faces = FACES[dice]
    return faces[chance.below(len(faces))]


def rolls(dice: str, *, from_zone: bool) -> int:
    """How many throws make a roll. The stirrers stand for both dice."""
    return 1 if from_zone or dice == "stirrers" else 2


@lru_cache(maxsize=1024)
def odds(dice: str, lead: int) -> float:
    """The chance of outflaming a rival, for a player who has `lead` more clue."""
    throws = list(product(FACES[dice], repeat=2))
    return sum(lead + ours > theirs for ours, theirs in throws) / len(throws)
