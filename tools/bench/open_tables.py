"""10,000 open tables: reply time, memory, and the time from starting to the first answer."""

import shutil
import statistics
import time
from contextlib import ExitStack

from games.registry import DEFAULT_GAME, GAMES
from tools.bench.databases import Size, database
from tools.bench.guild import open_guild
from tools.bench.party import open_party
from tools.bench.product import flamewar, new_path
from tools.bench.report import Row, in_turns, medians
from tools.bench.room import open_room
from tools.bench.workspace import resident_mib

TABLES = 10_000
ROUNDS, STARTS = 40, 3
_MOVES_BEFORE_A_KILL = 10
_RESUMING_SECONDS = 260  # by the bot's clock, until it has taken up every table


def measure(folder):
    # Each speed is as much as the bot can keep up with while it takes up the tables.
    for open_venue, speed in ((open_room, 40), (open_guild, 10)):
        with open_venue() as venue:
            paths = [database(folder, venue, Size(number)) for number in (0, TABLES)]
        where = f"{venue.title}, {TABLES:,} tables"
        starts = [[_start(open_venue, _copy(path)) for path in paths] for _ in range(STARTS)]
        few, many = map(statistics.median, zip(*starts, strict=True))
        yield Row(f"{where}: start to first answer", many, "s", "none", few, "≤ 2")
        few, many = (_after_a_kill(open_venue, _copy(path)) for path in paths)
        yield Row(f"{where}: `kill -9` to first answer", many, "s", "none", few)
        few = _memory(open_venue, paths[0], speed, 0)
        many = _memory(open_venue, paths[1], speed, _RESUMING_SECONDS)
        yield Row(f"{where}: memory", many, "MiB", "none", few, is_detail=True)
        yield Row(f"{where}: memory added", many - few, "MiB", goal="≤ 100")
        yield from (row._replace(is_detail=True) for row in _replies(open_venue, paths, where))


def _replies(open_venue, paths, where):
    with ExitStack() as stack:
        few, many = (
            stack.enter_context(open_party(open_venue(), None, path.parent, _copy(path)))
            for path in paths
        )
        for name, game in GAMES.items():
            few.game = many.game = game
            probes = {(p, act): getattr(p, act) for p in (few, many) for act in ("look_up", "move")}
            times = medians(in_turns(probes, ROUNDS, warm_up=5))
            for act, label in (("look_up", "look-up"), ("move", "move")):
                what = f"{where}: {label}, {name}"
                yield Row(what, times[many, act], "ms", "one table", times[few, act], "≤ 1.5")
            for party in (few, many):
                while party.table():  # the first is only a warning
                    party.venue.command(next(iter(party.venue.people)), "stop")


def _start(open_venue, path):
    with open_venue() as venue:
        began = time.perf_counter()
        with flamewar(venue, path):
            return time.perf_counter() - began


def _after_a_kill(open_venue, path):
    """It dies in mid-game, so the next must recover the log too."""
    with open_party(open_venue(), DEFAULT_GAME, path.parent, path) as party:
        for _ in range(_MOVES_BEFORE_A_KILL):
            party.move()
        began = time.perf_counter()
        party.process.kill()
        party.process.wait()
        with flamewar(party.venue, path):
            return time.perf_counter() - began


def _memory(open_venue, path, speed, seconds):
    with open_venue() as venue, flamewar(venue, _copy(path), speed=speed) as process:
        venue.listen(seconds / speed)
        venue.settle()
        return resident_mib(process)


def _copy(path):
    return shutil.copy(path, new_path(path.parent, "db"))
