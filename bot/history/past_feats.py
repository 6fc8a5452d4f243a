"""Finds the feats in games that are older than badges, by playing their stored moves again."""

import logging
from asyncio import AbstractEventLoop
from collections import defaultdict
from contextlib import suppress

import msgspec

from bot.community import badges
from bot.tables import seats
from games.api.badges import feats_earned, feats_in
from games.api.chance import SecretChance
from games.api.text import Refusal
from games.registry import GAMES
from storage.errors import DamagedTable, StorageError
from storage.records import TableRecord
from storage.store import Store

log = logging.getLogger(__name__)

_PAUSE_SECONDS, _RETRY_SECONDS = 0.02, 15
# An engine trusts its moves, and here they are whatever the file says.
_DAMAGE = (DamagedTable, msgspec.DecodeError, LookupError, Refusal, TypeError, ValueError)


class PastFeats:
    """Reads one game at a time, so that no table waits for it."""

    def __init__(self, store: Store, loop: AbstractEventLoop) -> None:
        self._store, self._loop = store, loop
        self._timer = loop.call_later(_PAUSE_SECONDS, self._work)

    def close(self) -> None:
        self._timer.cancel()

    def _work(self) -> None:
        try:
            if read_some(self._store, 1):
                self._timer = self._loop.call_later(_PAUSE_SECONDS, self._work)
        except StorageError as error:
            log.warning("%s; the badges of past games will be found later", error)
            self._timer = self._loop.call_later(_RETRY_SECONDS, self._work)


def read_some(store: Store, limit: int) -> bool:
    """False if none was left."""
    with store.snapshot():
        unread = store.merits.unread(limit)
    if unread:
        with store.transaction():
            for result, table_id in unread:
                with suppress(*_DAMAGE):
                    _read(store, result, store.tables.get(table_id))
                store.merits.mark_read(result)
    return bool(unread)


def _read(store: Store, result: int, record: TableRecord) -> None:
    game = GAMES[record.game]
    if record.rules_version != game.engine.version:
        return  # the same moves would give another game
    chance, steps = SecretChance(record.seed), defaultdict(list)
    state, _ = game.engine.deal(seats.setup(record), chance)
    for stored in store.tables.moves(record.id):
        move = msgspec.json.decode(stored.move, type=type(game.engine.leave))
        events = game.engine.apply(state, stored.seat, move, chance)
        for number, badge in feats_in(game.badges, events):
            steps[number].append(badge.key)
    for number, seat in enumerate(record.seats):
        if seat.person and seat.dealt_to_person:
            feats = feats_earned(game.badges, steps[number], won=record.places[number] == 1)
            badges.credit_late(store, seat.person, result, feats)
