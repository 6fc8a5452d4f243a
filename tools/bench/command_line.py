"""The command line: the time to the first prompt, and every command at two sizes."""

import os
import secrets
import select
import sqlite3
import statistics
import subprocess
import sys
import time
from contextlib import closing
from subprocess import DEVNULL

from games.registry import GAMES
from tests.support.terminal import sitting
from tools.bench.databases import USUAL, database
from tools.bench.product import flamewar, new_path
from tools.bench.report import Row
from tools.bench.room import open_room
from tools.bench.workspace import FLAMEWAR, environment, resident_mib, running

PLAYS, SIMULATED = 7, 100
_PROMPTING = ("usenet", "wiki")  # in TALK.BIZARRE the first dice roll by themselves, with pauses


def first_prompt(folder):
    rounds = [
        [
            _to_exit([sys.executable, "-c", "import discord"])[0],
            *(_to_prompt(name, new_path(folder, "db")) for name in _PROMPTING),
        ]
        for _ in range(PLAYS)
    ]
    peer, *times = map(statistics.median, zip(*rounds, strict=True))
    for name, seconds in zip(_PROMPTING, times, strict=True):
        yield Row(f"`flamewar play {name}`", seconds, "s", "`import discord`", peer, "≤ 1")


def every_command(folder):
    usual, large = (dict(_at_size(folder, factor)) for factor in (1, 10))
    for (what, unit, goal), figure in large.items():
        yield Row(what, figure, unit, "usual", usual[what, unit, goal], goal)


def _at_size(folder, factor):
    with open_room() as room:
        path, config = database(folder, room, USUAL.times(factor)), new_path(folder, "toml")
        config.write_text(room.config(throttled=False))
        began = time.perf_counter()
        with flamewar(room, path):
            yield ("`run`, to its first answer", "s", "≤ 10"), time.perf_counter() - began
        yield ("`play`, to its first prompt", "s", "≤ 10"), _to_prompt(next(iter(GAMES)), path)
        exported, seed = new_path(folder, "jsonl"), secrets.randbits(32)
        commands = {
            "doctor": ["--config", config, "--db", path],
            "export": ["--db", path],
            "replay": [exported],
            "leaderboard": ["--db", path],
            "backup": [new_path(folder, "db"), "--db", path],
        }
        for game in GAMES:
            games = SIMULATED * factor
            commands[f"simulate {game}"] = (
                f"--seats normal,normal --games {games} --seed {seed}".split()
            )
        for command, arguments in commands.items():
            with (exported if command == "export" else new_path(folder, "out")).open(
                "wb"
            ) as output:
                seconds, mib = _to_exit([FLAMEWAR, *command.split(), *arguments], output)
            yield (f"`{command}`", "s", "≤ 10"), seconds
            if command in ("export", "replay", "backup"):
                yield (f"`{command}`, peak memory", "MiB", "≤ 1.5"), mib
    with closing(sqlite3.connect(path)) as sql:
        (moves,) = sql.execute("select count(*) from moves").fetchone()
    yield ("Stored for each move", "bytes", "≤ 1.05"), path.stat().st_size / moves


def _to_exit(argv, output=DEVNULL):
    """Its seconds, and its peak memory in MiB."""
    began = time.perf_counter()
    with running(argv, stdin=DEVNULL, stdout=output) as process:
        ended, peak = os.pidfd_open(process.pid), 0
        # Sampled, because the kernel's own total would count the process that it was forked from.
        while not select.select([ended], [], [], 0.01)[0]:
            peak = max(peak, resident_mib(process))
        seconds = time.perf_counter() - began
        os.close(ended)
        if status := process.wait():
            raise subprocess.CalledProcessError(status, argv)
    return seconds, peak


def _to_prompt(game, path):
    began = time.perf_counter()
    with sitting(path.parent, game, "--db", path, "--tutorial", **environment(NO_COLOR="")) as (
        _,
        press,
    ):
        press()
        return time.perf_counter() - began
