"""Fits the weights in `games/wiki/prospects.py`: `python -m tests.wiki.fit [GAMES]`.

Each turn of each game is an example for a softmax regression, whose answer is the winner.
"""

import math
import random
import sys
from operator import mul

from games.chance import QuickChance
from games.kit import Entrant, Setup
from games.options import resolve
from games.wiki import GAME
from games.wiki.moves import REDRAW, TIDY
from games.wiki.prospects import Assets, assets

STRAYS = 10  # moves in 100 that are made at random, so that poor positions are seen too
TIDIES = 80  # redraws in 100 that become a tidy if they can, as `hard` prefers to
RATES = (0.02, 0.01, 0.005, 0.002, 0.001, 0.0003)  # one pass over the examples at each


def examples(seats, chance):
    """From one game: at each turn, the assets of everyone still in, the winner's first."""
    state, _ = GAME.deal(Setup([Entrant()] * seats, resolve(GAME.options, "")), chance)
    turns = {}
    while waiting := GAME.waiting(state):
        if GAME.turn(state) not in turns:
            turns[GAME.turn(state)] = {seat: assets(state, seat) for seat in GAME.still_in(state)}
        seat = next(iter(waiting))
        moves = GAME.legal(state, seat)
        if chance.below(100) < STRAYS:
            move = chance.pick(moves[:-1] or moves)
        else:
            move = GAME.heuristic(GAME.view(state, seat), moves, chance)
        if move == REDRAW and TIDY in moves and chance.below(100) < TIDIES:
            move = TIDY
        GAME.apply(state, seat, move, chance)
    winner = GAME.placings(state).index(1)
    return [[rows.pop(winner), *rows.values()] for rows in turns.values()]


def fit(data):
    """The weights, by stochastic gradient descent, and the mean log loss of the last pass."""
    weights, rng = [0.0] * len(Assets._fields), random.Random(0)
    for rate in RATES:
        rng.shuffle(data)
        loss = 0
        for rows in data:
            odds = [math.exp(sum(map(mul, weights, row))) for row in rows]
            chances = [odd / sum(odds) for odd in odds]
            loss -= math.log(chances[0])
            weights = [
                weight + rate * (column[0] - sum(map(mul, chances, column)))
                for weight, column in zip(weights, zip(*rows, strict=True), strict=True)
            ]
    return Assets(*(round(weight, 2) for weight in weights)), loss / len(data)


def main(games="4000"):
    chance = QuickChance("fit")
    for name, tables in (("HEAD_TO_HEAD", (2,)), ("CROWD", (3, 4, 4, 5))):
        data = [rows for _ in range(int(games)) for rows in examples(chance.pick(tables), chance)]
        weights, loss = fit(data)
        print(f"{name} = {weights}")
        print(f"log loss {loss:.3f}", file=sys.stderr)


if __name__ == "__main__":
    main(*sys.argv[1:])
