"""Turns placings into ratings. Only people are rated, and only against each other."""

from collections.abc import Sequence

from openskill.models import PlackettLuce

from storage.records import Rating, TableRecord
from storage.results import Results

_MODEL = PlackettLuce()
NEWCOMER = Rating(_MODEL.mu, _MODEL.sigma, played=0, wins=0)


def points(mu: float) -> int:
    """The rating that people see. It leaves out the uncertainty, so a loss never raises it."""
    return round(1000 + 20 * (mu - NEWCOMER.mu))


def rate(results: Results, table: TableRecord, places: Sequence[int]) -> dict[int, tuple[int, int]]:
    """Store the new ratings, and return each rated seat's points before and after."""
    people = {n: seat.person for n, seat in enumerate(table.seats) if seat.person is not None}
    if len(people) < 2:
        return {}
    old = [results.rating(table.community, table.game, p) or NEWCOMER for p in people.values()]
    teams = [[_MODEL.rating(rating.mu, rating.sigma)] for rating in old]
    rated = _MODEL.rate(teams, ranks=[places[seat] for seat in people])
    changes = {}
    for (seat, person), before, (skill,) in zip(people.items(), old, rated, strict=True):
        after = Rating(skill.mu, skill.sigma, before.played + 1, before.wins + (places[seat] == 1))
        results.set_rating(table.community, table.game, person, after)
        changes[seat] = points(before.mu), points(after.mu)
    return changes
