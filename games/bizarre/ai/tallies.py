"""The game's own figures in the report of `simulate`."""

import statistics
from collections import Counter
from collections.abc import Sequence

from games.api.ai import Tally
from games.bizarre.rules.dice import reach
from games.bizarre.rules.events import Changed, Duel, Event, OfPlayer, OfSquare, Rolled
from games.bizarre.rules.placings import placings
from games.bizarre.rules.squares import NEWBIE_ZONE
from games.bizarre.rules.state import State

_PLACED = {"skips": NEWBIE_ZONE, "restarts": 0, "blasted": 0, "blasted back": 0}


def tallies(state: State, events: Sequence[Event]) -> dict[str, Tally]:
    leads = [abs(e.flamer.clue - e.target.clue) for e in events if isinstance(e, Duel)]
    decided = sum(lead > reach(state.board.rules.dice) for lead in leads)
    told = Counter(e.what for e in events if isinstance(e, OfPlayer | Changed))
    return {
        "duels_decided": Tally(decided, len(leads)),
        "halfway_furthest_wins": _furthest_wins(state, events),
        "purchases_made": Tally(told["clue spent"], told["clue spent"] + told["saves"]),
    }


def _furthest_wins(state: State, events: Sequence[Event]) -> Tally:
    """Whether the player furthest ahead at halfway won. Equals share the count."""
    if not (places := placings(state)):
        return Tally(0, 0)
    squares = _squares_after(state.board.turn // 2, len(places), events)
    won = [place == 1 for seat, place in enumerate(places) if squares[seat] == max(squares)]
    return Tally(statistics.fmean(won) / places.count(1), 1)


def _squares_after(turns: int, seats: int, events: Sequence[Event]) -> list[int]:
    squares = [0] * seats
    for event in events:
        match event:
            case Rolled() | OfPlayer("skips" | "misses"):  # each begins a turn
                if not turns:
                    break
                turns -= 1
        match event:
            case OfSquare(_, seat, square) | Changed("square", seat, _, square):
                squares[seat] = square
            case OfPlayer(what, seat) if what in _PLACED:
                squares[seat] = _PLACED[what]
    return squares
