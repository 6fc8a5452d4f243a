"""The commands that games declare for what people keep between games, such as decks."""

from collections.abc import Sequence

from bot import identities
from bot.commands.request import Audience, Reply, Request, Suggestion, suggestions
from bot.commands.resolve import house_rules_of, own_identity, table_if_any
from bot.community import saved_values
from bot.tables.host import Host
from games.api.game import AnyGame
from games.api.loadout import Loadout
from games.api.options import Options
from games.api.text import Refusal, Text, fold, typed
from games.registry import GAMES

_UNMODERATED = f"Your own words show in a channel once a moderator says {typed('house pieces on')}."


def edit(host: Host, request: Request) -> Reply:
    game, loadout, request = _meant(host, request)
    audience = Audience.SECRET if loadout.secret else Audience.ASKER
    try:
        lines = _change(game, loadout, host, request)
    except Refusal as refusal:
        return Reply((str(refusal),), audience, refused=True)
    value = _saved(game, loadout, host, request)
    if loadout.secret:
        advice = "" if request.words else identities.way_back(host, request.person)
    else:
        own_words = loadout.has_own_words(loadout.bring(value, {}))
        advice = _UNMODERATED if own_words and not house_rules_of(host, request).pieces else ""
    controls = loadout.controls(value) if request.buttons else ()
    return Reply((*lines, advice) if advice else tuple(lines), audience, controls=controls)


def suggest(host: Host, request: Request) -> list[Suggestion]:
    game, loadout, _ = _meant(host, request)
    return suggestions(request, loadout.suggest(_saved(game, loadout, host, request)))


def _change(game: AnyGame, loadout: Loadout, host: Host, request: Request) -> Sequence[Text]:
    before, options = _saved(game, loadout, host, request), _options(game, host, request)
    if request.fields and loadout.submit:
        edited, lines = loadout.submit(before, request.words, request.fields, options)
    else:
        edited, lines = loadout.edit(before, request.words, options)
    if edited == before:
        return lines
    with host.store.transaction():
        newcomer = not host.identify(request.person)
        identity = host.enrol(request.person)
        saved_values.save(host.store, game, loadout, identity.ids, edited)
    if newcomer and identity.guest:
        return [*lines, f"{typed('reclaim')} gives you a code, for coming back from another host."]
    return lines


def _saved(game: AnyGame, loadout: Loadout, host: Host, request: Request) -> str:
    owner = own_identity(host, request)
    return saved_values.load(host.store, game, loadout, owner.id) if owner else ""


def _options(game: AnyGame, host: Host, request: Request) -> Options:
    """Return the options of the table that the asker has in mind, or else the house rules'."""
    if (table := table_if_any(host, request)) and table.game.name == game.name:
        return table.options
    return house_rules_of(host, request).options_for(game)


def _meant(host: Host, request: Request) -> tuple[AnyGame, Loadout, Request]:
    """Pick among the games with this command: one that is named, the table's, or the first."""
    owners = {
        name: loadout
        for name, game in GAMES.items()
        for loadout in game.loadouts
        if loadout.name == request.command
    }
    first, _, rest = request.words.partition(" ")
    if len(owners) > 1 and fold(first) in owners:
        return GAMES[fold(first)], owners[fold(first)], request._replace(words=rest)
    table = table_if_any(host, request)
    name = table.game.name if table and table.game.name in owners else next(iter(owners))
    return GAMES[name], owners[name], request
