"""Turns scores into places."""

from collections.abc import Mapping
from typing import Any, TypeVar

T = TypeVar("T")


def rank(
    scores: Mapping[T, Any], best_place: int = 1, *, lowest_first: bool = False
) -> dict[T, int]:
    """Give each thing its place, the highest score first. Equals share a place: 1, 2, 2, 4."""
    places: dict[Any, int] = {}
    for place, score in enumerate(sorted(scores.values(), reverse=not lowest_first), best_place):
        places.setdefault(score, place)
    return {thing: places[score] for thing, score in scores.items()}
