"""The one loop that plays a game with no table: for simulations, searches and the daily's deals."""

from collections.abc import Callable, Iterator
from typing import Any

from games.api.chance import Chance
from games.api.game import AnyGame


def play_out(
    game: AnyGame,
    state: Any,
    chance: Chance,
    choose: Callable[[int], Any],
    next_seat: Callable[[Iterator[int]], int] = next,
) -> Iterator[tuple[int, Any, list[Any]]]:
    """Play on in place until the game ends, and yield each move's seat, the move and its events.

    `choose` is given a seat, and returns its move. Seats that decide at once are taken one by one,
    as `next_seat` picks them: no view shows another's sealed answer.
    """
    engine = game.engine
    while waiting := engine.waiting(state):
        move = choose(seat := next_seat(iter(waiting)))
        yield seat, move, engine.apply(state, seat, move, chance)


def winnings(game: AnyGame, state: Any) -> list[float]:
    """Return each seat's part of a finished game's win. A shared win is split."""
    places = list(game.engine.placings(state))
    return [(place == 1) / places.count(1) for place in places]
