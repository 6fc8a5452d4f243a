"""Which day it is in a community. Days are numbered one after another, whatever the clocks do.

A new time zone takes over when the present day ends, and the numbers go on from there. So no day
is skipped, repeated or cut short.
"""

from datetime import date, datetime, time
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from msgspec import Struct
from rapidfuzz import fuzz, process

from games.api.text import Refusal, echo, fold, listed

_SHORTEST_FIRST_DAY = 20 * 3600
_MOST_NAMED = 5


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
        """One in which the zone takes over at the end of today."""
        return cls(zone, end, today, today + 1 - _date(end + _SHORTEST_FIRST_DAY, zone))


def read_zone(words: str) -> str:
    """From its whole name, or from its city alone."""
    wanted, zones = fold(words).replace(" ", "_"), _zones()
    if wanted in zones:
        return zones[wanted]
    cities = {key: key.rpartition("/")[2] for key in zones}
    found = sorted(zones[key] for key, city in cities.items() if city == wanted)
    if len(found) == 1:
        return found[0]
    if not found:
        names = {key: key for key in zones} if "/" in wanted else cities
        found = [zones[process.extract(wanted, names, scorer=fuzz.ratio, limit=1)[0][2]]]
    guesses = listed(found[:_MOST_NAMED], "or")
    raise Refusal(f"There is no time zone {echo(words)}. Did you mean {guesses}?")


@cache
def _zones() -> dict[str, str]:
    return {zone.lower(): zone for zone in available_timezones() - {"Factory", "localtime"}}


def _date(moment: float, zone: str) -> int:
    return datetime.fromtimestamp(moment, ZoneInfo(zone)).toordinal()
