"""How `hard` chooses: information-set Monte Carlo search, on the game interface alone.

It samples full states that fit the seat's view, tries each candidate move in them, and lets the
game's heuristic play every seat on from there. The budget allows hundreds of playouts, too few to
grow a tree below the first move, so they are spent on making that one comparison sharp:

- every candidate meets the same sampled states and the same dice, so that luck cancels out;
- a playout stops after a few turns, and the game's estimate stands in for the rest;
- the worse half of the candidates is dropped after each heat (successive halving).
"""

import math
import statistics
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

import msgspec

from games.api.chance import Chance, QuickChance
from games.api.game import AnyGame

_DOUBT = 0.5  # standard errors by which a move must beat the heuristic's own


@dataclass
class _Candidate:
    move: Any
    results: list[float] = field(default_factory=list)  # one for each sampled state

    def lead_over(self, other: "_Candidate") -> float:
        """A cautious estimate of how much better this move is, from the states that both met."""
        leads = [ours - theirs for ours, theirs in zip(self.results, other.results, strict=True)]
        if len(leads) < 2:
            return 0
        mean = statistics.fmean(leads)
        variance = sum((lead - mean) ** 2 for lead in leads) / (len(leads) - 1)
        return mean - _DOUBT * math.sqrt(variance / len(leads))


def best_move(
    game: AnyGame,
    view: Any,
    seat: int,
    moves: Sequence[Any],
    chance: Chance,
    give_up: Callable[[], bool] = lambda: False,
) -> Any:
    """The most promising of `moves`, or the best so far once `give_up()` turns true."""
    instinct = _Candidate(game.ai.heuristic(view, moves, chance))
    if (search := game.ai.search) is None:
        return instinct.move
    others = [_Candidate(move) for move in search.shortlist(view, moves) if move != instinct.move]
    if not others:
        return instinct.move
    decoder = msgspec.msgpack.Decoder(game.engine.state_type)  # the quickest deep copy at hand
    heats = len(others).bit_length()
    for _ in range(heats):
        spent = 0
        while spent < search.budget / heats and not give_up():
            world = msgspec.msgpack.encode(search.sample(view, chance))
            luck = chance.below(2**32)
            for candidate in (instinct, *others):
                state = decoder.decode(world)
                spent += _play_on(game, state, seat, candidate.move, search.horizon, luck)
                over = not game.engine.waiting(state)
                result = winnings(game, state)[seat] if over else search.evaluate(state, seat)
                candidate.results.append(result)
        others.sort(key=lambda other: other.lead_over(instinct), reverse=True)
        del others[max(1, len(others) // 2) :]
    return others[0].move if others[0].lead_over(instinct) > 0 else instinct.move


def _play_on(game: AnyGame, state: Any, seat: int, move: Any, turns: int, luck: int) -> int:
    """Make the move and go on for some turns, in place. Returns the number of moves made."""
    # Two streams, so that a choice that draws once more does not shift the dice.
    table_chance, player_chance = QuickChance(luck), QuickChance(luck + 1)
    last_turn = game.engine.turn(state) + turns
    game.engine.apply(state, seat, move, table_chance)
    made = 1
    # Seats that decide at once are taken one by one: no view shows another's sealed answer.
    while (waiting := game.engine.waiting(state)) and game.engine.turn(state) < last_turn:
        seat = next(iter(waiting))
        moves = game.engine.legal(state, seat)
        if len(moves) > 1:
            move = game.ai.heuristic(game.engine.view(state, seat), moves, player_chance)
        else:
            move = moves[0]
        game.engine.apply(state, seat, move, table_chance)
        made += 1
    return made


def winnings(game: AnyGame, state: Any) -> list[float]:
    """Each winner's part of a finished game, by seat: a shared win is split."""
    places = list(game.engine.placings(state))
    return [(place == 1) / places.count(1) for place in places]
