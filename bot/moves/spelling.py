"""Mends small slips in a typed move, such as `freeware relase`."""

import re
from collections.abc import Iterable

from rapidfuzz.distance import OSA

from games.api.text import fold

_SHORTEST = 4  # a shorter word is one slip away from too many others


def corrected(phrase: str, names: Iterable[str]) -> str:
    """Each unknown word that is one slip from exactly one known word becomes that word."""
    known = {word for name in names for word in re.findall(r"\w+", fold(name))}

    def mend(word: str) -> str:
        if len(word) < _SHORTEST or not word.isalpha() or any(k.startswith(word) for k in known):
            return word
        near = [each for each in known if each.isalpha() and OSA.distance(word, each) == 1]
        return near[0] if len(near) == 1 else word

    return " ".join(map(mend, phrase.split()))
