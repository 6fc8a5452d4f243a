"""Play at a person's pace, within each network's limits, on a clock that runs fast."""

import time
from concurrent.futures import ThreadPoolExecutor
from statistics import mean

from games.registry import GAMES
from tests.support.paper_irc import PaperServer, one_table_of_each
from tools.bench.guild import open_guild
from tools.bench.party import open_party
from tools.bench.product import new_path
from tools.bench.report import Row, percentile

MOVE_SECONDS = 8
SPEED = 40
REAL_SECONDS = 20  # on Discord
_IRC_MINUTES = 240
_PROMPT_SECONDS = 4


def measure(folder):
    for games in (list(GAMES), ["usenet", "wiki"]):
        server = PaperServer([], "solanum", {"NETWORK": "Libera.Chat"})
        parties = one_table_of_each(
            new_path(folder, "db"), server, MOVE_SECONDS, _IRC_MINUTES, games
        )
        waits = [wait for party in parties.values() for wait in party.waits]
        what = f"Libera's limit, {len(games)} tables"
        yield Row(f"{what}: wait for a prompt, median", percentile(waits, 50), "s", is_detail=True)
        yield Row(f"{what}: 95th percentile", percentile(waits, 95), "s", is_detail=True)
        timely = 100 * mean(wait <= _PROMPT_SECONDS for wait in waits)
        yield Row(f"{what}: prompts within {_PROMPT_SECONDS} s", timely, "%", goal="≥ 95")
    with ThreadPoolExecutor(len(GAMES)) as pool:
        refusals = list(pool.map(lambda game: _discord_refusals(folder, game), GAMES.values()))
    for name, (refused, requests) in zip(GAMES, refusals, strict=True):
        yield Row(
            f"Discord, 429s in {requests} requests, {name}", refused, goal="≤ 0", is_detail=True
        )


def _discord_refusals(folder, game):
    with open_party(open_guild(), game, folder, speed=SPEED) as party:
        server = party.venue.server
        server.speed, ends = SPEED, time.perf_counter() + REAL_SECONDS
        while time.perf_counter() < ends:
            party.decision()
            party.venue.listen(MOVE_SECONDS / SPEED)
            party.move()
        return server.refusals, server.requests
