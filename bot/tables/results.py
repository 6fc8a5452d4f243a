"""The one ruling for how a game ends and counts. `docs/playing.md` has it as a table.

However a game ends, those who left are placed last, and those who are away just above them.
Neither can gain. The others are placed by the rules or, if the game was cut short, by `Tier`. A
game that is cut short with every person in one tier has no result.
"""

from collections.abc import Collection, Sequence
from enum import IntEnum, auto
from typing import Any

from bot.community import ratings
from bot.tables import awards
from bot.tables.table import Table
from games.api.ranking import rank
from games.api.text import Text, in_parts, listed, ordinal, strong, typed, when_typing, who
from storage.records import Placing
from storage.store import Store

CLOSED = "The table is closed, unrated. " + when_typing(f"{typed('new')} opens another.")


class Tier(IntEnum):
    """Where a seat stands, best first."""

    PLAYING = auto()
    CONCEDED = auto()
    OUT = auto()  # by the rules
    AWAY = auto()
    LEFT = auto()


def tier(table: Table, seat: int) -> Tier:
    if table.seats[seat].has_left:
        return Tier.LEFT
    if table.is_away(seat):
        return Tier.AWAY
    return Tier.PLAYING if table.is_in(seat) else Tier.OUT


# Places.


def final_places(table: Table) -> list[int]:
    """The places in a game that was played out. Empty if its own rules called it off."""
    places = table.game.engine.placings(table.state)
    return _ranked([(max(tier(table, n), Tier.OUT), place) for n, place in enumerate(places)])


def places_so_far(table: Table, conceding: Collection[int] = ()) -> list[int]:
    """The places in a game that is cut short. Empty if that leaves no result."""
    if not (table.playing and table.rated):
        return []
    tiers = [Tier.CONCEDED if n in conceding else tier(table, n) for n in range(len(table.seats))]
    return _ranked(tiers) if len({tiers[n] for n, _ in table.people()}) > 1 else []


def _ranked(keys: Sequence[Any]) -> list[int]:
    """The place of each key, the lowest first."""
    return list(rank(dict(enumerate(keys)), lowest_first=True).values())


# Stopping.


def active(table: Table) -> list[int]:
    """The people who are still playing. Only they have a say in stopping."""
    return [number for number, _ in table.people() if tier(table, number) is Tier.PLAYING]


def ask_to_stop(table: Table, seat: int) -> None:
    game, state = table.game, table.state
    table.seats[seat].stop_until = game.engine.turn(state) + len(game.engine.still_in(state))


def expire_requests(table: Table) -> None:
    """Drop requests to stop that are a round old. Rounds in which nobody is asked do not count."""
    for seat in table.seats:
        if (
            seat.stop_until
            and table.asked()
            and table.game.engine.turn(table.state) >= seat.stop_until
        ):
            seat.stop_until = None


def askers(table: Table) -> list[int]:
    return [number for number in active(table) if table.seats[number].stop_until is not None]


def votes_missing(table: Table) -> int:
    return max(0, len(active(table)) // 2 + 1 - len(askers(table)))


def conceders(table: Table) -> list[int]:
    """Those who concede by stopping a rated game against another's will, once all have played."""
    opposed = askers(table) != active(table)
    return askers(table) if table.rated and opposed and _all_had_a_turn(table) else []


def _all_had_a_turn(table: Table) -> bool:
    all_moved = not any(seat.yet_to_move for seat in table.seats)
    turns = table.game.engine.turn(table.state)
    return turns > len(table.seats) or (turns == len(table.seats) and all_moved)


# The result.


def verdict(table: Table, places: Sequence[int]) -> Text:
    winners = [who(seat) for seat, place in enumerate(places) if place == 1]
    wins = "wins" if len(winners) == 1 else "share the win"
    # The story is of the game's own winner, who is not the table's if they had left or were away.
    ruled = table.game.engine.placings(table.state)
    agreed = all((place == 1) == (own == 1) for place, own in zip(places, ruled, strict=True))
    story = table.game.ui.story(table.view(None)) if agreed else ""
    return in_parts(f"{strong('Game over:')} {listed(winners)} {wins}.", story).strip()


def record_result(store: Store, table: Table, places: Sequence[int]) -> Text:
    """Store and rate the result. Returns two parts to follow the verdict: placings, and remarks."""
    placings = [_placing(table, seat, places) for seat in range(len(places))]
    rated = table.rated and bool(places)
    result = store.results.add(table.record, placings, rated=rated)
    badge = awards.award(store, table, result, placings)
    if not places:
        return ""
    table.record.places = list(places)
    table.record.away = tuple(n for n, _ in table.people() if tier(table, n) is Tier.AWAY)
    changes = ratings.rate_latest(store, table.record.community, result) if rated else {}
    entries = []
    for number in sorted(range(len(places)), key=places.__getitem__):
        seat = table.seats[number]
        change = changes.get(store.people.get(seat.person).rated_as) if seat.person else None
        seat.rating = change
        rating = f" {change[1]} ({change[1] - change[0]:+})" if change else ""
        mark = " (computer)" if seat.level and not table.solo else ""
        mark = " (away)" if number in table.record.away else mark
        entries.append(f"{ordinal(places[number])} {who(number)}{mark}{rating}")
    walkover = rated and sum(placings[n].took_part for n, _ in table.people()) < 2
    note = " A win before everyone has had a turn earns nothing." if walkover else ""
    remarks = f"{note}{badge} {_what_next(table, rated)}".strip()
    return in_parts("", f"{', '.join(entries)}.", remarks).strip()


def _placing(table: Table, seat: int, places: Sequence[int]) -> Placing:
    # The last person to leave has walked out on nobody.
    outstayed_all = all(places[seat] < places[n] for n, _ in table.people() if n != seat)
    left = tier(table, seat) is Tier.LEFT
    forfeited = tier(table, seat) is Tier.AWAY or (left and not outstayed_all)
    never_came = forfeited and table.seats[seat].yet_to_move
    return Placing(places[seat], forfeited, took_part=_all_had_a_turn(table) and not never_came)


def _what_next(table: Table, rated: bool) -> Text:
    if table.traits.guided:
        return table.game.ui.teaching.tutorial.closing
    if table.traits.scored:
        return ""
    again = f"{typed('rematch')} plays again."
    if table.solo:
        return when_typing(again)
    if not rated:
        reason = "" if table.record.unrated else ": that takes two people"
        return f"Unrated{reason}. {when_typing(again)}"
    return when_typing(f"{typed('leaderboard')} has the standings, and {again}")
