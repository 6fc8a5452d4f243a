"""Results that are made up, for tests that need more games than there is time to play."""

from bot.community import badges
from bot.tables import awards, seats
from bot.tables.table import Table
from storage.records import Placing, TableRecord
from tests.support.chat import NETWORK, person


def result_of(chat, who, game, place, events=()):
    """They sit in seat 0, against a computer. Returns the game's number."""
    store = chat.host.store
    with store.transaction():
        community = store.communities.enrol(NETWORK, "#games", "#games").id
        record = TableRecord(
            game=game, community=community, options={}, rules_version=0, seed=b"", opened_at=0
        )
        table = Table(record)
        record.status, record.settled = "abandoned", True
        record.seats = [
            seats.seat_for_person(chat.host, table, person(who)),
            seats.seat_for_computer(table, "normal"),
        ]
        store.tables.save(record)
        awards.note_feats(table, events)
        placings = [Placing(place), Placing(3 - place)]
        awards.award(store, table, store.results.add(record, placings, rated=True), placings)
    chat.rigged.add(record.id)
    return record.id


def win(chat, who, game="usenet"):
    return result_of(chat, who, game, 1)


def lose(chat, who, game="usenet"):
    return result_of(chat, who, game, 2)


def held(chat, who):
    known = chat.host.identify(person(who) if isinstance(who, str) else who)
    return {badge.name for badge in badges.held(chat.host.store, known, badges.every())}
