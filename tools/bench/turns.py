"""IRC lines for a turn, beside the released version, when people answer `1` to every prompt."""

import json
import subprocess
import sys
import tarfile
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from io import BytesIO

from games.registry import GAMES
from tests.support.paths import ROOT
from tools.bench.product import flamewar, new_path
from tools.bench.report import Row
from tools.bench.room import is_prompt, open_room
from tools.bench.workspace import PATIENCE_SECONDS

RELEASED = "186a64b"
GAMES_PLAYED = 15
SPEED = 100  # the games' own pauses are kept, since they decide what shares a line
_QUIET_SECONDS = 0.01  # a prompt may take several lines


def measure(folder):
    archive = subprocess.run(
        ["git", "archive", RELEASED], cwd=ROOT, capture_output=True, check=True
    )
    with tarfile.open(fileobj=BytesIO(archive.stdout)) as tar:
        tar.extractall(released := folder / RELEASED, filter="data")
    with ThreadPoolExecutor(2) as pool:
        for name in GAMES:
            now, then = pool.map(partial(_lines_a_turn, folder, name), (ROOT, released))
            yield Row(f"IRC lines a turn, {name}", now, "", RELEASED, then, "≤ 0.5")


def _lines_a_turn(folder, game, source):
    database, lines = new_path(folder, "db"), 0
    with open_room() as room, flamewar(room, database, speed=SPEED, throttled=False, source=source):
        for _ in range(GAMES_PLAYED):
            lines += _play(room, game)
    export = [sys.executable, "-c", "from adapters.cli.main import main; main()", "export"]
    tables = subprocess.run([*export, "--db", database], cwd=ROOT, capture_output=True, check=True)
    return lines / sum(json.loads(line)["turns"] for line in tables.stdout.splitlines())


def _play(room, game):
    """Returns the lines from the deal to the result, public and private together."""
    opener, *others = room.people
    room.command(opener, f"new {game}")
    for nick in others:
        room.command(nick, "join")
    first = answered = len(room.said)
    room.say(opener, "start")
    deadline = time.monotonic() + 4 * PATIENCE_SECONDS
    while not any("Game over" in line.text for line in room.said[answered:]):
        fresh, answered = room.said[answered:], len(room.said)
        for nick in {line.target for line in fresh if is_prompt(line)}:
            room.say(nick, "play 1", private=True)
        room.listen(_QUIET_SECONDS)
        if time.monotonic() > deadline:
            raise TimeoutError(f"{game} did not end: {room.said[-3:]}")
    room.listen(5 * _QUIET_SECONDS)
    return len(room.said) - first
