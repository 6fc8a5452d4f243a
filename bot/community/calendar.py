"""Which day it is in a community. Days are numbered one after another, whatever the clocks do.

A new time zone takes over when the present day ends, and the numbers go on from there. So no day
is skipped, repeated or cut short.
"""

import re
from datetime import date, datetime, time
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from msgspec import Struct
from rapidfuzz import fuzz, process

from games.api.text import Refusal, Text, echo, fold, listed, quoted

_SHORTEST_FIRST_DAY = 20 * 3600
_MOST_NAMED = 5
_LONGEST_ABBREVIATION = 4
_OFFSET = re.compile(r"(?:utc|gmt)?(?:([-+]\d\d?)(?::?00)?)?")


class Calendar(Struct, frozen=True, omit_defaults=True):
    zone: str = "UTC"
    since: float = 0  # when the zone takes over,
    last_day: int = 0  # after this day
    shift: int = 0  # from the zone's dates to the days' numbers

    def day(self, now: float) -> int:
        if now < self.since:
            return self.last_day
        return max(self.last_day + 1, _date(now, self.zone) + self.shift)

    def end_of_day(self, now: float) -> float:
        if now < self.since:
            return self.since
        tomorrow = date.fromordinal(self.day(now) - self.shift + 1)
        return datetime.combine(tomorrow, time(), ZoneInfo(self.zone)).timestamp()

    @classmethod
    def after(cls, today: int, end: float, zone: str) -> "Calendar":
        """Make a calendar in which the zone takes over at the end of today."""
        return cls(zone, end, today, today + 1 - _date(end + _SHORTEST_FIRST_DAY, zone))


def read_zone(words: str) -> str:
    """Finds a zone by its whole name, by its city alone, or by its hours from UTC."""
    wanted, zones = fold(words).replace(" ", "_"), _zones()
    if offset := _OFFSET.fullmatch(wanted.replace("_", "").replace("\u2212", "-")):
        hours = int(offset[1] or 0)
        # The names of these zones have the opposite sign.
        wanted = f"etc/gmt{-hours:+}" if hours else "utc"
    if wanted in zones:
        return zones[wanted]
    cities = {key: key.rpartition("/")[2] for key in zones if not key.startswith("etc/")}
    found = sorted(zones[key] for key, city in cities.items() if city == wanted)
    if len(found) == 1:
        return found[0]
    if not found and len(wanted) > _LONGEST_ABBREVIATION:
        names = {key: key for key in cities} if "/" in wanted else cities
        near = process.extractOne(wanted, names, scorer=fuzz.ratio, score_cutoff=75)
        found = [zones[near[2]]] if near else []
    if found:
        guesses = listed(found[:_MOST_NAMED], "or")
        raise Refusal(f"There is no time zone {echo(words)}. Did you mean {guesses}?")
    raise Refusal(
        f"I cannot tell which time zone {echo(words)} is. Name its chief city, such as London,"
        " Kolkata or Los Angeles, or give whole hours, as in UTC+3."
    )


def zone_name(zone: str) -> Text:
    """Name a zone as people would write it."""
    offset = re.fullmatch(r"Etc/GMT([-+]\d+)", zone)
    return f"UTC{-int(offset[1]):+}" if offset else quoted(zone)


@cache
def _zones() -> dict[str, str]:
    """Map lower-case names to zones. IST is three zones, so abbreviations are left out."""
    return {zone.lower(): zone for zone in available_timezones() if "/" in zone or zone == "UTC"}


def _date(moment: float, zone: str) -> int:
    return datetime.fromtimestamp(moment, ZoneInfo(zone)).toordinal()
