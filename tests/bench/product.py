"""A real `flamewar run` process, with its throttles off."""

import os
from contextlib import contextmanager

from tests.bench.workspace import FLAMEWAR, running, showing_on_failure
from tests.support.servers import HOST

NETWORK = "irc:bench"
_CONFIG = """
commands_per_minute = 0

[tables]
turn_seconds = 3600
response_seconds = 3600

[[irc]]
name = "bench"
url = "irc://{host}:{room.port}/{room.channel}"
nick = "{room.bot}"
burst = 1_000_000
lines_per_second = 1_000_000
"""


@contextmanager
def flamewar(room, database):
    """Yields the process, as soon as it has answered a first command."""
    config, log = (database.with_name(f"{room.bot}.{ending}") for ending in ("toml", "log"))
    config.write_text(_CONFIG.format(host=HOST, room=room))
    argv = [FLAMEWAR, "run", "--config", config, "--db", database]
    offline = os.environ | {"DISCORD_TOKEN": ""}
    with (
        log.open("wb") as output,
        running(argv, env=offline, stdout=output, stderr=output) as process,
        showing_on_failure(log),
    ):
        room.await_bot()
        room.settle()
        yield process
