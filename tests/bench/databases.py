"""An empty database and a large one, each made once in a run."""

import asyncio
from contextlib import closing
from functools import cache
from itertools import cycle

from bot import delivery
from bot.commands.dispatch import handle
from bot.config import Config
from bot.host import Host
from bot.messages import Person, Place, Request
from games.registry import GAMES
from storage.store import Store
from tests.bench.party import party_size
from tests.bench.product import NETWORK

OPEN_TABLES = 10_000
RATED_GAMES = 1000  # so that there are standings to print


class _StubNetwork:
    name = NETWORK

    def wake(self, table):
        pass


@cache
def empty_database(folder):
    Store(folder / "empty.db").close()
    return folder / "empty.db"


@cache
def large_database(folder):
    with closing(Store(folder / "large.db")) as store, closing(asyncio.new_event_loop()) as loop:
        host = Host(store, Config(commands_per_minute=0), loop)
        host.attach(_StubNetwork())
        with store.transaction():  # one commit, where each command would have its own
            for number, game in zip(range(RATED_GAMES + OPEN_TABLES), cycle(GAMES.values())):
                _deal(host, game, f"#table{number}", finish=number < RATED_GAMES)
        if sum(table.playing for table in host.tables.values()) != OPEN_TABLES:
            raise RuntimeError("the tables were not all dealt")
        host.close()
    return folder / "large.db"


def _deal(host, game, channel, *, finish):
    place = Place(NETWORK, channel, channel, channel, channel)
    opener, *others = (_guest(f"{channel[1:]}-{seat}") for seat in range(party_size(game)))
    handle(host, Request(opener, place, "new", game.name))
    for person in others:
        handle(host, Request(person, place, "join"))
    handle(host, Request(opener, place, "start"))
    table = host.table_in(place)
    if finish:
        for person in others:
            handle(host, Request(person, place, "leave"))
    delivery.channel_heard(host, table, table.record.event_count)


def _guest(nick):
    return Person(NETWORK, f"{nick}!{nick}@example.net", f"guest/{nick}", nick, guest=True)
