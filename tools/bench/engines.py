"""Each engine's random moves in a second of CPU."""

import secrets
import statistics
import subprocess

from bot.computers.simulate import simulate
from games.api.options import resolve
from games.registry import GAMES
from tools.bench.report import Row
from tools.bench.workspace import PATIENCE_SECONDS, PEERS, PROGRAMS

ROUNDS, SECONDS = 5, 0.5
_GAMES_AT_ONCE = 20


def measure(folder):
    rounds = [[_uno_speed(), *map(_speed, GAMES.values())] for _ in range(ROUNDS)]
    uno, *speeds = map(statistics.median, zip(*rounds, strict=True))
    for name, speed in zip(GAMES, speeds, strict=True):
        what = f"Random moves a second of CPU, {name}"
        yield Row(what, speed, "", "RLCard's UNO", uno, "≥ 2")


def _speed(game):
    options = resolve(game.options, "")
    levels, made, seconds = ["random"] * game.engine.fewest(options), 0, 0
    while seconds < SECONDS:
        report = simulate(game, levels, _GAMES_AT_ONCE, secrets.randbits(32), options)
        made += report.moves
        seconds += report.cpu_seconds
    return made / seconds


def _uno_speed():
    argv = [PEERS / "bin/python", PROGRAMS / "random_uno.py", str(SECONDS)]
    return float(subprocess.check_output(argv, timeout=PATIENCE_SECONDS))
