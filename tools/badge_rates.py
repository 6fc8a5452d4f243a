"""How often each badge is earned: `python -m tools.badge_rates [GAMES] [LEVEL]`.

One person, played by a computer of that level, meets `normal` computers at real tables.
"""

import random
import sys
import tempfile
from collections import Counter
from contextlib import closing
from itertools import cycle, islice
from pathlib import Path

from bot.community import badges
from bot.computers import levels
from bot.tables import seats
from bot.tables.table import Table
from games.api.chance import QuickChance
from games.api.options import resolve
from games.registry import GAMES
from storage.records import TableRecord
from tests.support.chat import Chat, person

PLAYERS = 3


def play(host, name, game, level, seed):
    """A whole game, as one change. Returns the badges that the person then holds."""
    luck, host.computer_chance = random.Random(seed), QuickChance(seed)
    record = TableRecord(
        game=game.name,
        community=host.store.communities.enrol("test", "#games", "#games").id,
        options=resolve(game.options, ""),
        rules_version=game.engine.version,
        seed=luck.randbytes(32),
        opened_at=0,
    )
    table = Table(record)
    with host.changing(table) as change:
        while len(table.seats) < max(PLAYERS, game.engine.fewest(record.options)) - 1:
            table.seats.append(seats.seat_for_computer(table, "normal"))
        seat = seats.seat_for_person(host, table, person(name))
        seat.dealt_to_person = True
        table.seats.insert(luck.randint(0, len(table.seats)), seat)
        record.channels.append(seats.private_chat(seat, "solo", 0))
        change.deal(seats.setup(record))
        while waiting := table.waiting():
            if (number := next(iter(waiting))) in table.asked():
                move = levels.choose(game, table.state, number, level, host.computer_chance)
                change.apply(number, move, "person")
            else:
                change.step(number)
    host.release(table)
    return badges.held(host.store, host.identify(person(name)), badges.every())


def report(host, games, level):
    for game in GAMES.values():
        firsts = [play(host, f"{game.name}{n}", game, level, n) for n in range(games)]
        counts = Counter(badge.key for held in firsts for badge in held)
        some, more = (sum(len(held) > n for held in firsts) / games for n in (0, 1))
        print(f"{game.name}: {some:.0%} of first games earn a badge, and {more:.0%} two or more")
        for badge in game.badges:
            print(f"  {badge.name}: {counts[badge.key] / games:.1%}")
    earned = {}
    for number, game in enumerate(islice(cycle(GAMES.values()), 3 * games), 1):
        for badge in play(host, "regular", game, level, games + number):
            earned.setdefault(badge.key, number)
    print("One person, taking the games in turn, earns each badge at game:")
    print("  " + ", ".join(f"{b.name} {earned.get(b.key, 'never')}" for b in badges.every()))


if __name__ == "__main__":
    count, level = (*sys.argv[1:], *["500", "normal"][len(sys.argv) - 1 :])
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Chat(Path(folder) / "db")) as chat,
        chat.host.store.transaction(),
    ):
        report(chat.host, int(count), level)
