"""Seasons, and games that a moderator strikes from the record."""

import re
from collections.abc import Container

from bot.commands import leaderboard, player_names
from bot.commands.request import Audience, Reply, Request
from bot.commands.resolve import community_of, has_a_stake, require_admin
from bot.community import badges
from bot.community.ratings import OVERALL
from bot.tables.host import Host
from games.api.text import Refusal, Text, echo, fold, listed, quoted, typed
from games.registry import GAMES
from storage.errors import DamagedTable
from storage.records import Community

_SEASONS_LISTED = 8
_GAMES_LISTED = 5


def season(host: Host, request: Request) -> Reply:
    word, _, game = fold(request.words).partition(" ")
    if (word, game) == ("new", ""):
        return _begin(host, request)
    if not (communities := leaderboard.communities_asked(host, request)):
        raise Refusal(f"No season has begun here. {typed('new')} opens a table.")
    community = communities[0]
    past = range(community.season - 1, 0, -1)
    if not word:
        lines = [f"This is season {community.season}."]
        lines += [f"Season {n}: {_champions(host, community, n)}" for n in past[:_SEASONS_LISTED]]
        if past:
            lines.append(f"{typed('season 1')} shows how one ended.")
        return Reply(tuple(lines), Audience.PUBLIC)
    if not word.isdecimal() or int(word) not in past:
        raise Refusal(f"There is no past season {echo(word)}. {typed('season')} lists them.")
    game = leaderboard.leaderboard_named(game) if game else OVERALL
    rows = host.store.ratings.champions(community.id, int(word), game)
    lines = leaderboard.ranked(rows) or ["Nobody was ranked."]
    return Reply((f"{leaderboard.title(game)}, season {int(word)}:", *lines), Audience.PUBLIC)


def void(host: Host, request: Request) -> Reply:
    store, community = host.store, community_of(host, request)
    linked = store.communities.on_leaderboard(community.leaderboard) if community else []
    members = {member.id: member for member in linked}
    words = fold(request.words).removesuffix(" undo")
    voiding = words == fold(request.words)
    if community and words.startswith("daily "):
        number = _last_daily(host, community, members, words.removeprefix("daily "))
    elif given := re.fullmatch(r"(?:game )?#?(\d{1,12})", words):
        number = int(given[1])
    else:
        latest = [r for r in store.results.latest(linked, 30) if r.rated]
        games = [f"{r.table_id} ({_players(host, r.table_id)})" for r in latest[:_GAMES_LISTED]]
        known = f"The last were {listed(games)}." if games else "None has been rated here."
        raise Refusal(f"Say {typed('void daily NAME')}, or {typed('void')} and a number. {known}")
    result, attempt = store.results.of_table(number), store.dailies.of_table(number)
    home = attempt.community if attempt else result.community if result and result.rated else 0
    if not community or not result or home not in members:
        raise Refusal(f"There is no rated game {number} here. {typed('void')} lists the last.")
    if not attempt and result.id <= members[home].season_began:
        raise Refusal(f"Game {number} belongs to a past season, and those stand.")
    if has_a_stake(host, request.person, store.tables.get(number).seats):
        raise Refusal(f"You played in game {number}, so another moderator must judge it.")
    if bool(result.voided) == voiding:
        raise Refusal(f"Game {number} is {'void already' if voiding else 'not void'}.")
    with store.transaction():
        store.results.set_voided(result.id, voiding)
        badges.recount_streaks(store, result.id)
        host.recounter.rebuild([] if attempt else [community.leaderboard])
    verdict = f"is void; {typed(f'void {number} undo')} restores it" if voiding else "counts again"
    text = f"Game {number} ({_players(host, number)}) {verdict}. Standings and badges follow."
    return Reply((text,), Audience.PUBLIC)


def _last_daily(host: Host, community: Community, members: Container[int], name: str) -> int:
    """The number of the last one that this person has finished here."""
    person = player_names.only(player_names.known(host, community.network, community, name), name)
    for attempt in host.store.dailies.tries_of(person.ids, 0) if person else ():
        if attempt.community in members and attempt.score is not None:
            return attempt.table_id
    raise Refusal(f"Nobody called {player_names.called(name)} has finished a daily here.")


def _begin(host: Host, request: Request) -> Reply:
    store, community = host.store, community_of(host, request)
    if not request.moderator:
        raise Refusal("Only a moderator can begin a season, in the channel.")
    require_admin(request)
    if not community or not store.ratings.leaders(community, OVERALL, 1):
        raise Refusal("Nobody is ranked in this season yet, so it has no need to end.")
    if community.leaderboard in host.recounter.behind:
        raise Refusal("I am still counting this season. Try again in a minute.")
    with store.transaction():
        for game in (OVERALL, *GAMES):
            leaders = store.ratings.leaders(community, game, leaderboard.TOP)
            for member in store.communities.on_leaderboard(community.leaderboard):
                store.ratings.crown(member.id, member.season, game, leaders)
        store.communities.begin_season(community.leaderboard)
        host.recounter.rebuild([community.leaderboard])
    ended = f"Season {community.season} is over: {_champions(host, community, community.season)}"
    return Reply((ended, f"Season {community.season + 1} begins level."), Audience.PUBLIC)


def _champions(host: Host, community: Community, season: int) -> Text:
    champions = [
        f"{leaderboard.joint_first(rows)} {game if game == OVERALL else f'at {game}'}"
        for game in (OVERALL, *GAMES)
        if (rows := host.store.ratings.champions(community.id, season, game))
    ]
    return f"{', '.join(champions)}."


def _players(host: Host, table_id: int) -> Text:
    try:
        record = host.store.tables.get(table_id)
    except DamagedTable:
        return "damaged"
    return f"{record.game}: {', '.join(quoted(s.name) for s in record.seats if s.person)}"
