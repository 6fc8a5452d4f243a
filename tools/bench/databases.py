"""Large databases. A few games are really played, and then copied for other people and places."""

import copy
import random
import time
from contextlib import closing
from functools import cache
from itertools import cycle, islice
from typing import NamedTuple

from bot.community import badges, ratings
from bot.community.calendar import Calendar
from bot.computers import levels
from games.api.chance import QuickChance
from games.registry import GAMES
from storage.records import Alias, Channel, DailyTry, Placing, TableRecord
from storage.store import Store
from tests.support.chat import Chat
from tools.bench.product import new_path
from tools.bench.room import NAMES

_GAMES_PLAYED = 12
_TRIES_A_DAY = 20


class Size(NamedTuple):
    open_tables: int = 0  # each in a community of its own, with three people of its own
    results: int = 0  # all in the community that is measured
    people: int = 0  # who share those results
    histories: bool = False  # the finished games keep their moves and events
    dailies: bool = False  # each result is also a try at a daily

    def times(self, factor):
        return Size(*(number * factor for number in self[:3]), self.histories)


USUAL = Size(open_tables=100, results=150, people=50, histories=True)


class Model(NamedTuple):
    record: TableRecord
    moves: list
    events: list


def database(folder, venue, size):
    """The venue's own people are among those with results."""
    path, (midway, finished) = new_path(folder, "db"), _models(folder)
    with closing(Store(path)) as store, store.transaction():
        names = [*NAMES, *(f"p{number}" for number in range(size.people - len(NAMES)))]
        regulars = [_enrol(store, venue.person(name)) for name in names]
        for model in islice(cycle(finished), size.results):
            model = model if size.histories else model._replace(moves=[], events=[])
            record = _copy(store, model, venue.place, random.sample(regulars, len(NAMES)))
            result = store.results.add(record, list(map(Placing, record.places)), rated=True)
            ratings.rate_latest(store, record.community, result)
            for seat, place in zip(record.seats, record.places, strict=True):
                person = store.people.get(seat.person)
                feats = [
                    b.key for b in GAMES[record.game].badges if b.feat and random.random() < 0.2
                ]
                badges.credit(store, person, result, record.game, feats, won=place == 1)
        if size.results and size.dailies:
            _add_dailies(store, record.community, regulars, size.results)
        for number, model in zip(range(1000, 1000 + size.open_tables), cycle(midway)):
            key = str(number) if venue.network == "discord" else f"#t{number}"
            place = venue.place._replace(key=key, name=f"#t{number}", community_key=key)
            people = [_enrol(store, venue.person(f"{name[0]}{number}")) for name in NAMES]
            _copy(store, model._replace(moves=[], events=[]), place, people)
    return path


def _add_dailies(store, community, regulars, tries):
    """Twenty a day, up to today. The tables' ids run from 1."""
    today = Calendar().day(time.time())
    for first in range(0, tries, _TRIES_A_DAY):
        day = today - first // _TRIES_A_DAY
        store.dailies.stock(name := next(iter(GAMES)), b"", 150)
        store.dailies.keep_secret(deal := store.dailies.spare(name).id, 1)
        for table, alias in enumerate(random.sample(regulars, _TRIES_A_DAY), first + 1):
            score = random.randrange(200)
            store.dailies.begin(
                DailyTry(table, deal, alias.person, community, day, "", "", 1, score)
            )


def _enrol(store, person):
    identity = store.people.enrol(person.network, person.key, person.name, person.guest, "")
    store.people.set_inbox(identity.id, person.address * (person.network == "discord"))
    return Alias(identity.id, person.network, person.address, person.origin, person.name)


def _copy(store, model, place, people):
    """As the bot leaves a table when everyone has been told everything."""
    record = copy.copy(model.record)
    community = store.communities.enrol(place.network, place.community_key, place.community_name)
    record.id, record.community, heard = 0, community.id, record.event_count
    record.channels = [Channel(place.network, place.key, place.name, "public", community.id, heard)]
    record.seats = list(map(copy.copy, record.seats))
    for seat, alias in zip(record.seats, people, strict=True):
        seat.give_to(store.people.add_alias(alias, community.id, alias.name), alias)
        seat.cursor = heard
    store.tables.save(record, model.moves, model.events)
    return record


@cache
def _models(folder):
    """Games as they stood after a few turns, and as they ended."""
    midway, finished, chance = [], [], QuickChance()
    with closing(Chat(new_path(folder, "db"))) as chat:
        tables = chat.host.store.tables

        def snapshot(table):
            return Model(tables.get(table.id), tables.moves(table.id), tables.events(table.id))

        for game in islice(cycle(GAMES), _GAMES_PLAYED):
            table, early = chat.deal(*NAMES, game=game), None
            while table.playing:
                if not (asked := table.asked()):
                    chat.wait(1)
                    continue
                if not early and table.game.engine.turn(table.state) > len(NAMES):
                    early = snapshot(table)
                seat = next(iter(asked))
                move = levels.choose(table.game, table.state, seat, "normal", chance)
                with chat.host.changing(table) as change:
                    change.apply(seat, move, "person")
                chat.deliver()
            if early and table.record.places:
                midway.append(early)
                finished.append(snapshot(table))
    return midway, finished
