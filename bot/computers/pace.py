"""Measures how a simulated game would feel to people: how often they are asked, and their waits.

Every seat is taken for a person with the default settings, who answers a prompt in 8 seconds.
"""

import math
import statistics
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby, pairwise
from typing import Any, NamedTuple

from bot.computers import timing
from bot.computers.playout import play_out, winnings
from bot.config import TablesConfig
from games.api.ai import Tally
from games.api.chance import Chance
from games.api.game import AnyGame
from games.api.loadout import Setup

PROMPT_SECONDS = 8
_STUCK_TURNS = 3
_SETTINGS = TablesConfig()


class Pace(NamedTuple):
    """The pace of one game."""

    seconds: float
    idle_seconds: float  # from when the first player went out
    waits: list[float]  # from a player's last move in one turn to their first prompt in the next
    prompts: list[int]  # by seat
    tallies: Mapping[str, Tally]


class _Stopwatch:
    """Adds up the time and the prompts that a game's moves would take at a table."""

    def __init__(self, game: AnyGame, state: Any) -> None:
        self.now = 0.0
        self.prompts: Counter[int] = Counter()  # by seat
        self.empty_prompts = 0  # with only one option
        # For each seat, by turn: when their first decision in it began, and their last one ended.
        self.turns: dict[int, dict[int, tuple[float, float]]] = defaultdict(dict)
        self._game, self._state = game, state
        self._prompted: set[int] = set()  # seats that have had their prompt, and are yet to answer
        self._since_pause = 0

    def time_move(self, seat: int) -> None:
        """Add the time that this seat's next move takes."""
        game, state, began = self._game, self._state, self.now
        waiting = game.engine.waiting(state)
        self._prompted &= waiting.keys()
        if (ask := waiting[seat]).clock == "auto":
            if timing.needs_pause(game, ask, self._since_pause):
                self.now, self._since_pause = began + timing.pause_before(ask, _SETTINGS), 0
            self._since_pause += 1
        elif seat not in self._prompted and not timing.is_forced(game, state, seat, ask):
            asked = {n for n in waiting if waiting[n].clock != "auto"} - self._prompted
            self.prompts.update(asked)
            self.empty_prompts += sum(len(game.engine.legal(state, n)) == 1 for n in asked)
            self.now, self._since_pause = began + PROMPT_SECONDS, 0
            self._prompted |= asked
        self._prompted.discard(seat)
        if ask.clock != "response":
            own, turn = self.turns[seat], game.engine.turn(state)
            own[turn] = own.get(turn, (began,))[0], self.now


def measure(game: AnyGame, setup: Setup, chance: Chance, moves: Iterable[Any]) -> Pace:
    """Play the moves again beside a stopwatch. `chance` must be as it was at the deal."""
    engine, seats, script = game.engine, len(setup.entrants), iter(moves)
    state, events = engine.deal(setup, chance)
    watch, first_out = _Stopwatch(game, state), math.inf
    scores: dict[int, Sequence[float]] = {}  # by turn
    could_advance: list[dict[int, bool]] = [{} for _ in range(seats)]  # by seat, and then by turn

    def next_move(seat: int) -> Any:
        scores.setdefault(turn := engine.turn(state), game.ai.scores(state))
        if game.ai.can_advance and engine.waiting(state)[seat].clock == "turn":
            can = game.ai.can_advance(engine.view(state, seat), engine.legal(state, seat))
            could_advance[seat][turn] = can or could_advance[seat].get(turn, False)
        watch.time_move(seat)
        return next(script)

    for _, _, caused in play_out(game, state, chance, next_move):
        events += caused
        if len(engine.still_in(state)) < seats:
            first_out = min(first_out, watch.now)
    halfway = min(scores, key=lambda turn: abs(turn - engine.turn(state) / 2 - 1), default=0)
    standing, won = scores.get(halfway, ()), winnings(game, state)
    tallies = {
        "prompts": Tally(watch.prompts.total(), seats),
        "empty_share": Tally(watch.empty_prompts, watch.prompts.total()),
        "stuck_share": Tally(sum(_was_stuck(own.values()) for own in could_advance), seats),
        "halfway_leader_wins": _won_with(max(standing, default=0), standing, won),
        "halfway_last_wins": _won_with(min(standing, default=0), standing, won),
        **game.ai.tallies(state, events),
    }
    waits = [b[0] - a[1] for own in watch.turns.values() for a, b in pairwise(own.values())]
    prompts = [watch.prompts[seat] for seat in range(seats)]
    return Pace(watch.now, max(0, watch.now - first_out), waits, prompts, tallies)


def _was_stuck(could_advance: Iterable[bool]) -> bool:
    """Whether a player had several turns running in which they could not advance."""
    return any(not can and len(list(run)) >= _STUCK_TURNS for can, run in groupby(could_advance))


def _won_with(score: float, scores: Sequence[float], won: Sequence[float]) -> Tally:
    """Tally the win of whoever had this score. If several had it, take their mean."""
    parts = [part for each, part in zip(scores, won, strict=False) if each == score]
    return Tally(statistics.fmean(parts), 1) if parts else Tally(0, 0)


def summarise(paces: Sequence[Pace]) -> dict[str, float]:
    amounts: dict[str, float] = defaultdict(float)
    out_of: dict[str, float] = defaultdict(float)
    for pace in paces:
        for key, tally in pace.tallies.items():
            amounts[key] += tally.amount
            out_of[key] += tally.out_of
    prompts = sorted(each for pace in paces for each in pace.prompts)
    return {
        "minutes": statistics.median(pace.seconds for pace in paces) / 60,
        "idle_minutes": statistics.median(pace.idle_seconds for pace in paces) / 60,
        "wait_seconds": statistics.median([w for pace in paces for w in pace.waits] or [0]),
        "fewest_prompts": prompts[len(prompts) // 10],
        **{key: amount / (out_of[key] or 1) for key, amount in amounts.items()},
    }
