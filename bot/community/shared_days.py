"""Linked communities share one daily, so they must agree on which day it is."""

import time
from collections.abc import Sequence

from bot.community.calendar import Calendar
from bot.community.house_rules import HouseRules
from storage.records import Community
from storage.store import Store


def agree(store: Store, linked: Sequence[Community], zone: str = "") -> None:
    """Give them one calendar, in this zone or else in the first that any of them has chosen.

    Today lasts until it has ended for them all, and their days are renumbered to match. So nobody
    gains a try or loses a streak. Call this in a transaction.
    """
    rules, now = {each.id: HouseRules.of(each) for each in linked}, time.time()
    calendars = [each.calendar for each in rules.values()]
    if not zone and len(set(calendars)) == 1:
        return
    chosen = (each.zone for each in calendars if each.zone != Calendar().zone)
    today = max(each.day(now) for each in calendars)
    end = max(each.end_of_day(now) for each in calendars)
    shared = Calendar.after(today, end, zone or next(chosen, Calendar().zone))
    for community, own in rules.items():
        store.dailies.renumber(community, today - own.calendar.day(now))
        if deal := store.dailies.of_day([community], today):
            store.dailies.keep_secret(deal.id, end)
        own.calendar = shared
        store.communities.set_house_rules(community, own.encoded())
