"""Who is queueing for the game after a quick table's, and calling them when it ends."""

import time
from collections import defaultdict

from bot.addresses import Person
from bot.community import bans
from bot.tables.table import Table, mention
from games.api.text import Text, listed, typed
from storage.records import Channel, Identity
from storage.store import Store

KEPT_SECONDS = 1800  # after the table ends; by then they may not be there to play


def waiting(store: Store, table: Table) -> list[tuple[Identity, Channel]]:
    """List the queue in order, each person with the channel in which they wait."""
    if table.slow or table.solo:
        return []
    queue = store.queues.waiting(table.record.channels, time.time())
    people = [(store.people.get(person, channel.community), channel) for person, channel in queue]
    return [(p, c) for p, c in people if not bans.is_banned(store, Person.of(p), c.community)]


def call(store: Store, table: Table) -> list[tuple[str, str, Text]]:
    """Word the calls to the queue of a table that is ending, by network and channel."""
    if table.slow or table.solo:
        return []
    now, calls = time.time(), defaultdict(list)
    store.queues.keep(table.record.channels, now, until=now + KEPT_SECONDS)
    for person, channel in waiting(store, table):
        calls[channel.network, channel.key].append(mention(person.key, person.name))
    advice = f"you have a seat at the next table. {typed('new')} opens it."
    return [(network, key, f"{listed(names)}: {advice}") for (network, key), names in calls.items()]
