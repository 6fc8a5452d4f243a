"""The wall time of commands in the terminal."""

import select
import statistics
import subprocess
import sys
import time
from subprocess import DEVNULL, PIPE

from games.registry import GAMES
from tests.bench.databases import empty_database, large_database
from tests.bench.report import Row
from tests.bench.workspace import FLAMEWAR, running

PLAYS, REPORTS = 9, 3
_PATIENCE_SECONDS = 60


def measure(folder):
    yield from _play(folder)
    databases = large_database(folder), empty_database(folder)
    for command in ("export", "leaderboard"):
        large, empty = (
            statistics.median(_to_exit(FLAMEWAR, command, "--db", path) for _ in range(REPORTS))
            for path in databases
        )
        yield Row(f"`{command}`, large database", large, "s", "an empty one", empty)


def _play(folder):
    rounds = [
        [
            _to_exit(sys.executable, "-c", "import discord"),
            *(_to_prompt(name, folder / f"play-{name}-{number}.db") for name in GAMES),
        ]
        for number in range(PLAYS)
    ]
    peer, *times = map(statistics.median, zip(*rounds, strict=True))
    for name, seconds in zip(GAMES, times, strict=True):
        yield Row(f"`play {name}` to its prompt", seconds, "s", "`import discord`", peer, ("<=", 1))


def _to_exit(*argv):
    began = time.perf_counter()
    # With no pipe to watch, a timeout would make `run` poll, and round the time up.
    subprocess.run(argv, stdin=DEVNULL, stdout=PIPE, check=True, timeout=_PATIENCE_SECONDS)
    return time.perf_counter() - began


def _to_prompt(game, database):
    argv, printed = [FLAMEWAR, "play", game, "--db", database], b""
    began = time.perf_counter()
    with running(argv, stdin=PIPE, stdout=PIPE, bufsize=0) as process:
        while not printed.endswith(b"\n> "):
            left = began + _PATIENCE_SECONDS - time.perf_counter()
            ready = left > 0 and select.select([process.stdout], [], [], left)[0]
            if not (more := ready and process.stdout.read(65536)):
                raise RuntimeError(f"no prompt came after {printed[-200:]!r}")
            printed += more
        return time.perf_counter() - began
