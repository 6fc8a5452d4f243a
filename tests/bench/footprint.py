"""Memory, and the time from starting to the first answer, with no tables and with many."""

import re
import statistics
import time
from pathlib import Path

from tests.bench.databases import OPEN_TABLES, empty_database, large_database
from tests.bench.peers import RIVALS, peers
from tests.bench.product import flamewar
from tests.bench.report import Row
from tests.bench.room import open_room
from tests.support.servers import ngircd

STARTS = 3


def measure(folder):
    with ngircd() as port:
        with peers(port) as others:
            rivals = {name: _resident_mib(others[name][1]) for name in RIVALS}
        idle_seconds, idle_mib = _typical_start(port, empty_database(folder))
        seconds, mib = _typical_start(port, large_database(folder))
    for name, peer_mib in rivals.items():
        yield Row("Memory, idle", idle_mib, "MiB", name, peer_mib)
    many = f"{OPEN_TABLES:,} open tables"
    yield Row(f"Memory added by {many}", mib - idle_mib, "MiB", goal=("<=", 100))
    yield Row(f"Start to first answer, {many}", seconds, "s", "no tables", idle_seconds, ("<=", 2))


def _typical_start(port, database):
    starts = [_start(port, database) for _ in range(STARTS)]
    return map(statistics.median, zip(*starts, strict=True))


def _start(port, database):
    with open_room(port) as room:
        began = time.perf_counter()
        with flamewar(room, database) as process:
            return time.perf_counter() - began, _resident_mib(process)


def _resident_mib(process):
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(re.search(r"VmRSS:\s*(\d+) kB", status)[1]) / 1024
