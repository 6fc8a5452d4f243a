"""How a game explains itself to a newcomer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple

from games.api.engine import Move, View
from games.api.text import Text


class Tip(NamedTuple):
    key: str  # by which it is remembered, so that nobody is told twice
    text: Text


class Tutorial(NamedTuple):
    """A short game for one person, in the first seat, against `easy` computers."""

    players: int
    options: str  # as they are typed after `new`
    seed: bytes  # chosen for a deal that shows the game off
    opening: Text
    closing: Text


@dataclass(frozen=True, kw_only=True)
class Teaching(Generic[Move, View]):
    tutorial: Tutorial = Tutorial(2, "", b"", "", "")  # noqa: RUF009
    # Those that matter now, the chief first.
    tips: Callable[[View, Sequence[Move]], Sequence[Tip]] = lambda view, moves: ()
    reason: Callable[[View, Move], Text] = lambda view, move: ""  # one plain sentence in its favour
    # What a computer might say, once the move is public.
    talk: Callable[[Move], Sequence[str]] = lambda move: ()
