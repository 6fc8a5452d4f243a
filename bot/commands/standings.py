"""A community's leaderboard, and one person's place on it."""

from bot.change import ordinal
from bot.commands.finding import game_named
from bot.host import Host
from bot.messages import Audience, Reply, Request, Suggestion
from bot.phrases import match
from bot.ratings import points
from games.registry import GAMES
from games.text import Refusal, Text, counted, echo, fold, listed, quoted, strong, typed
from storage.records import Community, Ranked

_TOP = 10
_MOST_COMMUNITIES = 3
_HOW = f"A game is rated when two or more people finish it. {typed('new')} opens a table."


def leaderboard(host: Host, request: Request) -> Reply:
    games = [game_named(request.words)] if request.words else GAMES.values()
    lines = []
    for community in _communities(host, request):
        for game in games:
            if rows := host.store.results.leaders(community.id, game.name, _TOP):
                lines.append(f"{strong(game.title)} in {quoted(community.name)}:")
                lines += _rows(rows)
    if not lines:
        raise Refusal(f"Nobody is ranked here yet. {_HOW}")
    return Reply(tuple(lines), Audience.PUBLIC)


def stats(host: Host, request: Request) -> Reply:
    lines = []
    for community in _communities(host, request):
        if found := _person(host, request, community):
            lines += _record(host, community, *found)
    if not lines:
        subject = f"Nobody called {echo(request.words)} has a" if request.words else "You have no"
        raise Refusal(f"{subject} rating here. {_HOW}")
    return Reply(tuple(lines), Audience.PUBLIC)


def suggest_players(host: Host, request: Request) -> list[Suggestion]:
    return [
        Suggestion(name, f"<@{key}>")
        for community in _communities(host, request)
        for _, key, name in host.store.results.rated_people(community.id)
        if fold(request.words) in fold(name)
    ]


def _communities(host: Host, request: Request) -> list[Community]:
    """The one that is asking. In private, those that the person belongs to."""
    store, person = host.store, request.person
    places = request.nearby if request.place.private else [request.place]
    found = [c for p in places if (c := store.communities.find(p.network, p.community_key))]
    if not places and (known := store.people.find(person.network, person.key)):
        found = store.communities.rating(known)
    return found[:_MOST_COMMUNITIES]


def _rows(rows: list[Ranked]) -> list[Text]:
    mixed = len({row.guest for row in rows}) > 1
    return [
        f"{rank}. {quoted(row.name)}{' (guest)' if row.guest and mixed else ''}"
        f" {points(row.mu)} (won {row.wins} of {row.played})"
        for rank, row in enumerate(rows, 1)
    ]


def _person(host: Host, request: Request, community: Community) -> tuple[int, str] | None:
    if not request.words:
        known = host.store.people.find(request.person.network, request.person.key)
        return (known, request.person.name) if known else None
    people = host.store.results.rated_people(community.id)
    found = match(
        fold(request.words), {(id_, name): (name, f"<@{key}>") for id_, key, name in people}
    )
    if len(names := dict.fromkeys(quoted(name) for _, name in found[:8])) > 1:
        raise Refusal(f"{echo(request.words)} could be {listed(names, 'or')}. Say which.")
    return found[0] if found else None


def _record(host: Host, community: Community, person: int, name: str) -> list[Text]:
    results = host.store.results
    return [
        f"{quoted(name)} at {game.title}: rating {points(rating.mu)},"
        f" {ordinal(results.rank(community.id, game.name, rating.mu))} in {quoted(community.name)},"
        f" {counted(rating.wins, 'win')} in {counted(rating.played, 'game')}."
        for game in GAMES.values()
        if (rating := results.rating(community.id, game.name, person))
    ]
