"""Every chat command on every network, at the usual size and at ten times that."""

import statistics
from collections import defaultdict
from contextlib import ExitStack, contextmanager

from adapters.discord.client import DiscordNetwork
from bot.commands.catalogue import CATALOGUE, COMMANDS
from games.registry import DEFAULT_GAME, GAMES
from tools.bench.console import Console, open_console
from tools.bench.databases import USUAL, database
from tools.bench.guild import open_guild
from tools.bench.party import party_at
from tools.bench.product import flamewar
from tools.bench.report import amount
from tools.bench.room import NAMES, open_room

ROUNDS = 3  # of each game
ANN, BOB, CYD = NAMES
_AWAY_FROM_A_TABLE = (
    *("help", "leaderboard", "stats", f"stats {BOB}", "season", "notify on", "notify off"),
    *("piece thimble", "house pace quick", f"ban {BOB}", f"unban {BOB}", "reclaim abcdef"),
    *(f"vouch {BOB}", "daily top", "badge list"),
)


def measure(folder):
    columns = {}
    for open_venue in (open_room, open_guild, None):
        with ExitStack() as stack:
            sizes = USUAL, USUAL.times(10)
            tours = [Tour(stack.enter_context(_party(folder, open_venue, size))) for size in sizes]
            for game in [*GAMES.values()] * ROUNDS:
                for tour in tours:
                    tour.go(game)
            for tour in tours:
                tour.finish()
        columns[tours[0].party.venue.title] = [tour.times for tour in tours]
    yield (
        "Command",
        *(f"{title}{size}" for title in columns for size in (", ms", ", ten times", ": ratio")),
    )
    for command in CATALOGUE:
        cells = []
        for both in columns.values():
            if not both[0][command.name]:
                cells += [""] * 3
                continue
            usual, large = (statistics.median(times[command.name]) * 1000 for times in both)
            cells += [amount(usual), amount(large), f"{large / usual:.1f}"]
        yield f"`{command.name}`", *cells


class Tour:
    def __init__(self, party):
        self.party, self.times = party, defaultdict(list)

    def go(self, game):
        self.party.game = game
        self._say(ANN, *_AWAY_FROM_A_TABLE, f"rules {game.name}", f"card {game.cards[0].key}")
        self._say(ANN, f"new {game.name}")
        self.party.adopt()
        self._say(BOB, "join")
        self._say(CYD, "join")
        self._say(ANN, f"unseat {CYD}", "start")
        self.times["play"].append(self.party.move(by_command=True))
        self._say(self._asked(), "hand", "hint", "table", "log", "windows ask")
        for preference in game.engine.preferences:
            self._say(ANN, f"{preference.name} {preference.values[0]}")
        self._say(self._asked(), *game.ui.verbs or ["pass"])
        self._say(BOB, "leave")
        self._say(ANN, "rematch", "addbot", "stop")
        self._say(CYD, f"tutorial {game.name}")
        self.party.venue.command(CYD, "stop", private=True)

    def finish(self):
        """What can be done only once, and then any command that the tour has missed."""
        self._say(CYD, "forget me")
        for command in CATALOGUE:
            if command.name not in (*self.times, "void"):
                self._say(ANN, *[command.name] * ROUNDS * len(GAMES))
        self._say(ANN, *["void 1", "void 1 undo"] * ROUNDS)  # last, as the recount runs on

    def _asked(self):
        table, seat = self.party.decision()
        return table.seats[seat].name

    def _say(self, name, *texts):
        for text in texts:
            on_discord = self.party.venue.network == "discord"
            if on_discord and not COMMANDS[text.split()[0]].of_use(DiscordNetwork.capabilities):
                continue
            self.times[text.split()[0]].append(self.party.venue.command(name, text))


@contextmanager
def _party(folder, open_venue, size):
    with ExitStack() as stack:
        if open_venue:
            venue = stack.enter_context(open_venue())
            path = database(folder, venue, size)
            stack.enter_context(flamewar(venue, path))
        else:
            path = database(folder, Console, size._replace(open_tables=0))
            venue = stack.enter_context(open_console(path, DEFAULT_GAME.name))
            venue.command(ANN, "stop")
        yield stack.enter_context(party_at(venue, DEFAULT_GAME, path))
