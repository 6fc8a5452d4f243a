"""IRC: the time from a command to the first line of its reply."""

from contextlib import ExitStack
from functools import partial

from games.registry import GAMES
from tests.support.servers import ngircd
from tools.bench.party import open_party
from tools.bench.peers import COMMITTING, FLOOR, RIVALS, peers, time_echo
from tools.bench.report import Row, in_turns, percentile
from tools.bench.room import open_room

ROUNDS = 800


def measure(folder):
    with ngircd() as port, peers(port) as others, ExitStack() as stack:
        probes = {name: partial(time_echo, room) for name, room in others.items()}
        for name, game in GAMES.items():
            party = stack.enter_context(open_party(open_room(port, name), game, folder))
            probes |= {f"Look-up, {name}": party.look_up, f"Move, {name}": party.move}
        samples = in_turns(probes, ROUNDS)
    yield from _rows(samples, others, "", 50)
    for row in _rows(samples, others, ", 99th percentile", 99):
        yield row._replace(is_detail=True)


def _rows(samples, others, label, rank):
    floor = percentile(samples[FLOOR], rank)
    yield Row(f"A bare socket's echo{label}", floor, "ms")
    delays = {name: percentile(times, rank) - floor for name, times in samples.items()}
    faster, slower = sorted(RIVALS, key=delays.get)
    beside = "ms", faster, delays[faster]
    yield Row(f"{slower}{label}", delays[slower], *beside)
    yield Row(f"A bare socket with one commit{label}", delays[COMMITTING], *beside)
    for name, delay in delays.items():
        if name not in others:
            yield Row(f"{name}{label}", delay, *beside, "≤ 0.5")
