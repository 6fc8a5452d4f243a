"""Reply time at one table while `hard` players think at twenty others."""

import time

from tools.bench.crowd import open_crowd
from tools.bench.report import Row, medians
from tools.bench.workspace import children, cpu_seconds

TABLES, ROUNDS = 20, 150
_BETWEEN_SECONDS = 0.02
_WARM_UP_SECONDS = 3  # for the search processes to start


def measure(folder):
    with open_crowd(folder, TABLES, people=1, computers=["hard"] * 3) as (crowd, party):
        idle = _replies(crowd, party)
        crowd.deal()
        crowd.play(_WARM_UP_SECONDS)
        began, searched = time.perf_counter(), _searched(party)
        busy = _replies(crowd, party)
        share = (_searched(party) - searched) / (time.perf_counter() - began)
    for what, figure in busy.items():
        yield Row(f"{what}, {TABLES} tables thinking", figure, "ms", "idle", idle[what], "≤ 2")
    yield Row("Cores spent searching meanwhile", share)


def _replies(crowd, party):
    samples = {"Look-up": [], "Move": []}
    for _ in range(ROUNDS):
        for what, act in zip(samples, (party.look_up, party.move), strict=True):
            crowd.play(_BETWEEN_SECONDS)
            samples[what].append(act() * 1000)
    return medians(samples)


def _searched(party):
    return sum(map(cpu_seconds, children(party.process)))
