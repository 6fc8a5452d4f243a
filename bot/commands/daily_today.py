"""Works out which community, day, deal and try a request for the daily is about."""

import time
from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from bot.addresses import Place
from bot.commands.leaderboard import communities_asked
from bot.commands.request import Request
from bot.community.calendar import Calendar
from bot.community.house_rules import HouseRules
from bot.tables import daily_results
from bot.tables.host import Host
from games.api.game import AnyGame
from games.api.text import Refusal, Text, counted, typed
from games.registry import GAMES, daily_game
from storage.records import Community, DailyDeal, DailyTry, Identity

ASK_THERE = f"Each community has its own daily, so say {typed('daily')} in one of its channels."
_REMEMBERED_DAYS = 30  # for telling which community a private message is about


class Today(NamedTuple):
    community: Community
    members: Sequence[int]  # it, and all that are linked to it
    day: int
    ends_at: float
    deal: DailyDeal | None  # once anybody has begun it

    @property
    def game(self) -> AnyGame:
        return GAMES[self.deal.game] if self.deal else daily_game(self.day)

    @property
    def next_one(self) -> Text:
        minutes = max(1, round((self.ends_at - time.time()) / 60))
        wait = counted(minutes, "minute") if minutes < 90 else counted(round(minutes / 60), "hour")
        return f"The next, {daily_game(self.day + 1).title}, begins in {wait}."


def today_for(host: Host, request: Request, identity: Identity | None) -> Today:
    community = _community(host, request, identity)
    members, now = daily_results.members(host.store, community.leaderboard), time.time()
    calendar = HouseRules.of(community).calendar
    day, of_day = calendar.day(now), host.store.dailies.of_day
    # On the day that they are linked, each side keeps the deal that it has begun.
    deal = of_day([community.id], day) or of_day(members, day)
    return Today(community, members, day, calendar.end_of_day(now), deal)


def places_of(request: Request) -> Sequence[Place]:
    """Return the channels that the asker is known to be in."""
    return request.nearby if request.place.private else [request.place]


def _community(host: Host, request: Request, identity: Identity | None) -> Community:
    """Pick one that the asker is in: where they last played the daily, or else any."""
    store, places = host.store, places_of(request)
    if request.place.private and identity:
        since = Calendar().day(time.time()) - _REMEMBERED_DAYS
        for attempt in store.dailies.tries_of(identity.ids, since):
            community = store.communities.get(attempt.community)
            if not places or any(place.community_key == community.key for place in places):
                return community
    for community in communities_asked(host, request)[:1]:
        return community
    for place in places[:1]:
        # It is stored only once somebody plays there.
        return Community(0, place.network, place.community_key, place.community_name, "{}", 0, 1, 0)
    raise Refusal(ASK_THERE)


def try_of(host: Host, identity: Identity, today: Today) -> DailyTry | None:
    for attempt in reversed(host.store.dailies.tries_of(identity.ids, today.day - 1)):
        same_day = attempt.day >= today.day and attempt.community in today.members
        if same_day or (today.deal and attempt.deal == today.deal.id):
            return attempt
    return None


def streak_of(host: Host, identity: Identity, today: Today) -> int:
    """Count the days played in a row, today included. Two records may have been joined."""
    tries = host.store.dailies.tries_of(identity.ids, 0)
    days = {attempt.day for attempt in tries if attempt.community in today.members}
    return next(length for length in count(1) if today.day - length not in days)
