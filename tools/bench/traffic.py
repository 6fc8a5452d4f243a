"""What a move costs over whole games: lines on IRC, and requests on Discord."""

import re
from functools import cache
from typing import NamedTuple

from games.registry import GAMES
from tools.bench.guild import open_guild
from tools.bench.party import open_party
from tools.bench.report import Row
from tools.bench.room import open_room
from tools.bench.workspace import cpu_seconds

LEAST_MOVES = 300
_LOBBY = re.compile("opens a table|sits down")  # these answer no move; the deal does count


class IrcCost(NamedTuple):
    public: float
    lines: float


class DiscordCost(NamedTuple):
    requests: float  # that count against the bot's 50 a second
    exempt: float
    uploads: float
    cpu_seconds: float


def measure(folder):
    for name in GAMES:
        each = irc_cost(folder, name)
        yield Row(f"IRC lines in the channel, {name}", each.public, goal="≤ 1", is_detail=True)
        yield Row(f"IRC lines in all, {name}", each.lines, goal="≤ 2", is_detail=True)
    for name in GAMES:
        each = discord_cost(folder, name)
        yield Row(f"Discord requests that are limited, {name}", each.requests, goal="≤ 0.8")
        yield Row(f"Discord requests that are exempt, {name}", each.exempt)
        yield Row(f"Discord pictures, {name}", each.uploads, is_detail=True)


@cache
def irc_cost(folder, name):
    with open_party(open_room(), GAMES[name], folder) as party:
        moves = _play_whole_games(party)
        said = [line for line in party.venue.said if not _LOBBY.search(line.text)]
    public = sum(line.target.startswith("#") for line in said)
    return IrcCost(public / moves, len(said) / moves)


@cache
def discord_cost(folder, name):
    with open_party(open_guild(), GAMES[name], folder) as party:
        server, pid = party.venue.server, party.process.pid
        requests, acknowledgements = server.requests, server.acknowledgements
        seconds = cpu_seconds(pid)
        moves = _play_whole_games(party)
        limited = server.requests - requests - server.exempt
        exempt = server.exempt + server.acknowledgements - acknowledgements
        spent = limited, exempt, server.uploads, cpu_seconds(pid) - seconds
    return DiscordCost(*(total / moves for total in spent))


def _play_whole_games(party):
    while party.table() or party.stored_moves() < LEAST_MOVES:
        party.move()
    return party.stored_moves()
