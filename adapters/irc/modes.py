"""Channel modes, read as numeric 005 says. The `irc` package knows only a fixed set."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

_PREFIX = re.compile(r"\((.*)\)(.*)")


class ModeChange(NamedTuple):
    adding: bool
    mode: str
    parameter: str


def statuses(features: Mapping[str, str]) -> dict[str, str]:
    """Map each status mode to its symbol, as in {"o": "@", "v": "+"}."""
    prefix = _PREFIX.fullmatch(features.get("PREFIX", "(ov)@+"))
    return dict(zip(prefix[1], prefix[2], strict=False)) if prefix else {}


def changes(features: Mapping[str, str], words: Sequence[str]) -> Iterator[ModeChange]:
    """Read the changes in words such as ["+lo-v", "50", "red", "red"]."""
    lists, keys, limits, *_ = f"{features.get('CHANMODES', 'b,k,l')},,".split(",")
    always = lists + keys + "".join(statuses(features))
    adding, left = True, iter(words)
    for mode in next(left, ""):
        if mode in "+-":
            adding = mode == "+"
        else:
            has_parameter = mode in always or (adding and mode in limits)
            yield ModeChange(adding, mode, next(left, "") if has_parameter else "")
