"""Finds what people mean by a name, however they spell, space or shorten it."""

import re
from collections.abc import Mapping, Sequence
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
    return (
        [thing for thing, known in names.items() if words == fold(known[0])]
        or [thing for thing, known in names.items() if words in map(fold, known)]
        or [thing for thing, known in names.items() if loose & {bare(fold(n)) for n in known}]
    )


def partial(words: str, names: Mapping[T, Sequence[str]]) -> list[T]:
    """The things with a word in a name that begins so."""
    if len(start := bare(words)) < 2:
        return []

    def begun(name: str) -> bool:
        parts = fold(name).split()
        return any(bare("".join(parts[i:])).startswith(start) for i in range(len(parts)))

    return [thing for thing, known in names.items() if any(map(begun, known))]
