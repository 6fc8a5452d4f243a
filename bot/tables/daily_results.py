"""What a daily came to, for its player and for their channel."""

import time
from collections.abc import Sequence

from bot.community.calendar import Calendar
from bot.tables.table import Table
from games.api.daily import WIN
from games.api.game import AnyGame
from games.api.text import Text, ordinal, quoted, strong, typed
from storage.records import DailyTry, Identity
from storage.store import Store

HINT_COST = 5


def record(store: Store, table: Table) -> tuple[Text, list[tuple[str, str, Text]]]:
    """For a table that has ended: words for its result, and the lines for the channels."""
    seat, places, score = table.seats[0], table.record.places, 0
    if table.record.status == "finished" and not seat.has_left:
        score = table.game.daily.score(table.state, won=places[0] == 1)
        score = max(1, score - HINT_COST * seat.hints)
    if not (attempt := store.dailies.finish(table.id, score)):
        return "You had another try at this daily, and that one counts.", []
    facts = summary(store, attempt)
    network = store.communities.get(attempt.community).network
    linked = [(link.network, link.key) for link in store.links.circle(network, attempt.channel)]
    channels = linked or [(network, attempt.channel)] if attempt.channel else []
    line = f"{quoted(seat.name)} played the daily: {facts} {typed('daily')} is your go."
    how = scoring(table.game) if score else ""
    return f"Your daily: {facts} {how}".strip(), [(network, key, line) for network, key in channels]


def summary(store: Store, attempt: DailyTry) -> Text:
    """It tells nothing of the deal that would help the next player."""
    leaderboard = store.communities.get(attempt.community).leaderboard
    rows = store.dailies.standings(members(store, leaderboard), attempt.day, attempt.day)
    rank = 1 + sum(row.score > (attempt.score or 0) for row in rows)
    par = store.dailies.get(attempt.deal).par
    standing = f"{ordinal(rank)} of {len(rows)} today, streak {attempt.streak}"
    return f"{strong(str(attempt.score))} (par {par}), {standing}."


def scoring(game: AnyGame) -> Text:
    return (
        f"The score is {game.daily.standing_words}. A win adds {WIN}, and {game.daily.haste_words}."
    )


def lately(store: Store, person: Identity) -> list[Text]:
    """For `stats`: their last score, if it is from the last two days or so."""
    for attempt in store.dailies.tries_of(person.ids, Calendar().day(time.time()) - 2)[:1]:
        if attempt.score is not None:
            par = store.dailies.get(attempt.deal).par
            return [f"Last daily: {attempt.score} (par {par}), streak {attempt.streak}."]
    return []


def members(store: Store, leaderboard: int) -> Sequence[int]:
    return [community.id for community in store.communities.on_leaderboard(leaderboard)]
