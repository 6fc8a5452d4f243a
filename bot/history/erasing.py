"""Erases communities: 90 days after one has removed the bot, or when the host says so."""

import logging
import time
from asyncio import AbstractEventLoop
from collections.abc import Iterator
from contextlib import suppress

from bot.community import links
from bot.errors import report
from bot.tables.host import Host
from bot.tables.kinds import TRAITS
from storage.errors import DamagedTable
from storage.records import Channel, TableRecord
from storage.store import Store
from storage.tables import alias_ids

log = logging.getLogger(__name__)

_CHECK_SECONDS = 30
_TABLES_AT_ONCE = 20


class Eraser:
    """Looks for what is due, and erases it a slice at a time, so that no table waits for it."""

    def __init__(self, host: Host, loop: AbstractEventLoop) -> None:
        self._host, self._loop = host, loop
        self._steps = erase_due(host)
        self._timer = loop.call_later(_CHECK_SECONDS, self._work)

    def close(self) -> None:
        self._timer.cancel()

    def _work(self) -> None:
        try:
            more = next(self._steps, False)
        except Exception as error:
            report(log, "A community could not be erased, and will be tried again", error)
            more = False
        if not more:
            self._steps = erase_due(self._host)
        self._timer = self._loop.call_later(0 if more else _CHECK_SECONDS, self._work)


def erase_due(host: Host) -> Iterator[bool]:
    """Erase the daily's old marks, and each community whose date has come. Yields after a slice."""
    store = host.store
    if store.dailies.has_old_marks(time.time()):
        with store.transaction():
            store.dailies.drop_old_marks(time.time())
    for community in store.erasure.due(time.time()):
        while tables := store.erasure.tables_of(community):  # it may open more meanwhile
            for start in range(0, len(tables), _TABLES_AT_ONCE):
                with store.transaction():
                    for table in tables[start : start + _TABLES_AT_ONCE]:
                        _erase_from(host, table, community)
                yield True
        _erase_rest(host, community)
        log.info("Community %d has been erased.", community)


def _erase_from(host: Host, table_id: int, community: int) -> None:
    """Erase a table of the community's own, or take its channels out of a linked one's."""
    store, record = host.store, None
    with suppress(DamagedTable):
        record = store.tables.get(table_id)
    if not record or record.community == community or TRAITS[record.kind].scored:
        host.drop(table_id)
        store.erasure.erase_table(table_id)
    elif table := host.tables.get(table_id):
        with host.changing(table):
            _take_out(store, table.record, community)
    else:
        _take_out(store, record, community)
        store.tables.save(record)


def _take_out(store: Store, record: TableRecord, community: int) -> None:
    store.erasure.hand_over_aliases(alias_ids(record), community, record.community)
    for number, channel in enumerate(record.channels):
        if channel.community == community:
            record.channels[number] = Channel(channel.network, "", "", "gone")


def _erase_rest(host: Host, community: int) -> None:
    store = host.store
    with store.erasing():
        for link in store.links.of(community):
            links.remove(store, host.recounter, link.network, link.key)
        people = store.erasure.erase_community(community)
        for person in people:
            store.people.forget(store.people.get(person))
    host.refresh(people)
    host.database.empty_log()
