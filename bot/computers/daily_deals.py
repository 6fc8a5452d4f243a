"""Finds a deal for the daily: one that can be won, but not by chance or by rote."""

import secrets
from typing import Any, NamedTuple

from bot.computers import levels
from bot.computers.playout import play_out
from games.api.chance import Chance, QuickChance, SecretChance
from games.api.game import AnyGame
from games.api.loadout import Entrant, Setup
from games.api.options import resolve
from games.registry import GAMES

_RANDOM_TRIES = 3


class Deal(NamedTuple):
    seed: bytes
    par: int


class Outcome(NamedTuple):
    won: bool
    score: int
    prompts: int


def find_deal(name: str, judge: str = levels.SEARCHING) -> Deal:
    """Try seeds for a few seconds. `normal` goes first, so that a search is seldom wasted."""
    game, chance = GAMES[name], QuickChance()
    while True:
        seed = secrets.token_bytes(32)
        if not play(game, seed, levels.DEFAULT_LEVEL, chance).won:
            continue
        if any(play(game, seed, "random", chance).won for _ in range(_RANDOM_TRIES)):
            continue
        outcome = play(game, seed, judge, chance)
        by_rote = (play(game, seed, level, chance).score for level in levels.FIXED)
        if outcome.won and all(score < outcome.score for score in by_rote):
            return Deal(seed, outcome.score)


def play(game: AnyGame, seed: bytes, level: str, own_chance: Chance) -> Outcome:
    """Play the daily of this seed, with a computer of this level in the person's seat."""
    engine, chance, prompts = game.engine, SecretChance(seed), 0
    entrants = [Entrant(person=seat == 0) for seat in range(game.daily.players)]
    state, _ = engine.deal(Setup(entrants, resolve(game.options, game.daily.options)), chance)

    def choose(seat: int) -> Any:
        nonlocal prompts
        chance.begin_turn(turn := engine.turn(state))
        if engine.waiting(state)[seat].clock == "auto":
            return engine.default(state, seat)
        if seat:
            rivals_chance = computers_chance(seed, turn)
            return levels.choose(game, state, seat, levels.DEFAULT_LEVEL, rivals_chance)
        prompts += len(engine.legal(state, seat)) > 1
        return levels.choose(game, state, seat, level, own_chance)

    # At a table, the computers answer before the person in seat 0.
    list(play_out(game, state, chance, choose, lambda seats: next(filter(None, seats), 0)))
    won = engine.placings(state)[0] == 1
    return Outcome(won, game.daily.score(state, won=won), prompts)


def computers_chance(seed: bytes, turn: int) -> Chance:
    """Seed a computer's decision, so that the same moves always meet the same answers."""
    return QuickChance(f"{seed.hex()} {turn}")
