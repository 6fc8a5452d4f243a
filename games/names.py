"""Finds what people mean by a name, however they spell, space or shorten it."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import TypeVar

from games.text import fold

T = TypeVar("T")


def match(words: str, names: Mapping[T, Sequence[str]]) -> list[T]:
    """The things that these folded words name exactly or, failing that, begin to name."""
    return exact(words, names) or partial(words, names)


def bare(words: str) -> str:
    return re.sub(r"[\W_]+", "", words)


def exact(words: str, names: Mapping[T, Sequence[str]]) -> list[T]:
    """Each thing's first name outranks its others, and any name outranks a loose spelling."""
    loose = {bare(re.sub("['\u2019]s$", "", words)), bare(words)} - {""}
    spelt = [(thing, *_spellings(tuple(known))) for thing, known in names.items()]
    return (
        [thing for thing, folded, _ in spelt if words == folded[0]]
        or [thing for thing, folded, _ in spelt if words in folded]
        or [thing for thing, _, bared in spelt if not loose.isdisjoint(bared)]
    )


def partial(words: str, names: Mapping[T, Sequence[str]]) -> list[T]:
    """The things with a word in a name that begins so."""
    if len(start := bare(words)) < 2:
        return []

    def begun(name: str) -> bool:
        parts = fold(name).split()
        return any(bare("".join(parts[i:])).startswith(start) for i in range(len(parts)))

    return [thing for thing, known in names.items() if any(map(begun, known))]


@lru_cache(maxsize=2048)  # every move is read against the same few hundred names
def _spellings(names: tuple[str, ...]) -> tuple[list[str], list[str]]:
    folded = list(map(fold, names))
    return folded, list(map(bare, folded))
