"""Looking up the table, its last moves, a card or the rules."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import cache, partial

from bot.commands.opening import about
from bot.commands.playing import waiting_for
from bot.commands.request import Audience, Reply, Request, Suggestion
from bot.commands.resolve import community_of, last_table, may_see, table_for, table_if_any
from bot.community.house_rules import HouseRules
from bot.delivery import scenes, table_words
from bot.delivery.news import paragraphs, whole_paragraphs
from bot.tables import seats
from bot.tables.host import Host
from bot.tables.table import Table
from games.api.game import AnyGame
from games.api.loadout import Pick, Picker
from games.api.names import exact, match
from games.api.options import Options, departures, resolve
from games.api.text import (
    Refusal,
    Text,
    echo,
    fold,
    listed,
    nearest,
    render,
    strong,
    typed,
    when_typing,
)
from games.api.ui import CardEntry
from games.registry import DEFAULT_GAME, GAMES, game_named

_LOG_EVENTS = 12
_MOST_NAMED = 8
_OVER = "That table has closed."


def show_table(host: Host, request: Request) -> Reply:
    table, _ = table_for(host, request)
    describe = partial(_describe, host, request, table)
    return Reply(describe(), scene=lambda: scenes.of_table(table), refresh=describe)


def _describe(host: Host, request: Request, table: Table) -> tuple[Text, ...]:
    game = table.game
    if table.ended:
        return (_OVER,)
    if table.in_lobby:
        invitation = f"{typed('join')} to sit, {typed('start')} to deal."
        lines = [f"{about(host, table)}, not yet dealt. {seats.roll_call(table)} {invitation}"]
    else:
        lines = table_words.in_full(game.ui.layout(table.view(None)))
        if changes := departures(game.options, table.options):
            lines.append(f"Options: {' '.join(changes)}.")
    slow = [t.name_on("") for t in host.tables_in(request.place) if t.slow and t is not table]
    if slow:
        lines.append(f"Also here: {listed(slow[:_MOST_NAMED])}.")
    return tuple(map(table.named, lines))


def score(host: Host, request: Request) -> Reply:
    table, _ = table_for(host, request)
    return Reply(_scores(table), refresh=partial(_scores, table))


def _scores(table: Table) -> tuple[Text, ...]:
    if table.ended:
        return (_OVER,)
    if table.in_lobby:
        return (table.named(f"Not yet dealt. {seats.roll_call(table)}"),)
    standings = table_words.scores(table.game.ui.layout(table.view(None)))
    return (table.named(f"{standings} {waiting_for(table)}".strip()),)


def log(host: Host, request: Request) -> Reply:
    table = _logged_table(host, request)
    most = _LOG_EVENTS * (4 if request.buttons else 1)  # a panel has room, and IRC has not
    if not (events := whole_paragraphs(host.store.tables.last_public_events(table.id, most))):
        raise Refusal(f"Nothing has happened yet. {typed('start')} deals.")
    told = paragraphs(map(table.as_it_was, events))
    lines = [table.named(text) for kind, text in told if not (request.buttons and kind == "turn")]
    return Reply(tuple(lines), Audience.SECRET)  # no secret, but everyone else has seen it


def _logged_table(host: Host, request: Request) -> Table:
    """The table whose log is meant: an open one or, failing that, one that has ended."""
    try:
        return table_for(host, request)[0]
    except Refusal:
        last = None
        if request.table:
            last = host.store.tables.find(request.table)
            last = last if last and may_see(request, last) else None
        elif not (request.words or host.tables_in(request.place)):
            last = last_table(host, request)
        if not last:
            raise
        return Table(last)


def card(host: Host, request: Request) -> Reply:
    table = table_if_any(host, request)
    if not request.words:
        example = ((table and table.game.cards) or DEFAULT_GAME.cards)[-1].key
        raise Refusal(f"Which card? Try {typed(f'card {example}')}.")
    house_cards = table.house_cards() if table else []
    titles = {entry: (render(entry.title, {}), entry.key) for entry in house_cards}
    first, _, rest = fold(request.words).partition(" ")
    found = (
        (table and [(table.game, entry) for entry in exact(fold(request.words), titles)])
        or (first in GAMES and _cards(rest, [GAMES[first]]))
        or (table and _cards(request.words, [table.game]))
        or _cards(request.words, list(GAMES.values()))
        or [(table.game, entry) for entry in match(fold(request.words), titles) if table]
    )
    if len(found) > 1:
        mixed = len({game.name for game, _ in found}) > 1
        keys = [f"{game.name} {entry.key}" if mixed else entry.key for game, entry in found]
        raise Refusal(
            f"{echo(request.words)} could be {listed(keys[:_MOST_NAMED], 'or')}. Say which."
        )
    if not found:
        names = [fold(name) for game in GAMES.values() for c in game.cards for name in c[:2]]
        guess = nearest(request.words, names)
        advice = f"Did you mean {typed(f'card {guess}')}?" if guess else "Try a word of its title."
        raise Refusal(f"There is no card {echo(request.words)}. {advice}")
    game, entry = found[0]
    options = _options(game, table, HouseRules.of(community_of(host, request)))
    here = game.under(options).ui.cards(options)
    entry = next((each for each in here if each.key == entry.key), entry)
    return Reply((entry.text,), scene=lambda: scenes.of_card(entry))


def rules(host: Host, request: Request) -> Reply:
    house_rules, table = HouseRules.of(community_of(host, request)), table_if_any(host, request)

    @cache
    def rulebook(name: str) -> Mapping[str, Sequence[Text]]:
        options = _options(GAMES[name], table, house_rules)
        return GAMES[name].under(options).ui.rules(options)

    usual = table.game if table else GAMES.get(house_rules.game, DEFAULT_GAME)
    game, topic = _game_and_topic(fold(request.words), usual, rulebook)
    topics = rulebook(game.name)
    summary, *others = topics
    picks = [Pick(name.capitalize(), f"{game.name} {name}") for name in topics]
    picks += [Pick(other.title, name) for name, other in GAMES.items() if name != game.name]
    controls = [Picker("Read about", picks)]
    if topic:
        if not (found := _topics_on(topic, topics)):
            raise Refusal(
                f"{game.title} has no rules on {echo(topic)}. Try {listed(topics, 'or')}."
            )
        if found[0] != summary:
            first, *rest = topics[found[0]]
            # Long, and of use to one person, so it is not for the channel.
            lines = f"{strong(f'{game.title}: {found[0]}')}. {first}", *rest
            return Reply(lines, Audience.SECRET, controls=controls)
    first, *middle, last = topics[summary]
    ask = "rules" if table and table.game.name == game.name else f"rules {game.name}"
    more = f"{typed(f'tutorial {game.name}')} teaches it."
    if others:
        more += f" The rest: {listed([typed(f'{ask} {others[0]}'), *others[1:]], 'or')}."
    closing = (
        f"{last} {when_typing(more)} {game.ui.credit} {house_rules.describe(game.name)}".strip()
    )
    return Reply((f"{strong(game.title)}. {first}", *middle, closing), controls=controls)


def suggest_rules(host: Host, request: Request) -> list[Suggestion]:
    wholes = [
        f"{name} {topic}" if number else name
        for name, game in GAMES.items()
        for number, topic in enumerate(game.ui.rules(resolve(game.options, "")))
    ]
    return [Suggestion(whole, whole) for whole in wholes if fold(request.words) in whole]


def _game_and_topic(
    words: str, usual: AnyGame, rulebook: Callable[[str], Mapping[str, Sequence[Text]]]
) -> tuple[AnyGame, str]:
    with suppress(Refusal):
        return game_named(words), ""
    if not words or _topics_on(words, rulebook(usual.name)):
        return usual, words
    name, _, topic = words.rpartition(" ")
    return game_named(name or topic), topic


def _topics_on(words: str, topics: Mapping[str, Sequence[Text]]) -> list[str]:
    """The topics of this name or, failing that, those that speak of it, the summary last."""
    summary, *others = topics
    named = match(words, {name: (name,) for name in topics})
    return named or [name for name in (*others, summary) if words in fold(" ".join(topics[name]))]


def _options(game: AnyGame, table: Table | None, house_rules: HouseRules) -> Options:
    """The options of the asker's table or, failing that, those that `new` would give."""
    if table and table.game.name == game.name:
        return table.options
    return house_rules.options_for(game)


def suggest_cards(host: Host, request: Request) -> list[Suggestion]:
    table = table_if_any(host, request)
    return [
        Suggestion(entry.title, f"{game.name} {entry.key}")
        for game in ([table.game] if table else GAMES.values())
        for entry in game.cards
        if fold(request.words) in fold(f"{entry.key} {entry.title}")
    ]


def _cards(words: str, games: Sequence[AnyGame]) -> list[tuple[AnyGame, CardEntry]]:
    entries = [(game, entry) for game in games for entry in game.cards]
    names = {number: (entry.key, entry.title) for number, (_, entry) in enumerate(entries)}
    return [entries[number] for number in match(fold(words), names)]
