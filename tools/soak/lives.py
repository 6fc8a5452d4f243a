"""One life of the bot: `flamewar run` in a process of its own.

Each is forked from a process that has only imported the code, so that the soak spends its time
playing and not loading discord.py.
"""

import asyncio
import json
import multiprocessing
import os
import sys
from contextlib import asynccontextmanager

from adapters.cli.main import main
from bot.tables.host import Host

LOG, JOURNAL = "bot.log", "announced.jsonl"

_forks = multiprocessing.get_context("forkserver")
_forks.set_forkserver_preload(
    [__name__, "adapters.cli.serve", "adapters.discord.client", "adapters.irc.network"]
)


@asynccontextmanager
async def life(folder, token):
    """It ends with SIGKILL, unless it has ended already."""
    process = _forks.Process(target=_live, args=(folder, token))
    process.start()
    try:
        yield process
    finally:
        process.kill()
        await asyncio.to_thread(process.join)


def _live(folder, token):
    os.chdir(folder)
    os.environ["DISCORD_TOKEN"] = token
    os.dup2(_appending(LOG), sys.stderr.fileno())
    _keep_journal(_appending(JOURNAL))
    sys.argv = ["flamewar", "run"]
    main()


def _keep_journal(journal):
    """Adapters learn of events only from `Host.events`, so all that is told is noted first."""
    events, noted = Host.events, set()

    def noting(host, table, start):
        found = events(host, table, start)
        if fresh := [entry for event in found if (entry := (table.id, *event)) not in noted]:
            noted.update(fresh)
            os.write(journal, f"\n{json.dumps(fresh)}".encode())
        return found

    Host.events = noting


def _appending(name):
    return os.open(name, os.O_WRONLY | os.O_APPEND | os.O_CREAT, 0o600)
