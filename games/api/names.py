"""Finds what people mean by a name, however they spell, space or shorten it."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import TypeVar

from games.api.text import fold

T = TypeVar("T")

_PUNCTUATION = re.compile(r"[\W_]+")
_POSSESSIVE = re.compile("['\u2019]s$")
_AROUND_A_NAME = re.compile("^@|(?:['\u2019]s|[.:!?])$")


def match(words: str, names: Mapping[T, Sequence[str]]) -> list[T]:
    """The things that these folded words name exactly or, failing that, begin to name."""
    return exact(words, names) or partial(words, names)


def bare(words: str) -> str:
    return _PUNCTUATION.sub("", words)


def exact(words: str, names: Mapping[T, Sequence[str]]) -> list[T]:
    """The things with this very name: by first name, then any name, then a loose spelling."""
    if not names:
        return []
    loose = {bare(_POSSESSIVE.sub("", words)), bare(words)} - {""}
    spelt = [(thing, *_spellings(tuple(known))) for thing, known in names.items()]
    return (
        [thing for thing, folded, _ in spelt if words == folded[0]]
        or [thing for thing, folded, _ in spelt if words in folded]
        or [thing for thing, _, bared in spelt if not loose.isdisjoint(bared)]
    )


def player_spellings(words: str) -> list[str]:
    """The words as they are, and then without what a sentence puts round a name."""
    plain = _AROUND_A_NAME.sub("", words)
    return [words, plain] if plain and plain != words else [words]


def exact_player(words: str, names: Mapping[T, Sequence[str]]) -> list[T]:
    """As `exact`, but punctuation may only be left out: `red_` is not `red`."""
    if not names:
        return []
    spelt = [(thing, *_spellings(tuple(known))) for thing, known in names.items()]
    for name in player_spellings(words):
        if found := (
            [thing for thing, folded, _ in spelt if name == folded[0]]
            or [thing for thing, folded, _ in spelt if name in folded]
        ):
            return found
    name = player_spellings(words)[-1].replace(" ", "")
    return [thing for thing, _, bared in spelt if name and name == bared[0]]


def partial_player(words: str, names: Mapping[T, Sequence[str]]) -> list[T]:
    """The players whose present name, or a word in it, begins so."""
    start = words.removeprefix("@")
    present = {thing: known[:1] for thing, known in names.items()}
    if start.replace(" ", "") == bare(start):
        return partial(start, present)
    return [thing for thing, (name,) in present.items() if start and fold(name).startswith(start)]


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
