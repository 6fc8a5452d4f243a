"""Turns merits into places."""

from collections.abc import Mapping
from typing import Any, TypeVar

T = TypeVar("T")


def rank(
    merits: Mapping[T, Any], best_place: int = 1, *, lowest_first: bool = False
) -> dict[T, int]:
    """The highest merit comes first. Equals share a place, and the next is skipped: 1, 2, 2, 4."""
    places: dict[Any, int] = {}
    for place, merit in enumerate(sorted(merits.values(), reverse=not lowest_first), best_place):
        places.setdefault(merit, place)
    return {key: places[merit] for key, merit in merits.items()}
