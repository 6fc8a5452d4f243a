"""Fits the weights in a game's `ai/evaluate.py`, and prints them: `python -m tools.fit GAME`.

Each turn of each game is an example for a softmax regression, whose answer is the winner. It takes
a few minutes.
"""

import importlib
import math
from operator import mul
from typing import NamedTuple

import click

from bot.computers import levels
from bot.computers.playout import play_out
from games.api.ai import win_chances
from games.api.chance import QuickChance
from games.api.loadout import Entrant, Setup
from games.api.options import resolve
from games.registry import GAMES

RATES = (0.2, 0.2, 0.1, 0.05, 0.01)  # one for each pass over the examples


class Plan(NamedTuple):
    tables: tuple[int, ...]  # the numbers of players, to pick from
    slips: int  # random moves in 100, so that positions which `normal` avoids are priced too
    preset: str = "standard"


PLANS = {
    "usenet": Plan((2, 2, 4), 4),
    "bizarre.original": Plan((3, 3, 4, 4, 6), 10, "as-written"),
    "wiki": Plan((2, 2, 2, 2, 3, 4, 4, 5), 10),
}


def examples(game, features, plan, chance):
    """From one game: at each turn, the features of everyone still in, the winner's first."""
    engine, turns = game.engine, {}
    setup = Setup([Entrant()] * chance.pick(plan.tables), resolve(game.options, plan.preset))
    state, _ = engine.deal(setup, chance)

    def choose(seat):
        if engine.turn(state) not in turns:
            turns[engine.turn(state)] = {n: features(state, n) for n in engine.still_in(state)}
        level = "random" if chance.below(100) < plan.slips else "normal"
        return levels.choose(game, state, seat, level, chance)

    list(play_out(game, state, chance, choose))
    winner = engine.placings(state).index(1)
    return [[rows.pop(winner), *rows.values()] for rows in turns.values()]


def fit(data, chance):
    """The weights under which the winners were likeliest to win, by AdaGrad."""
    weights, squares = [0.0] * len(data[0][0]), [1.0] * len(data[0][0])
    for rate in RATES:
        chance.shuffle(data)
        for rows in data:
            chances = win_chances(weights, rows)
            for index, column in enumerate(zip(*rows, strict=True)):
                slope = column[0] - sum(map(mul, chances, column))
                squares[index] += slope**2
                weights[index] += rate * slope / math.sqrt(squares[index])
    return weights


def log_loss(weights, data):
    return -sum(math.log(win_chances(weights, rows)[0]) for rows in data) / len(data)


@click.command()
@click.argument("name", type=click.Choice(list(PLANS)))
@click.option("--games", default=10_000, show_default=True)
def main(name, games):
    model, plan = importlib.import_module(f"games.{name}.ai.evaluate"), PLANS[name]
    game, chance, groups = GAMES[name.partition(".")[0]], QuickChance("fit"), {}
    for _ in range(games):
        for rows in examples(game.original or game, model.features, plan, chance):
            size = "HEAD_TO_HEAD" if len(rows) == 2 else "CROWD"
            groups.setdefault(size, []).append(rows)
    for constant, data in groups.items():
        weights = model.Features(*(round(weight, 2) for weight in fit(data, chance)))
        new, old = log_loss(weights, data), log_loss(getattr(model, constant), data)
        click.echo(f"{constant} = {weights}  # log loss {new:.3f}; at present {old:.3f}")


if __name__ == "__main__":
    main()
