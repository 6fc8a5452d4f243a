"""How `hard` chooses: information-set Monte Carlo search, on the game interface alone.

It samples full states that fit the seat's view, tries each candidate move in them, and lets the
game's heuristic play every seat on from there. The budget allows hundreds of playouts, too few to
grow a tree below the first move, so they are spent on making that one comparison sharp:

- every candidate meets the same sampled states and the same dice, so that luck cancels out;
- a playout stops after a few turns, and the game's estimate stands in for the rest;
- the worse half of the candidates is dropped after each batch (successive halving).
"""

import math
import statistics
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

import msgspec

from bot.computers.playout import play_out, winnings
from games.api.chance import Chance, QuickChance
from games.api.game import AnyGame

_MARGIN = 0.5  # standard errors by which a move must beat the heuristic's own


@dataclass
class _Candidate:
    move: Any
    results: list[float] = field(default_factory=list)  # one for each sampled state

    def lead_over(self, other: "_Candidate") -> float:
        """Estimate cautiously how much better this move is, from the states that both met."""
        leads = [ours - theirs for ours, theirs in zip(self.results, other.results, strict=True)]
        if len(leads) < 2:
            return 0
        mean = statistics.fmean(leads)
        variance = sum((lead - mean) ** 2 for lead in leads) / (len(leads) - 1)
        return mean - _MARGIN * math.sqrt(variance / len(leads))


def best_move(
    game: AnyGame,
    view: Any,
    seat: int,
    moves: Sequence[Any],
    chance: Chance,
    give_up: Callable[[], bool] = lambda: False,
) -> Any:
    """Return the most promising of `moves`, or the best so far once `give_up()` turns true."""
    usual = _Candidate((game.ai.expert or game.ai.heuristic)(view, moves, chance))
    if (search := game.ai.search) is None:
        return usual.move
    others = [_Candidate(move) for move in search.shortlist(view, moves) if move != usual.move]
    if not others:
        return usual.move
    decoder = msgspec.msgpack.Decoder(game.engine.state_type)  # the quickest deep copy at hand
    batches = len(others).bit_length()
    for _ in range(batches):
        spent = 0
        while spent < search.budget / batches and not give_up():
            sampled = msgspec.msgpack.encode(search.sample(view, chance))
            seed = chance.below(2**32)
            for candidate in (usual, *others):
                state = decoder.decode(sampled)
                spent += _play_on(game, state, seat, candidate.move, search.horizon, seed)
                over = not game.engine.waiting(state)
                result = winnings(game, state)[seat] if over else search.evaluate(state, seat)
                candidate.results.append(result)
        others.sort(key=lambda other: other.lead_over(usual), reverse=True)
        del others[max(1, len(others) // 2) :]
    return others[0].move if others[0].lead_over(usual) > 0 else usual.move


def _play_on(game: AnyGame, state: Any, seat: int, move: Any, turns: int, seed: int) -> int:
    """Make the move and go on for some turns, in place. Returns the number of moves made."""
    # Two streams, so that a choice that draws once more does not shift the dice.
    table_chance, player_chance = QuickChance(seed), QuickChance(seed + 1)
    engine, heuristic = game.engine, game.ai.heuristic

    def choose(mover: int) -> Any:
        if len(moves := engine.legal(state, mover)) == 1:
            return moves[0]
        return heuristic(engine.view(state, mover), moves, player_chance)

    last_turn, made = engine.turn(state) + turns, 1
    engine.apply(state, seat, move, table_chance)
    playout = play_out(game, state, table_chance, choose)
    while engine.turn(state) < last_turn and next(playout, None):
        made += 1
    return made
