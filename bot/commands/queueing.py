"""Queueing for the next game in a channel, and being seated at it."""

import time
from contextlib import suppress

from bot.addresses import Person
from bot.commands.request import Reply, Request
from bot.tables import latecomers, seats
from bot.tables.host import Host
from bot.tables.table import Table
from games.api.text import Refusal, ordinal, typed


def enter(host: Host, request: Request, table: Table) -> Reply:
    person, store = request.person, host.store
    channels = [c for c in table.record.channels if c.network == person.network and c.community]
    if table.slow or not channels:
        raise Refusal(f"This game is under way. {typed('new')} opens another.")
    channel = next((c for c in channels if c.key == request.place.key), channels[0])
    with store.transaction():
        identity = host.enrol(person, channel.community)
        seats.check_welcome(host, table, person)
        queue = [other.rated_as for other, _ in latecomers.waiting(store, table)]
        if identity.rated_as not in queue:
            if len(queue) >= table.game.players[-1]:
                raise Refusal("This game is under way, and the queue for the next is full.")
            store.queues.add(identity.id, channel.network, channel.key)
            queue.append(identity.rated_as)
    place = ordinal(queue.index(identity.rated_as) + 1)
    return Reply(
        (f"You are {place} in the queue for the next game. {typed('leave')} undoes that.",)
    )


def leave(host: Host, request: Request) -> bool:
    """Take the asker out of the queue. False if they are in none here, or may mean a seat."""
    person, place, queues = request.person, request.place, host.store.queues
    seated = host.tables_of(person)
    if request.words or request.table or (place.private and seated):
        return False
    if not (identity := host.identify(person)):
        return False
    keys = queues.channels_of(identity.id, person.network, time.time())
    if keys := [key for key in keys if place.private or key == place.key]:
        with host.store.transaction():
            for key in keys:
                queues.remove(identity.id, person.network, key)
    return bool(keys)


def drop_seated(host: Host, table: Table) -> None:
    """Take those who have sat down out of the queue. Call this inside a change."""
    seated = {seat.person for n, seat in table.people() if table.in_lobby or table.is_in(n)}
    for identity, channel in latecomers.waiting(host.store, table):
        if not seated.isdisjoint(identity.ids):
            host.store.queues.remove(identity.id, channel.network, channel.key)


def seat_waiting(host: Host, table: Table) -> None:
    """Seat the queue at a table that is opening. Those who do not fit wait for the next."""
    if table.slow or table.solo:
        return
    host.store.queues.keep(table.record.channels, time.time(), until=None)
    for known, channel in latecomers.waiting(host.store, table):
        if len(table.seats) == table.game.players[-1]:
            break
        host.store.queues.remove(known.id, channel.network, channel.key)
        person = Person.of(host.store.people.get(known.id))
        with suppress(Refusal):  # they opened it themselves, or may no longer sit here
            if not host.is_gone(table, seat := seats.seat_for_person(host, table, person)):
                seats.add(table, seat)
    drop_seated(host, table)
