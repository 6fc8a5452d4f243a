"""Badges, as data over a game's events and its result."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any, Generic

from games.api.engine import Event


@dataclass(frozen=True)
class Feat(Generic[Event]):
    """Something done in one game. Its event must be public, or the badge would give away a hand."""

    on: type[Event]
    by: Callable[[Event], int | None]  # the seat that has done it, if this event is the feat
    times: int = 1


@dataclass(frozen=True)
class Badge:
    """An award for finishing a game, and for whatever else its fields ask."""

    key: str  # as it is stored, so it never changes. No two games may share one.
    name: str
    task: str  # what to do, in few words and with no full stop
    _: KW_ONLY
    feat: Feat[Any] | None = None
    win: bool = False
    games: int = 1  # how many such games it takes
    in_a_row: bool = False  # of wins, at any game
    different_games: int = 0  # of the bot's games, at each of which it takes a win


def feats_in(badges: Iterable[Badge], events: Iterable[Any]) -> Iterator[tuple[int, Badge]]:
    """Yield each seat that these events bring a step nearer to a badge."""
    for event in events:
        for badge in badges:
            feat = badge.feat
            if feat and type(event) is feat.on and (seat := feat.by(event)) is not None:
                yield seat, badge


def feats_earned(badges: Iterable[Badge], steps: Sequence[str], *, won: bool) -> list[str]:
    """Return the keys of the badges that one seat's steps add up to, at the game's end."""
    return [
        badge.key
        for badge in badges
        if badge.feat and steps.count(badge.key) >= badge.feat.times and (won or not badge.win)
    ]


# Like each game's own, these are listed from the easiest to the hardest.
FIRST = Badge("first", "Delurked", "finish a game")
FOR_ANY_GAME = (
    FIRST,
    Badge("ten", "Regular", "finish 10 games", games=10),
    Badge("three-wins", "Thread Hog", "win 3 games in a row", win=True, games=3, in_a_row=True),
    Badge("all-games", "Crossposter", "win at 3 different games", win=True, different_games=3),
    Badge("fifty", "Terminally Online", "finish 50 games", games=50),
    Badge("five-wins", "Net Legend", "win 5 games in a row", win=True, games=5, in_a_row=True),
)
