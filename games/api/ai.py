"""A game's computer players. They choose from a seat's view, as a person would."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from operator import mul
from typing import Generic, NamedTuple

from games.api.chance import Chance
from games.api.engine import Event, Move, State, View


class Tally(NamedTuple):
    """One game's part in a figure. The figure is all the amounts, over all that they are out of."""

    amount: float
    out_of: float


@dataclass(frozen=True, kw_only=True)
class Search(Generic[State, Move, View]):
    """What `hard` needs in order to look ahead."""

    sample: Callable[[View, Chance], State]  # a full state, of its own, that fits the view
    shortlist: Callable[[View, Sequence[Move]], Sequence[Move]]  # the moves worth trying
    evaluate: Callable[[State, int], float]  # a seat's chance of winning an unfinished game
    horizon: int  # turns that a playout lasts, the present one included
    budget: int  # simulated moves for one decision


@dataclass(frozen=True, kw_only=True)
class Ai(Generic[State, Move, View, Event]):
    names: Sequence[str]
    heuristic: Callable[[View, Sequence[Move], Chance], Move]  # how `normal` plays
    search: Search[State, Move, View] | None = None  # how `hard` looks ahead,
    expert: Callable[[View, Sequence[Move], Chance], Move] | None = None  # or else how it plays
    oversight: int = 0  # how often in 100 `easy` fails to notice an entry in its menu

    # For the report of `simulate`: how a game ended, and each card played, as a seat and a key.
    ending: Callable[[State], str] = lambda state: "over"
    cards_played: Callable[[Sequence[Event]], Iterable[tuple[int, str]]] = lambda events: ()
    scores: Callable[[State], Sequence[float]] = lambda state: ()  # by seat: who seems to lead
    # In a game of building: whether any of these moves would advance what the player most wants to.
    can_advance: Callable[[View, Sequence[Move]], bool] | None = None
    tallies: Callable[[State, Sequence[Event]], Mapping[str, Tally]] = lambda state, events: {}


def win_chances(weights: Sequence[float], features: Iterable[Sequence[float]]) -> list[float]:
    """For each player: the softmax of a weighted sum of their features. `tools/fit.py` fits it."""
    odds = [math.exp(sum(map(mul, weights, row))) for row in features]
    total = sum(odds)
    return [odd / total for odd in odds]


def evaluator(
    still_in: Callable[[State], Sequence[int]],
    features: Callable[[State, int], Sequence[float]],
    head_to_head: Sequence[float],
    crowd: Sequence[float],
) -> Callable[[State, int], float]:
    """Make a `Search.evaluate` from each player's features, and their weights for two or more."""

    def evaluate(state: State, seat: int) -> float:
        if seat not in (seats := still_in(state)):
            return 0
        weights = head_to_head if len(seats) == 2 else crowd
        return win_chances(weights, (features(state, each) for each in seats))[seats.index(seat)]

    return evaluate
