"""A community's leaderboard, and one person's place on it."""

from collections import Counter
from collections.abc import Mapping, Sequence

from bot import identities
from bot.commands import player_names, titles
from bot.commands.request import Audience, Reply, Request, Suggestion
from bot.community import badges
from bot.community.ratings import OVERALL, PROVISIONAL_GAMES, points, rank_of
from bot.tables import daily_results
from bot.tables.host import Host
from games.api.badges import FIRST
from games.api.ranking import rank
from games.api.scene import Chart
from games.api.text import (
    Mark,
    Refusal,
    Text,
    counted,
    fold,
    heading,
    listed,
    marked,
    ordinal,
    quoted,
    render,
    small,
    strong,
    typed,
    when_typing,
)
from games.registry import GAMES, game_named
from storage.records import Community, Identity, Ranked

TOP = 10
_RECENT = 5
_MOST_COMMUNITIES = 3
_COUNTING = "I am still counting; ask again in a minute."
_HOW = "A game is rated when two or more people play it. " + when_typing(
    f"{typed('new')} opens a table."
)


def top(host: Host, request: Request) -> Reply:
    wanted = request.words and leaderboard_named(request.words)
    lines = []
    for community in communities_asked(host, request):
        ratings, leaderboard = host.store.ratings, community.leaderboard
        leaders = {game: rows for game in GAMES if (rows := ratings.leaders(community, game, TOP))}
        game = wanted or (next(iter(leaders)) if len(leaders) == 1 else OVERALL)
        counting = [_COUNTING] if leaderboard in host.recounter.behind else []
        if not (rows := ratings.leaders(community, game, TOP)):
            lines += counting
            continue
        season = f", season {community.season}" if community.season > 1 else ""
        lines += [heading(f"{title(game)} in {_name(host, community)}{season}:")]
        lines += ranked(rows, {row.person: titles.after_name(host, row.person) for row in rows})
        lines += _own_row(host, request, community, game, rows)
        if game == OVERALL and not wanted:
            best = [f"{joint_first(rows)} at {name}" for name, rows in leaders.items()]
            more = when_typing(f"{typed('top GAME')} has each list.")
            lines.append(f"Leading: {listed(best)}. {more}")
        if any(row.played < PROVISIONAL_GAMES for row in rows):
            lines.append(small(f"? is provisional: under {PROVISIONAL_GAMES} games."))
        lines += counting
    if not lines:
        raise Refusal(f"Nobody is ranked here yet. {_HOW}")
    return Reply(tuple(lines), Audience.PUBLIC)


def stats(host: Host, request: Request) -> Reply:
    lines, charts, communities = [], [], communities_asked(host, request)
    subject = None if request.words else _asker(host, request, next(iter(communities), None))
    for community in communities:
        asker = _asker(host, request, community)
        if community.leaderboard in host.recounter.behind:
            lines.append(_COUNTING)
        elif person := _person_named(host, request, community) if request.words else asker:
            subject = subject or person
            lines += _record(host, community, person, asker)
            if chart := _chart(host, community, person):
                lines.append(small(f"Rating, game by game: {' '.join(map(str, chart.values))}."))
                charts.append(chart)
    lines = lines or _unrated(host, request, subject)
    if subject:
        lines += daily_results.lately(host.store, subject, communities)
        lines += titles.showcase(host, subject)
    return Reply(tuple(lines), Audience.PUBLIC, scene=lambda: next(iter(charts), None))


def suggest_players(host: Host, request: Request) -> list[Suggestion]:
    found = [
        person
        for community in communities_asked(host, request)
        for person in host.store.people.rated_on(community, OVERALL, fold(request.words))
    ]
    bearers = Counter(fold(person.name) for person in found)
    names = [
        player_names.tagged(p.name, p.id) if bearers[fold(p.name)] > 1 else p.name for p in found
    ]
    return [Suggestion(name, name) for name in names]


def communities_asked(host: Host, request: Request) -> list[Community]:
    """List the community that is asking or, in private, those that the person belongs to."""
    store = host.store
    places = request.nearby if request.place.private else [request.place]
    found = [c for p in places if (c := store.communities.find(p.network, p.community_key))]
    if not places and (known := host.identify(request.person)):
        found = store.communities.rating(known.rated_as)
    return list({community.leaderboard: community for community in found}.values())[
        :_MOST_COMMUNITIES
    ]


def leaderboard_named(words: str) -> str:
    return OVERALL if fold(words) in (OVERALL, "all") else game_named(words).name


def title(game: str) -> Text:
    return strong(GAMES[game].title if game in GAMES else "All games")


def ranked(rows: Sequence[Ranked], worn: Mapping[int, Text] | None = None) -> list[Text]:
    places = rank({row: points(row.mu) for row in rows})
    return [_line(n, row, rows, (worn or {}).get(row.person, "")) for row, n in places.items()]


def joint_first(rows: Sequence[Ranked]) -> Text:
    return " = ".join(quoted(row.name) for row in rows if points(row.mu) == points(rows[0].mu))


def _asker(host: Host, request: Request, community: Community | None) -> Identity | None:
    """Find the asker, under the name that they have in this community."""
    known = host.identify(request.person)
    return known and host.store.people.get(known.id, community.id if community else 0)


def _line(place: int, row: Ranked, shown: Sequence[Ranked], worn: Text) -> Text:
    namesakes = [other for other in shown if fold(other.name) == fold(row.name)]
    alike = [o for o in namesakes if (o.network, o.guest) == (row.network, row.guest)]
    name = player_names.tagged(row.name, row.person) if len(alike) > 1 else row.name
    marks = ["guest"] if row.guest else []
    if len(namesakes) > len(alike):
        marks.append(row.network)
    name = quoted(f"{name} ({', '.join(marks)})" if marks else name)
    rating = strong(_rating(row.mu, row.played))
    record = f"{rating} (won {row.wins} of {row.played})"
    return f"{marked(Mark.PLACE, f'{place}.')} {name}{worn} {record}"


def _unrated(host: Host, request: Request, person: Identity | None) -> list[Text]:
    """Describe somebody with no rating. Refused if there are no badges to show either."""
    advice = "" if request.words else identities.way_back(host, request.person)
    own = f"You have no rating here. {advice or _HOW}"
    if person and badges.holds(host.store, person, FIRST):
        name = heading(f"{quoted(person.name)}{titles.after_name(host, person.id)}:")
        return [name, small("No rating here." if request.words else own)]
    if request.words:
        name = player_names.called(request.words)
        raise Refusal(f"Nobody called {name} has a rating here. {_HOW}")
    raise Refusal(f"{own} {render(titles.showcase(host, None)[0], {})}")


def _person_named(host: Host, request: Request, community: Community) -> Identity | None:
    """Find a person by a whole name or else, on the leaderboard, by the start of one."""
    store, words = host.store, request.words
    if not (found := player_names.known(host, community.network, community, words)):
        candidates = store.people.rated_on(community, OVERALL, fold(words).lstrip("@"))
        found = player_names.begun(candidates, words)
    rated = [p for p in found if store.ratings.get(community.leaderboard, OVERALL, p.rated_as)]
    here = [p for p in found if store.people.seen_on(community.leaderboard, p.id)]
    return player_names.only(rated or [p for p in here if badges.holds(store, p, FIRST)], words)


def _name(host: Host, community: Community) -> Text:
    return listed(
        quoted(c.name) for c in host.store.communities.on_leaderboard(community.leaderboard)
    )


def _rating(mu: float, played: int) -> str:
    return f"{points(mu)}{'?' if played < PROVISIONAL_GAMES else ''}"


def _own_row(
    host: Host, request: Request, community: Community, game: str, top: list[Ranked]
) -> list[Text]:
    asker, ratings = _asker(host, request, community), host.store.ratings
    leaderboard = community.leaderboard
    if not asker or any(row.person == asker.rated_as for row in top):
        return []
    if not (own := ratings.get(leaderboard, game, asker.rated_as)):
        return []
    row = Ranked(asker.id, asker.name, asker.network, asker.guest, own.mu, own.played, own.wins)
    place = rank_of(host.store, leaderboard, game, own.mu)
    return [_line(place, row, [*top, row], titles.after_name(host, asker.id))]


def _chart(host: Host, community: Community, person: Identity) -> Chart | None:
    rating = host.store.ratings.get(community.leaderboard, OVERALL, person.rated_as)
    if not rating or rating.played < 2:
        return None
    values = [*map(int, rating.trail.split()), points(rating.mu)]
    return Chart(f"Rating of {quoted(person.name)}", values)


def _record(
    host: Host, community: Community, person: Identity, asker: Identity | None
) -> list[Text]:
    store, leaderboard = host.store, community.leaderboard
    ratings = {
        g: r for g in (*GAMES, OVERALL) if (r := store.ratings.get(leaderboard, g, person.rated_as))
    }
    if not (overall := ratings.get(OVERALL)):
        return []
    if len(ratings) == 2:
        del ratings[OVERALL]  # it would say the same again
    guest = " (guest)" if person.guest else ""
    worn = titles.after_name(host, person.id)
    lines = [heading(f"{quoted(person.name)}{guest}{worn} in {_name(host, community)}:")]
    lines += [
        f"{title(game)} {_rating(rating.mu, rating.played)},"
        f" {ordinal(rank_of(store, leaderboard, game, rating.mu))},"
        f" {counted(rating.wins, 'win')} in {counted(rating.played, 'game')}."
        for game, rating in ratings.items()
    ]
    lines.append(f"Wins in a row: {overall.streak}, at best {overall.best_streak}.")
    other = asker and asker.rated_as != person.rated_as
    if (
        rival := asker.rated_as
        if asker and other
        else store.ratings.chief_rival(leaderboard, person.rated_as)
    ):
        ahead = store.ratings.duels_won(leaderboard, person.rated_as, rival)
        behind = store.ratings.duels_won(leaderboard, rival, person.rated_as)
        if ahead or behind:
            name = quoted(store.people.get(rival, community.id).name)
            lines.append(f"Head to head with {name}: {ahead}-{behind}.")
    recent = store.results.latest_of(
        person.ids, store.communities.on_leaderboard(leaderboard), _RECENT
    )
    games = [f"{ordinal(place)} at {r.game} (game {r.table_id})" for r, place in recent]
    return [*lines, small(f"Lately: {', '.join(games)}.")]
