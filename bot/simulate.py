"""Games among computer players, with no table, clock or database."""

import statistics
import time
from collections.abc import Sequence

from msgspec import Struct

from bot import computers
from games.chance import QuickChance
from games.game import AnyGame
from games.kit import Entrant, Setup
from games.options import Options


class Report(Struct):
    game: str
    seats: Sequence[str]
    games: int
    finished: int
    moves: int
    cpu_seconds: float
    median_turns: float
    wins: list[float]  # for each entry of `seats`; a shared win is split


def simulate(
    game: AnyGame, levels: Sequence[str], games: int, seed: int, options: Options
) -> Report:
    """Play `games` games. The players move round one seat after each."""
    table_chance, player_chance = QuickChance(f"table {seed}"), QuickChance(f"players {seed}")
    wins, turns, moves = [0.0] * len(levels), [], 0
    started = time.process_time()
    for number in range(games):
        entrants = [(seat + number) % len(levels) for seat in range(len(levels))]
        state, _ = game.deal(Setup([Entrant()] * len(levels), options), table_chance)
        while waiting := game.waiting(state):
            seat = next(iter(waiting))
            move = computers.choose(game, state, seat, levels[entrants[seat]], player_chance)
            game.apply(state, seat, move, table_chance)
            moves += 1
        turns.append(game.turn(state))
        winners = [seat for seat, place in enumerate(game.placings(state)) if place == 1]
        for seat in winners:
            wins[entrants[seat]] += 1 / len(winners)
    seconds = time.process_time() - started
    return Report(
        game.name, levels, games, len(turns), moves, seconds, statistics.median(turns), wins
    )
