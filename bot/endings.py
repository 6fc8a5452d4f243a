"""How a table ends: who is placed where, whether it counts, and what is said."""

from collections.abc import Sequence
from typing import Any

from bot import ratings
from bot.table import Table
from games.text import Text, listed, ordinal, strong, typed, who
from storage.store import Store

CLOSED = f"The table is closed, unrated. {typed('new')} opens another."


def final_places(table: Table) -> list[int]:
    """The game's placings, but with all who left below all who stayed."""
    places = table.game.placings(table.state)
    return _ranked(
        [(seat.has_left, place) for seat, place in zip(table.seats, places, strict=False)]
    )


def conceded_places(table: Table) -> list[int]:
    """Stopping a rated game against somebody's will, once all have played, concedes it."""
    against = [n for n, seat in table.people() if not seat.wants_stop and table.is_in(n)]
    if not (table.rated and against and table.game.turn(table.state) > len(table.seats)):
        return []
    seats = enumerate(table.seats)
    return _ranked([(seat.has_left, seat.wants_stop, not table.is_in(n)) for n, seat in seats])


def walked_away(table: Table) -> bool:
    """Of a table with nobody at it: must it end unplayed? Not if that would spare a leaver."""
    if table.rated and any(seat.has_left for seat in table.seats):
        return False
    people = [number for number, _ in table.people()]
    return not people or any(map(table.is_in, people))


def verdict(table: Table, places: Sequence[int]) -> Text:
    winners = [who(seat) for seat, place in enumerate(places) if place == 1]
    wins = "wins" if len(winners) == 1 else "share the win"
    # The story is of the game's own winner, who is not the table's if they had left.
    ruled = table.game.placings(table.state)
    agreed = all((place == 1) == (own == 1) for place, own in zip(places, ruled, strict=True))
    story = table.game.story(table.view(None)) if agreed else ""
    return f"{strong('Game over:')} {listed(winners)} {wins}. {story}".strip()


def record_result(store: Store, table: Table, places: Sequence[int]) -> Text:
    """Store and rate the result, and return the placings in words."""
    # Whoever was seated by a rematch and never played did not ask for this result.
    counted = {n: seat.person for n, seat in table.people() if places and not seat.invited}
    rated = table.rated and len(counted) > 1
    stored = [
        place if not seat.invited else None
        for seat, place in zip(table.seats, places, strict=False)
    ]
    result = store.results.add(table.record, stored or [None] * len(table.seats), rated=rated)
    table.record.places = list(places)
    if not places:
        return ""
    changes = ratings.rate_latest(store, table.record.community, result) if rated else {}
    entries = []
    for seat in sorted(range(len(places)), key=places.__getitem__):
        person = counted.get(seat)
        change = person and changes.get(store.people.get(person).rated_as)
        rating = f" {change[1]} ({change[1] - change[0]:+})" if change else ""
        mark = " (computer)" if table.seats[seat].level and not table.solo else ""
        entries.append(f"{ordinal(places[seat])} {who(seat)}{mark}{rating}")
    return f"{', '.join(entries)}. {_what_next(table, rated)}"


def _what_next(table: Table, rated: bool) -> Text:
    if table.record.kind == "tutorial":
        return table.game.teaching.tutorial.closing
    again = f"{typed('rematch')} plays again."
    if table.solo:
        return again
    if not rated:
        return f"Unrated{'' if table.record.unrated else ': that takes two people'}. {again}"
    return f"{typed('leaderboard')} has the standings, and {again}"


def _ranked(keys: Sequence[Any]) -> list[int]:
    return [1 + sum(other < key for other in keys) for key in keys]
