"""IRC: the time from a command to the first line of its reply."""

import statistics
import time
from contextlib import ExitStack
from functools import partial

from games.registry import GAMES
from tests.bench.party import open_party
from tests.bench.peers import FLOOR, RIVALS, peers, time_echo
from tests.bench.report import Row
from tests.support.servers import ngircd

ROUNDS, WARM_UP = 1000, 30
_PAUSE_SECONDS = 0.002  # so that every command finds every bot asleep


def measure(folder):
    with ngircd() as port, peers(port) as others, ExitStack() as stack:
        probes = {name: partial(_echo, room) for name, (room, _) in others.items()}
        for game in GAMES.values():
            party = stack.enter_context(open_party(game, port, folder))
            probes[f"{game.name} look-up"] = partial(_look_up, party)
            probes[f"{game.name} move"] = partial(_move, party)
        # In turns, so that a busy spell on the machine falls on all alike.
        rounds = [[probe() * 1000 for probe in probes.values()] for _ in range(WARM_UP + ROUNDS)]
    samples = dict(zip(probes, zip(*rounds[WARM_UP:], strict=True), strict=True))
    for label, percentile in (("median", 50), ("99th percentile", 99)):
        times = {
            name: statistics.quantiles(samples[name], n=100)[percentile - 1] for name in probes
        }
        faster = min(RIVALS, key=times.get)
        for name, figure in times.items():
            row = Row(f"IRC reply, {label}: {name}", figure, "ms")
            if name not in others:
                row = row._replace(
                    peer=faster, peer_figure=times[faster], goal=("<=", 0.5), floor=times[FLOOR]
                )
            yield row


def _echo(room):
    time.sleep(_PAUSE_SECONDS)
    return time_echo(room)


def _look_up(party):
    table = party.table() or party.deal()
    return _time_command(party.room, table.seats[0].name, "!table")


def _move(party):
    table = party.table() or party.deal()
    nick, text = party.whole_move(table)
    seconds = _time_command(party.room, nick, text)
    party.check_moved(table, text)
    return seconds


def _time_command(room, nick, text):
    time.sleep(_PAUSE_SECONDS)
    seconds = room.time_reply(nick, text)
    room.settle()
    return seconds
