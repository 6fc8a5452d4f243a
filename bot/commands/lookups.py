"""Looking up the table, a card or the rules."""

from contextlib import suppress

from bot.commands.finding import game_named, table_for
from bot.commands.seating import roll_call
from bot.host import Host
from bot.messages import Reply, Request, Suggestion
from bot.phrases import match
from games.game import AnyGame
from games.options import departures
from games.registry import GAMES
from games.text import Refusal, echo, fold, listed, nearest, strong, typed


def show_table(host: Host, request: Request) -> Reply:
    table, _ = table_for(host, request)
    game = table.game
    if table.in_lobby:
        invitation = f"{typed('join')} to sit, {typed('start')} to deal."
        lines = [f"{strong(game.title)}, not yet dealt. {roll_call(table)} {invitation}"]
    else:
        lines = list(game.describe(table.view(None)))
    if house_rules := departures(game.options, table.record.options):
        lines.append(f"Options: {' '.join(house_rules)}.")
    return Reply(tuple(map(table.named, lines)))


def card(host: Host, request: Request) -> Reply:
    games = _games_for(host, request)
    if not request.words:
        raise Refusal(f"Which card? Try {typed(f'card {games[0].cards[-1].key}')}.")
    names = {entry: (entry.key, entry.title) for game in games for entry in game.cards}
    found = match(fold(request.words), names)
    if len(found) > 1:
        options = listed([entry.key for entry in found[:8]], "or")
        raise Refusal(f"{echo(request.words)} could be {options}. Say which.")
    if not found:
        guess = nearest(request.words, [fold(name) for known in names.values() for name in known])
        advice = f"Did you mean {typed(f'card {guess}')}?" if guess else "Try a word of its title."
        raise Refusal(f"There is no card {echo(request.words)}. {advice}")
    return Reply((found[0].text,))


def rules(host: Host, request: Request) -> Reply:
    game = game_named(request.words) if request.words else _games_for(host, request)[0]
    first, *middle, last = game.summary
    more = f"{typed('card NAME')} explains a card; the rest is in docs/{game.name}.md."
    return Reply((f"{strong(game.title)}. {first}", *middle, f"{last} {more} {game.credit}"))


def suggest_cards(host: Host, request: Request) -> list[Suggestion]:
    return [
        Suggestion(entry.title, entry.key)
        for game in _games_for(host, request)
        for entry in game.cards
        if fold(request.words) in fold(f"{entry.key} {entry.title}")
    ]


def _games_for(host: Host, request: Request) -> list[AnyGame]:
    """The game that is being played here or, if there is none, every game."""
    with suppress(Refusal):
        return [table_for(host, request)[0].game]
    return list(GAMES.values())
