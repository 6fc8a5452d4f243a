"""The database's contents as plain data, for the command line."""

import hashlib
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Any

import msgspec
from msgspec import Struct

from bot.ratings import OVERALL, PROVISIONAL_GAMES, points
from games.options import Options
from games.registry import GAMES
from storage.records import Community, EventRecord, Status, StoredItem, TableRecord
from storage.store import Store

EXPORT_FORMAT = 1
STANDINGS_KEYS = [
    "community",
    "community_name",
    "game",
    "player",
    "rating",
    "played",
    "wins",
    "guest",
    "provisional",
]


class ExportedMove(Struct, omit_defaults=True):
    seat: int
    by: str
    move: Any = None  # a secret until the end: it may be an answer not yet played


class Entry(Struct):
    """What one seat brought to the deal."""

    person: bool
    items: list[StoredItem]


class Export(Struct, kw_only=True, omit_defaults=True):
    format: int
    id: int
    game: str
    community: str
    community_name: str
    status: Status
    opened: datetime
    rules_version: int
    options: Options
    players: list[str]
    computers: list[str | None]
    moves: list[ExportedMove]
    places: list[int]
    winners: list[str]
    # The rest is left out until the table has ended.
    seed: str | None = None
    entries: list[Entry] = []
    house: list[StoredItem] = []
    events: list[EventRecord] = []
    rated: bool | None = None
    checksum: str = ""

    def summed(self) -> str:
        """Shows up an edit that no rule forbids, such as one legal move put for another."""
        brought = [[entry.person, [rules for rules, _ in entry.items]] for entry in self.entries]
        facts = [
            self.seed,
            self.options,
            brought,
            [r for r, _ in self.house],
            self.moves,
            self.places,
        ]
        return hashlib.sha256(msgspec.json.encode(facts, order="sorted")).hexdigest()[:16]


def tables(store: Store) -> Iterator[Export]:
    communities = {community.id: community for community in store.communities.every()}
    for record in store.tables.every():
        yield _export(store, record, communities[record.community])


def standings(store: Store, *, overall: bool = False) -> Iterator[dict[str, Any]]:
    """Linked communities show the same rows."""
    for community in store.communities.every():
        for game in [OVERALL] if overall else GAMES:
            for row in store.ratings.leaders(community.board, game):
                where = _address(community), community.name, game
                figures = points(row.mu), row.played, row.wins
                marks = bool(row.guest), row.played < PROVISIONAL_GAMES
                yield dict(zip(STANDINGS_KEYS, (*where, row.name, *figures, *marks), strict=True))


def winners(players: list[str], places: list[int]) -> list[str]:
    return [name for name, place in zip(players, places, strict=False) if place == 1]


def _export(store: Store, record: TableRecord, community: Community) -> Export:
    names, result = [seat.name for seat in record.seats], store.results.of_table(record.id)
    export = Export(
        format=EXPORT_FORMAT,
        id=record.id,
        game=record.game,
        community=_address(community),
        community_name=community.name,
        status=record.status,
        opened=datetime.fromtimestamp(round(record.opened_at), UTC),
        rules_version=record.rules_version,
        options=record.options,
        players=names,
        computers=[seat.level or None for seat in record.seats],
        moves=[
            ExportedMove(move.seat, move.cause, msgspec.json.decode(move.move) if result else None)
            for move in store.tables.moves(record.id)
        ],
        places=record.places,
        winners=winners(names, record.places),
    )
    if result:
        export.seed, export.house = record.seed.hex(), record.house
        export.entries = [Entry(s.dealt_to_person, s.items) for s in record.seats if record.state]
        export.events = store.tables.events(record.id)
        export.rated = bool(result.rated and not result.voided)
        export.checksum = export.summed()
    return export


def _address(community: Community) -> str:
    return f"{community.network}/{community.key or 'private'}"
