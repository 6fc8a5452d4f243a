"""Notes feats on their seats as they happen, and awards the badges when the game ends."""

from collections.abc import Sequence
from typing import Any

from bot.community import badges
from bot.computers.levels import DEFAULT_LEVEL, LEVELS
from bot.tables.table import Table
from games.api.badges import FIRST, FOR_ANY_GAME, Badge, feats_earned, feats_in
from games.api.options import AS_WRITTEN, departures
from games.api.text import Text, listed, strong, who
from storage.records import Placing, Seat
from storage.store import Store


def note_feats(table: Table, events: Sequence[Any]) -> None:
    """Note the feats among these events. A computer's are nobody's, even if it stands in."""
    for number, badge in feats_in(table.game.badges, events):
        seat = table.seats[number]
        wanted = badge.feat and seat.feats.count(badge.key) < badge.feat.times
        if wanted and not table.computer_at(number):
            seat.feats += (badge.key,)


def award(store: Store, table: Table, result: int, placings: Sequence[Placing]) -> Text:
    """Credit a result to its players, and return a sentence on the hardest new badge, if any."""
    by_difficulty = [FIRST, *table.game.badges, *(b for b in FOR_ANY_GAME if b is not FIRST)]
    new: dict[int, list[Badge]] = {}
    for number, seat in table.people():
        if seat.person and seat.address and not table.traits.guided:
            placing = placings[number] if placings else None
            if placing and placing.took_part and not (placing.forfeited or seat.has_left):
                new[number] = _credit(store, table, seat, result, by_difficulty, placing.place)
            elif _walked_out(table, seat, placing) and not _is_practice(table):
                badges.break_streak(store, seat.person, result)
        seat.feats, seat.title = (), ""  # `forget` does not reach a table's record
    for badge in reversed(by_difficulty):
        if earners := [who(number) for number, theirs in new.items() if badge in theirs]:
            return f" New badge for {listed(earners)}: {strong(badge.name)} ({badge.task})."
    return ""


def _credit(
    store: Store, table: Table, seat: Seat, result: int, among: Sequence[Badge], place: int
) -> list[Badge]:
    """Credit a result to one player, and return the badges that are new to them."""
    person, won = store.people.get(seat.person or 0), place == 1
    lacking = [badge for badge in among if not badges.holds(store, person, badge)]
    feats = feats_earned(table.game.badges, seat.feats, won=won)
    if not _is_practice(table):
        badges.credit(store, person, result, table.game.name, feats, won=won)
    elif FIRST in lacking:
        badges.credit_finish(store, person, result)
    return badges.held(store, person, lacking)


def _is_practice(table: Table) -> bool:
    """Whether it is a game against computers that its player has made easier or shorter."""
    if table.rated or table.traits.scripted:
        return False
    weak = LEVELS[: LEVELS.index(DEFAULT_LEVEL)]
    changed = set(departures(table.game.options, table.options)) - {AS_WRITTEN}
    return bool(changed) or any(seat.level in weak for seat in table.seats)


def _walked_out(table: Table, seat: Seat, placing: Placing | None) -> bool:
    """Whether they left, were away, or stopped a game against computers after moving in it."""
    if placing:
        return placing.forfeited or seat.has_left
    return seat.dealt_to_person and not seat.yet_to_move and len(list(table.people())) == 1
