"""The database's contents as plain data, for the command line."""

from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Any

import msgspec

from bot.ratings import points
from games.registry import GAMES
from storage.records import Community
from storage.store import Store


def tables(store: Store) -> Iterator[dict[str, Any]]:
    communities = {community.id: community for community in store.communities.every()}
    for table in store.tables.every():
        names = [seat.name for seat in table.seats]
        places = store.results.places(table.id)
        ended = table.ended_at is not None
        # Until the end, a move may be a secret: an answer not yet played, or a stolen card.
        moves = [
            {"seat": move.seat, "by": move.cause}
            | ({"move": msgspec.Raw(move.move)} if ended else {})
            for move in store.tables.moves(table.id)
        ]
        yield {
            "id": table.id,
            "game": table.game,
            **_community(communities[table.community]),
            "status": table.status,
            "opened": datetime.fromtimestamp(round(table.opened_at), UTC),
            "rules_version": table.rules_version,
            "options": table.options,
            "players": names,
            "computers": [seat.level or None for seat in table.seats],
            "moves": moves,
            "places": places,
            "winners": [names[seat] for seat, place in enumerate(places) if place == 1],
        } | ({"seed": table.seed.hex()} if ended else {})


def standings(store: Store) -> Iterator[dict[str, Any]]:
    for community in store.communities.every():
        for game in GAMES:
            for row in store.results.leaders(community.id, game):
                yield {
                    **_community(community),
                    "game": game,
                    "player": row.name,
                    "guest": bool(row.guest),
                    "rating": points(row.mu),
                    "played": row.played,
                    "wins": row.wins,
                }


def _community(community: Community) -> dict[str, str]:
    return {
        "community": f"{community.network}/{community.key or 'private'}",
        "community_name": community.name,
    }
