"""The database's contents as plain data, for the command line."""

import hashlib
import time
from collections.abc import Callable, Iterable, Iterator
from datetime import UTC, datetime
from typing import Any

import msgspec
from msgspec import Struct, field

from bot.community.ratings import OVERALL, PROVISIONAL_GAMES, points
from bot.tables.table import Table
from games.api.options import Options
from games.api.text import clean
from games.registry import GAMES
from storage.errors import DamagedTable
from storage.records import Community, EventRecord, Status, StoredItem
from storage.store import Store

EXPORT_FORMAT = 2
_DAY_SECONDS = 24 * 3600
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


ExportedItem = tuple[str, str | None]  # what it does, and any words that were written on it


class ExportedMove(Struct, omit_defaults=True):
    seat: int
    by: str
    move: Any = None  # a secret until the end: it may be an answer not yet played


class Entry(Struct):
    """What one seat brought to the deal."""

    person: bool
    items: list[ExportedItem]


class EarlierPlayer(Struct):
    """Who held a seat until it changed hands, and how many moves and events there were by then."""

    seat: int
    name: str
    moves: int
    events: int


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
    turns: int | None = None  # format 1 has none
    away: list[int] = []
    earlier_players: list[EarlierPlayer] = []
    daily: bool = False
    # The rest is left out until the table has ended, and a daily's day is over.
    seed: str | None = None
    entries: list[Entry] = []
    house_cards: list[ExportedItem] = field(default_factory=list, name="house")
    events: list[EventRecord] = []
    rated: bool | None = None
    checksum: str = ""

    def summed(self) -> str:
        """Work out the checksum, which shows up an edit that no rule forbids."""
        facts: object = msgspec.structs.replace(self, checksum="")
        if self.format == 1:  # which left out the names and the events
            brought = [[e.person, [rules for rules, _ in e.items]] for e in self.entries]
            house_cards = [rules for rules, _ in self.house_cards]
            facts = [self.seed, self.options, brought, house_cards, self.moves, self.places]
        return hashlib.sha256(msgspec.json.encode(facts, order="sorted")).hexdigest()[:16]


def tables(store: Store, on_damage: Callable[[DamagedTable], object]) -> Iterator[Export]:
    """Export every table. Each is read by itself, so that a slow reader holds up nothing."""
    with store.snapshot():
        ids = store.tables.ids()
    for table_id in ids:
        try:
            with store.snapshot():
                export = _export(store, Table(store.tables.get(table_id)))
        except DamagedTable as damage:
            on_damage(damage)
        except (ArithmeticError, LookupError, TypeError, ValueError):
            on_damage(DamagedTable(table_id))
        else:
            yield export


def standings(store: Store, *, overall: bool = False) -> Iterator[dict[str, Any]]:
    """Yield every row of every community's leaderboards. Linked ones show the same rows."""
    for community in store.communities.every():
        for game in [OVERALL] if overall else GAMES:
            for row in store.ratings.leaders(community, game):
                where = address(community), community.name, game
                figures = points(row.mu), row.played, row.wins
                marks = bool(row.guest), row.played < PROVISIONAL_GAMES
                yield dict(
                    zip(STANDINGS_KEYS, (*where, clean(row.name), *figures, *marks), strict=True)
                )


def winners(players: list[str], places: list[int]) -> list[str]:
    return [name for name, place in zip(players, places, strict=False) if place == 1]


def _export(store: Store, table: Table) -> Export:
    record, community = table.record, store.communities.get(table.record.community)

    def in_words(items: Iterable[StoredItem]) -> list[ExportedItem]:
        return [(rules, id_ if id_ is None else record.words.get(id_, "")) for rules, id_ in items]

    names = [seat.name for seat in record.seats]
    secret = table.traits.scored and _is_still_secret(store, record.daily)
    result = None if secret else store.results.of_table(record.id)
    export = Export(
        format=EXPORT_FORMAT,
        id=record.id,
        game=record.game,
        community=address(community),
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
        turns=table.game.engine.turn(table.state) if table.playing else record.turns,
        away=list(record.away),
        daily=table.traits.scored,
        earlier_players=[
            EarlierPlayer(h.seat, table.holder_before(h), h.moves, h.events)
            for h in record.handovers
        ],
    )
    if secret:  # who answered whom, and how long it took, would tell something of the deal
        export.moves, export.turns = [], None
    if result:
        export.seed, export.house_cards = record.seed.hex(), in_words(record.house_cards)
        export.entries = [
            Entry(s.dealt_to_person, in_words(s.items)) for s in record.seats if record.state
        ]
        export.events = store.tables.events(record.id)
        export.rated = bool(result.rated and not result.voided)
        export.checksum = export.summed()
    return export


def _is_still_secret(store: Store, deal: int) -> bool:
    """Whether a deal's day has yet to end. It gets a day more if somebody is still playing."""
    grace = _DAY_SECONDS if store.dailies.is_under_way(deal) else 0
    return time.time() < store.dailies.get(deal).ends_at + grace


def address(community: Community) -> str:
    return f"{community.network}/{community.key or 'private'}"
