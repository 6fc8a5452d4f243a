"""Each engine's random moves in a second of CPU."""

import secrets
import statistics
import subprocess

from bot.simulate import simulate
from games.options import resolve
from games.registry import GAMES
from tests.bench.report import Row
from tests.bench.workspace import PEERS, PROGRAMS

ROUNDS, SECONDS = 5, 1
_GAMES_AT_ONCE = 20


def measure(folder):
    rounds = [[_uno_speed(), *map(_speed, GAMES.values())] for _ in range(ROUNDS)]
    uno, *speeds = map(statistics.median, zip(*rounds, strict=True))
    for name, speed in zip(GAMES, speeds, strict=True):
        yield Row(f"Random moves a CPU second: {name}", speed, "", "RLCard Uno", uno, (">=", 2))


def _speed(game):
    levels, options = ["random"] * game.players[0], resolve(game.options, "")
    moves = seconds = 0
    while seconds < SECONDS:
        report = simulate(game, levels, _GAMES_AT_ONCE, secrets.randbits(32), options)
        moves, seconds = moves + report.moves, seconds + report.cpu_seconds
    return moves / seconds


def _uno_speed():
    argv = [PEERS / "bin/python", PROGRAMS / "random_uno.py", str(SECONDS)]
    return float(subprocess.check_output(argv, timeout=60))
