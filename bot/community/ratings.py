"""Turns results into ratings. Only people are rated, and only against each other.

A leaderboard belongs to one community, or to several that are linked. Its ratings are a cache that
follows the results in order, so rating one new game and rebuilding after a link, a void or a new
season are the same code.
"""

import logging
from asyncio import AbstractEventLoop, TimerHandle
from collections.abc import Iterable, Mapping
from itertools import permutations

from bot.community.rating_model import NEWCOMER, after_game
from storage.errors import StorageError
from storage.records import Placing, Rating, Result
from storage.store import Store

log = logging.getLogger(__name__)

OVERALL = "overall"  # rated like a game, from the results of all games
PROVISIONAL_GAMES = 5
_FIRST_POINTS, _POINTS_A_UNIT = 1000, 20
_TRAIL_GAMES = 12
_RESULTS_AT_ONCE, _DUELS_AT_ONCE = 15, 500
_RETRY_SECONDS = 15

Changes = dict[int, tuple[int, int]]  # each person's points, before and after


def points(mu: float) -> int:
    """Return the rating that people see. It ignores uncertainty, so a loss never raises it."""
    return round(_FIRST_POINTS + _POINTS_A_UNIT * (mu - NEWCOMER.mu))


def rank_of(store: Store, leaderboard: int, game: str, mu: float) -> int:
    """Return the rank of this skill. Those who show the same rating share one."""
    next_point = NEWCOMER.mu + (points(mu) + 0.5 - _FIRST_POINTS) / _POINTS_A_UNIT
    return 1 + store.ratings.count_above(leaderboard, game, next_point)


def rate_latest(store: Store, community: int, result: int) -> Changes:
    """Rate a new result, and return the changes. During a rebuild it waits, and there are none."""
    changes, _ = _catch_up(store, store.communities.get(community).leaderboard)
    return changes.get(result, {})


def _catch_up(store: Store, leaderboard: int) -> tuple[dict[int, Changes], bool]:
    """Rate the next few results. Returns the changes by result, and whether more are waiting."""
    if not store.ratings.sweep(leaderboard, _DUELS_AT_ONCE):
        return {}, True
    members = store.communities.on_leaderboard(leaderboard)
    results = store.results.to_rate(members, store.ratings.upto(leaderboard), _RESULTS_AT_ONCE)
    if results:
        store.ratings.set_upto(leaderboard, results[-1].id)
    changes = {result.id: _rate(store, leaderboard, result) for result in results}
    return changes, len(results) == _RESULTS_AT_ONCE


def _rate(store: Store, leaderboard: int, result: Result) -> Changes:
    # Two identities that met before they were joined count as one, in the worse place.
    placings = dict(sorted(store.results.contestants(result.id), key=lambda entry: entry[1]))
    if len(placings) < 2:
        return {}
    places = {person: placing.place for person, placing in placings.items() if placing.took_part}
    duels = [
        (one, other)
        for one, other in permutations(places, 2)
        if places[one] < places[other] and not placings[one].forfeited
    ]
    store.ratings.add_duels(leaderboard, duels)
    _update(store, leaderboard, OVERALL, placings)
    return _update(store, leaderboard, result.game, placings)


def _update(store: Store, leaderboard: int, game: str, placings: Mapping[int, Placing]) -> Changes:
    old = {person: store.ratings.get(leaderboard, game, person) or NEWCOMER for person in placings}
    new = dict(old)  # the winner of a walkover is listed, though nothing of theirs changes
    for person, skill in after_game(old, placings).items():
        before, won = old[person], placings[person].place == 1 and not placings[person].forfeited
        streak = before.streak + 1 if won else 0
        record = before.played + 1, before.wins + won, streak, max(streak, before.best_streak)
        trail = [*before.trail.split(), str(points(before.mu))][-_TRAIL_GAMES:]
        new[person] = Rating(*skill, *record, " ".join(trail))
    store.ratings.put(leaderboard, game, new.items())
    return {person: (points(old[person].mu), points(new[person].mu)) for person in new}


class Recounter:
    """Rebuilds leaderboards a slice at a time, so that no table waits for it."""

    def __init__(self, store: Store, loop: AbstractEventLoop) -> None:
        self.behind: set[int] = set()
        self._store, self._loop = store, loop
        self._timer: TimerHandle | None = None

    def rebuild(self, leaderboards: Iterable[int]) -> None:
        """Begin to rate these afresh, in the transaction that has made them wrong."""
        for leaderboard in leaderboards:
            self._store.ratings.clear(leaderboard)
            _, more = _catch_up(self._store, leaderboard)
            if more:
                self.behind.add(leaderboard)
        self._come_back(0)

    def resume(self) -> None:
        self.behind = set(self._store.ratings.behind())
        self._come_back(0)

    def close(self) -> None:
        if self._timer:
            self._timer.cancel()

    def _come_back(self, seconds: float) -> None:
        if self.behind and not self._timer:
            self._timer = self._loop.call_later(seconds, self._work)

    def _work(self) -> None:
        self._timer, leaderboard = None, min(self.behind)
        try:
            with self._store.transaction():
                _, more = _catch_up(self._store, leaderboard)
        except StorageError as error:
            log.warning("%s; the ratings will be rebuilt later", error)
            self._come_back(_RETRY_SECONDS)
            return
        if not more:
            self.behind.remove(leaderboard)
        self._come_back(0)
