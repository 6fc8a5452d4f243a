"""How a simulated game would feel to people: how often they are asked, and how long they wait.

Every seat is taken for a person with the default settings, who answers a prompt in 8 seconds.
"""

import statistics
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from bot.config import TablesConfig
from games.api.ai import Tally
from games.api.chance import Chance
from games.api.game import AnyGame
from games.api.loadout import Setup

PROMPT_SECONDS = 8
_PAUSE_SECONDS = TablesConfig().computer_seconds


class Pace(NamedTuple):
    """Of one game."""

    seconds: float
    idle_seconds: float  # from when the first player went out
    waits: list[float]  # from a player's last move in one turn to their first prompt in the next
    tallies: Mapping[str, Tally]


def measure(
    game: AnyGame,
    setup: Setup,
    chance: Chance,
    moves: Sequence[tuple[int, Any]],
    winnings: Sequence[float],
) -> Pace:
    """Play the moves again beside a clock. `chance` must be as it was at the deal."""
    engine, seats = game.engine, len(setup.entrants)
    state, events = engine.deal(setup, chance)
    now, first_out, unasked = 0.0, None, 0
    prompts: Counter[bool] = Counter()  # by whether there was only one option
    pending: set[int] = set()
    turns: list[dict[int, tuple[float, float]]] = [{} for _ in range(seats)]  # begun, and ended
    scores: dict[int, Sequence[float]] = {}  # by turn
    for seat, move in moves:
        waiting, turn, began = engine.waiting(state), engine.turn(state), now
        scores.setdefault(turn, game.ai.scores(state))
        if waiting[seat].clock == "auto":
            if waiting[seat].seconds or unasked % game.ui.beat == 0:
                now += max(_PAUSE_SECONDS, waiting[seat].seconds)
            unasked += 1
        elif waiting[seat].skippable and len(engine.legal(state, seat)) == 1:
            pass
        elif seat not in pending:
            asked = {each for each, ask in waiting.items() if ask.clock != "auto"} - pending
            prompts.update(len(engine.legal(state, each)) == 1 for each in asked)
            now, pending, unasked = now + PROMPT_SECONDS, pending | asked, 0
        if waiting[seat].clock != "response":
            turns[seat][turn] = turns[seat].get(turn, (began,))[0], now
        events += engine.apply(state, seat, move, chance)
        pending = (pending - {seat}) & engine.waiting(state).keys()
        if first_out is None and len(engine.still_in(state)) < seats:
            first_out = now
    halfway = min(scores, key=lambda turn: abs(turn - engine.turn(state) / 2 - 1), default=0)
    standing = scores.get(halfway, ())
    tallies = {
        "prompts": Tally(prompts.total(), seats),
        "empty_share": Tally(prompts[True], prompts.total()),
        "halfway_leader_wins": _won_with(max(standing, default=0), standing, winnings),
        "halfway_last_wins": _won_with(min(standing, default=0), standing, winnings),
        **game.ai.tallies(state, events),
    }
    waits = [after[0] - before[1] for own in turns for before, after in pairwise(own.values())]
    return Pace(now, 0 if first_out is None else now - first_out, waits, tallies)


def _won_with(score: float, scores: Sequence[float], winnings: Sequence[float]) -> Tally:
    """If several players had that score, it is as if one of them were picked by lot."""
    won = [part for each, part in zip(scores, winnings, strict=False) if each == score]
    return Tally(statistics.fmean(won), 1) if won else Tally(0, 0)


def summarise(paces: Iterable[Pace]) -> dict[str, float]:
    paces = list(paces)
    totals: dict[str, Tally] = {}
    for pace in paces:
        for key, (count, out_of) in pace.tallies.items():
            so_far = totals.get(key, Tally(0, 0))
            totals[key] = Tally(so_far.amount + count, so_far.out_of + out_of)
    return {
        "minutes": statistics.median(pace.seconds for pace in paces) / 60,
        "idle_minutes": statistics.median(pace.idle_seconds for pace in paces) / 60,
        "wait_seconds": statistics.median([w for pace in paces for w in pace.waits] or [0]),
        **{key: count / (out_of or 1) for key, (count, out_of) in totals.items()},
    }
