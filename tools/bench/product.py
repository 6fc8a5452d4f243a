"""A real `flamewar run` process, and the longest stall of each one's event loop."""

import sys
from contextlib import contextmanager
from itertools import count

from tests.support.paths import ROOT
from tools.bench.workspace import PROGRAMS, environment, running, showing_on_failure

stalls = []  # in seconds, one for each process that has run in real time
_runs = count(1)
_CONFIG = """
commands_per_minute = 0

[tables]
turn_seconds = 36000
response_seconds = 36000
"""


def new_path(folder, ending):
    return folder / f"{next(_runs)}.{ending}"


@contextmanager
def flamewar(venue, database, *, speed=1, throttled=None, source=ROOT):
    """Yields the process, as soon as it has answered a first command.

    At the real speed nothing pauses or is throttled. At a higher one, the defaults hold.
    """
    config, log, report = (new_path(database.parent, end) for end in ("toml", "log", "stalls"))
    pause = "computer_seconds = 0\n" * (speed == 1)
    config.write_text(
        _CONFIG + pause + venue.config(throttled=speed != 1 if throttled is None else throttled)
    )
    argv = [sys.executable, PROGRAMS / "watched.py", report, str(speed)]
    argv += ["run", "--config", config, "--db", database]
    env = environment(DISCORD_TOKEN=venue.token, PYTHONPATH=str(source))
    with (
        log.open("wb") as output,
        running(argv, env, stdout=output, stderr=output) as process,
        showing_on_failure(log),
    ):
        venue.meet(process)
        yield process
        if " ERROR " in log.read_text():
            raise RuntimeError("the bot logged an error")
    if speed == 1:
        stalls.append(max(map(float, report.read_text().split())))
