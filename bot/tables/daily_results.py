"""Scores a daily, and words the result for its player and for their channel."""

import time
from collections.abc import Sequence

from bot.addresses import Person
from bot.community import bans
from bot.community.calendar import Calendar
from bot.community.house_rules import HouseRules, playing_with
from bot.tables.table import Table
from games.api.daily import WIN
from games.api.game import AnyGame
from games.api.text import Text, ordinal, quoted, strong, typed, when_typing
from games.registry import GAMES
from storage.records import Community, DailyDeal, DailyTry, Identity, Link
from storage.store import Store

INVITATION = when_typing(f"{typed('daily')} is your go.")
HINT_COST = 5


def record(store: Store, table: Table) -> tuple[Text, list[tuple[str, str, Text]]]:
    """Score a daily that has ended. Returns words for its player, and lines for the channels."""
    seat, places, score = table.seats[0], table.record.places, 0
    if table.record.status == "finished" and not seat.has_left:
        score = table.game.daily.score(table.state, won=places[0] == 1)
        score = max(1, score - HINT_COST * seat.hints)
    if not (attempt := store.dailies.finish(table.id, score)):
        return "You had another try at this daily, and that one counts.", []
    home, player = store.communities.get(attempt.community), store.people.get(attempt.person)
    communities = members(store, home.leaderboard)
    if any(bans.is_banned(store, Person.of(player), community) for community in communities):
        result = store.results.of_table(table.id)
        store.results.set_voided(result.id if result else 0, True)
        return f"This daily does not count. {bans.BANNED}", []
    facts, name = summary(store, attempt), store.people.get(player.id, home.id).name
    asked_in = Link(home.network, attempt.channel, "", home.id, attempt.parent)
    channels = playing_with(store, asked_in) if attempt.channel else []
    day = "the" if _is_of_today(store, attempt) else "an earlier day's"
    line = f"{quoted(name)} played {day} daily: {facts} {INVITATION}"
    how = scoring(table.game) if score else ""
    return f"Your daily: {facts} {how}".strip(), [(c.network, c.key, line) for c in channels]


def summary(store: Store, attempt: DailyTry) -> Text:
    """Word a try's score and rank, with nothing of the deal that would help the next player."""
    home, day = store.communities.get(attempt.community), attempt.day
    if (result := store.results.of_table(attempt.table_id)) and result.voided:
        return "it was made void."
    rows = store.dailies.standings(home.id, members(store, home.leaderboard), day, day)
    rank = 1 + sum(row.score > (attempt.score or 0) for row in rows)
    par = store.dailies.get(attempt.deal).par
    when = "today" if _is_of_today(store, attempt) else "that day"
    standing = f"{ordinal(rank)} of {len(rows)} {when}, streak {attempt.streak}"
    return f"{strong(str(attempt.score))} (par {par}), {standing}."


def title(deal: DailyDeal) -> str:
    return f"{GAMES[deal.game].title}, par {deal.par}"


def scoring(game: AnyGame) -> Text:
    return (
        f"The score is {game.daily.standing_words}. A win adds {WIN}, and {game.daily.haste_words}."
    )


def lately(store: Store, person: Identity, communities: Sequence[Community]) -> list[Text]:
    """Word their last score in any of these communities, if it is from the last two days or so."""
    here = {id_ for community in communities for id_ in members(store, community.leaderboard)}
    for attempt in store.dailies.tries_of(person.ids, Calendar().day(time.time()) - 2):
        if attempt.community in here and attempt.score is not None:
            return [f"Last daily: {summary(store, attempt)}"]
    return []


def members(store: Store, leaderboard: int) -> Sequence[int]:
    return [community.id for community in store.communities.on_leaderboard(leaderboard)]


def _is_of_today(store: Store, attempt: DailyTry) -> bool:
    calendar = HouseRules.of(store.communities.get(attempt.community)).calendar
    return attempt.day >= calendar.day(time.time())
