"""Play at a person's pace, within each network's limits, on a clock that runs fast."""

import time
from concurrent.futures import ThreadPoolExecutor
from itertools import takewhile

from games.registry import GAMES
from tools.bench.guild import open_guild
from tools.bench.party import open_party
from tools.bench.report import Row, percentile
from tools.bench.room import is_prompt, open_room

MOVE_SECONDS = 8
SPEED = 40
REAL_SECONDS = 30  # on each network
_NO_WAIT = 0.2  # seconds: the fast clock makes this much of a reply that takes 5 ms
_GLANCE = 0.01  # real seconds


def measure(folder):
    with ThreadPoolExecutor(len(GAMES)) as pool:
        waits = list(pool.map(lambda game: _irc_waits(folder, game), GAMES.values()))
        refusals = list(pool.map(lambda game: _discord_refusals(folder, game), GAMES.values()))
    for name, seconds in zip(GAMES, waits, strict=True):
        what = f"IRC, a move to the next prompt, {name}"
        yield Row(f"{what}, median", percentile(seconds, 50), "s", goal=f"≤ {_NO_WAIT}")
        yield Row(f"{what}, 95th percentile", percentile(seconds, 95), "s", goal="≤ 4")
    for name, (refused, requests) in zip(GAMES, refusals, strict=True):
        yield Row(f"Discord, 429s in {requests} requests, {name}", refused, goal="≤ 0")


def _irc_waits(folder, game):
    """Each person moves 8 s after their prompt has come, whatever the others are doing."""
    with open_party(open_room(), game, folder, speed=SPEED) as party:
        room, waits = party.venue, []
        asked = {}  # by decision: when the move before it was typed, and whether that asked it
        moved_at, ends = 0, time.perf_counter() + REAL_SECONDS
        while time.perf_counter() < ends:
            room.listen(_GLANCE)
            if not (table := party.table()):
                moved_at, asked = time.perf_counter(), {}
                party.deal()
                continue
            for seat in table.asked():
                player = table.seats[seat]
                since, at_once = asked.setdefault(player.decision, (moved_at, False))
                came = _prompt_time(room, player.name, since)
                if not came or (time.perf_counter() - came) * SPEED < MOVE_SECONDS:
                    continue
                waits += [(came - since) * SPEED] * at_once
                words = party.choose(table, seat).words
                moved_at = time.perf_counter()
                room.say(player.name, f"play {words}")
                while not party.has_moved(table):
                    room.listen(_GLANCE)
                # A decision that follows one of the game's own pauses is no measure of the budget.
                if (now := party.table()) and now.record.move_count == table.record.move_count + 1:
                    for number in now.asked():
                        asked.setdefault(now.seats[number].decision, (moved_at, True))
                break
        return waits


def _prompt_time(room, nick, since):
    """When the last line came of the first prompt since then."""
    lines = [line for line in room.said[-30:] if line.at > since]
    for number, line in enumerate(lines):
        if line.target == nick and is_prompt(line):
            return list(takewhile(lambda later: later.target == nick, lines[number:]))[-1].at
    return None


def _discord_refusals(folder, game):
    with open_party(open_guild(), game, folder, speed=SPEED) as party:
        server = party.venue.server
        server.speed, ends = SPEED, time.perf_counter() + REAL_SECONDS
        while time.perf_counter() < ends:
            party.decision()
            party.venue.listen(MOVE_SECONDS / SPEED)
            party.move()
        return server.refusals, server.requests
