"""100,000 stored results beside a thousand, and the time that it takes to rate them afresh."""

import time
from contextlib import ExitStack
from functools import partial

from games.registry import DEFAULT_GAME
from tools.bench.databases import Size, database
from tools.bench.party import party_at
from tools.bench.product import flamewar
from tools.bench.report import Row, in_turns, medians
from tools.bench.room import NAMES, open_room

FEW, MANY, PEOPLE = 1000, 100_000, 1000
ROUNDS = 100
_RECOUNT_SECONDS = 3
_LOOK_UPS = ("leaderboard", "stats", f"stats {NAMES[1]}", "daily top")


def measure(folder):
    with ExitStack() as stack:
        probes, rooms = {}, {}
        for results in (FEW, MANY):
            room = rooms[results] = stack.enter_context(open_room())
            path = database(folder, room, Size(results=results, people=PEOPLE, dailies=True))
            stack.enter_context(flamewar(room, path))
            party = stack.enter_context(party_at(room, DEFAULT_GAME, path))
            probes |= {(f"`{c}`", results): partial(room.command, NAMES[0], c) for c in _LOOK_UPS}
            probes["Ending a game", results] = partial(_end_game, party)
        times = medians(in_turns(probes, ROUNDS, warm_up=5))
        recount = _recount(rooms[FEW]) / FEW * 1e6
        rooms[MANY].command(NAMES[0], "void 1")  # too long to wait for, but it may stall the bot
        rooms[MANY].listen(_RECOUNT_SECONDS)
    for (what, results), figure in times.items():
        if results == MANY:
            yield Row(what, figure, "ms", f"{FEW:,}", times[what, FEW], "≤ 2")
    yield Row("Rebuilding the ratings, for each result", recount, "µs")


def _end_game(party):
    party.deal()
    *_, last = (party.venue.command(name, "leave") for name in NAMES[1:])
    return last


def _recount(room):
    began = time.perf_counter()
    room.command(NAMES[0], "void 1")
    while True:
        heard = len(room.said)
        room.command(NAMES[0], "leaderboard")
        if not any("counting" in line.text for line in room.said[heard:]):
            return time.perf_counter() - began
        room.listen((time.perf_counter() - began) / 20)
