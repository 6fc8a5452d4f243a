"""Prints fresh weights for `games/usenet/prospects.py`. Takes a few minutes."""

import math
from operator import mul

from games.chance import QuickChance
from games.kit import Entrant, Setup
from games.options import resolve
from games.usenet import GAME
from games.usenet.prospects import Assets, assets

GAMES = {2: 10_000, 4: 5_000}  # by the number of players
SLIPS = 4  # random moves in 100, so that positions which `normal` avoids are priced too
RATES = (0.2, 0.2, 0.1, 0.05, 0.01)  # one for each pass over the positions


def positions(players, chance):
    """Plays a game. For each turn, the assets of all still in, the winner's first."""
    state, _ = GAME.deal(Setup([Entrant()] * players, resolve(GAME.options, "")), chance)
    turns = {}
    while waiting := GAME.waiting(state):
        if GAME.turn(state) not in turns:
            turns[GAME.turn(state)] = {seat: assets(state, seat) for seat in GAME.still_in(state)}
        seat = next(iter(waiting))
        moves = GAME.legal(state, seat)
        if chance.below(100) < SLIPS:
            moves = [chance.pick(moves)]
        GAME.apply(state, seat, GAME.heuristic(GAME.view(state, seat), moves, chance), chance)
    winner = GAME.placings(state).index(1)
    return [[turn.pop(winner), *turn.values()] for turn in turns.values()]


def fit(examples, chance):
    """The weights under which the winners were likeliest to win, by AdaGrad."""
    weights, squares = [0.0] * len(Assets._fields), [1.0] * len(Assets._fields)
    for rate in RATES:
        chance.shuffle(examples)
        for players in examples:
            odds = [math.exp(sum(map(mul, weights, player))) for player in players]
            total = sum(odds)
            for index, values in enumerate(zip(*players, strict=True)):
                slope = values[0] - sum(map(mul, odds, values)) / total
                squares[index] += slope**2
                weights[index] += rate * slope / math.sqrt(squares[index])
    return weights


def main():
    chance, duels, crowds = QuickChance("prospects"), [], []
    for players, games in GAMES.items():
        for _ in range(games):
            for position in positions(players, chance):
                (duels if len(position) == 2 else crowds).append(position)
    weights = fit(duels, chance), fit(crowds, chance)
    for name, duel, crowd in zip(Assets._fields, *weights, strict=True):
        print(f'    "{name}": ({duel:.2f}, {crowd:.2f}),')


if __name__ == "__main__":
    main()
