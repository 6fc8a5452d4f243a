"""The durable moves a second that one process holds, beside what the networks allow."""

from games.registry import GAMES
from tools.bench.crowd import open_crowd
from tools.bench.pace import MOVE_SECONDS
from tools.bench.report import amount
from tools.bench.traffic import discord_cost, irc_cost

TABLES, SECONDS = 20, 3
_DISCORD_REQUESTS_A_SECOND, _LIBERA_LINES_A_SECOND = 50, 0.5


def measure(folder):
    limits = {
        f"Libera's {_LIBERA_LINES_A_SECOND} lines a second": lambda game: (
            _LIBERA_LINES_A_SECOND / irc_cost(folder, game).lines
        ),
        f"Discord's {_DISCORD_REQUESTS_A_SECOND} requests a second": lambda game: (
            _DISCORD_REQUESTS_A_SECOND / discord_cost(folder, game).requests
        ),
        "One process on Discord, by its CPU time": lambda game: (
            1 / discord_cost(folder, game).cpu_seconds
        ),
        "One process on IRC, flat out": lambda game: _flat_out(folder, game),
    }
    yield "Limit", "Game", "Moves a second", f"Tables, at {MOVE_SECONDS} s a move"
    for limit, rate_of in limits.items():
        for game in GAMES:
            rate = rate_of(game)
            yield limit, game, amount(rate), amount(rate * MOVE_SECONDS)


def _flat_out(folder, game):
    """Only people's moves count, because each of those has a commit of its own."""
    with open_crowd(folder, TABLES, people=2, games=[game]) as (crowd, party):
        crowd.deal()
        crowd.play(SECONDS / 3)
        before = party.stored_moves("person")
        crowd.play(SECONDS)
        return (party.stored_moves("person") - before) / SECONDS
