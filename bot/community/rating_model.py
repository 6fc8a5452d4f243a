"""What one game does to its players' ratings: openskill's Plackett-Luce model, within limits."""

from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

from openskill.models import PlackettLuce

from storage.records import Placing, Rating

_MODEL = PlackettLuce()
NEWCOMER = Rating(_MODEL.mu, _MODEL.sigma)


class Skill(NamedTuple):
    mu: float
    sigma: float


def after_game(before: Mapping[int, Rating], placings: Mapping[int, Placing]) -> dict[int, Skill]:
    """Return each person's new skill, leaving out anybody whose win was a walkover."""
    old = {person: Skill(rating.mu, rating.sigma) for person, rating in before.items()}
    new = _rate(old, {person: placing.place for person, placing in placings.items()})
    contest = {person: placing.place for person, placing in placings.items() if placing.took_part}
    earned = new if len(contest) == len(placings) else _rate(old, contest)
    last = max(placing.place for placing in placings.values())
    skills = {}
    for person, placing in placings.items():
        if placing.forfeited or person in earned:
            # Nobody gains from last place, from a forfeit, or by beating those who never played.
            ceiling = old[person].mu
            if not placing.forfeited and placing.place != last:
                ceiling = max(ceiling, earned[person].mu)
            skills[person] = new[person]._replace(mu=min(new[person].mu, ceiling))
    return skills


def _rate(old: Mapping[int, Skill], places: Mapping[int, int]) -> dict[int, Skill]:
    """Rate one game. Whoever ties gets the mean of what each shared place would have given.

    The model's own way divides by the number who tie, so that fifth place can outgain third.
    """
    if len(places) < 2:
        return {}
    if len(set(places.values())) == 1:  # a draw all round moves nobody
        return {person: old[person] for person in places}
    order = sorted(places, key=lambda person: (places[person], old[person]))
    skills = _rate_in_order(old, order)
    for person, place in places.items():
        shared = [position for position, other in enumerate(order) if places[other] == place]
        if len(shared) > 1:
            others = [other for other in order if other != person]
            orders = ([*others[:position], person, *others[position:]] for position in shared)
            mus, sigmas = zip(*(_rate_in_order(old, o)[person] for o in orders), strict=True)
            skills[person] = Skill(fmean(mus), fmean(sigmas))
    return skills


def _rate_in_order(old: Mapping[int, Skill], order: Sequence[int]) -> dict[int, Skill]:
    teams = _MODEL.rate([[_MODEL.rating(*old[person])] for person in order])
    return {person: Skill(new.mu, new.sigma) for person, (new,) in zip(order, teams, strict=True)}
