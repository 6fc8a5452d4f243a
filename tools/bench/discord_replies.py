"""Discord: the time from a command or a click to its acknowledgement."""

import sys
import time
from contextlib import ExitStack, contextmanager
from functools import partial

from games.registry import GAMES
from tools.bench.guild import open_guild
from tools.bench.party import PAUSE_SECONDS, open_party
from tools.bench.report import Row, in_turns, medians
from tools.bench.room import NAMES
from tools.bench.workspace import PROGRAMS, running

ROUNDS = 100


def measure(folder):
    with _bare_bot() as bare, ExitStack() as stack:
        bare.command(NAMES[0], "button")
        message, _ = bare.controls("again")
        probes = {
            ("command", ""): partial(_after_a_pause, bare.command, NAMES[0], "help"),
            ("click", ""): partial(_after_a_pause, bare.click, NAMES[0], message, "again"),
        }
        for name, game in GAMES.items():
            party = stack.enter_context(open_party(open_guild(), game, folder))
            probes["command", f"`/table`, {name}"] = party.look_up
            probes["command", f"`/play`, {name}"] = partial(party.move, by_command=True)
            probes["click", f"A click that moves, {name}"] = party.move
        times = medians(in_turns(probes, ROUNDS))
    for (kind, what), figure in times.items():
        if what:
            yield Row(what, figure, "ms", f"a bare bot's {kind}", times[kind, ""], "≤ 2")


def _after_a_pause(act, *arguments):
    time.sleep(PAUSE_SECONDS)
    return act(*arguments)


@contextmanager
def _bare_bot():
    with open_guild() as guild:
        argv = [sys.executable, PROGRAMS / "bare_discord.py", guild.server.address]
        with running(argv) as process:
            guild.meet(process)
            yield guild
