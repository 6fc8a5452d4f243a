"""The commands that games declare for what people keep between games: decks, pieces, cards."""

from collections.abc import Sequence

from bot import identities
from bot.commands.request import Audience, Reply, Request, Suggestion
from bot.commands.resolve import (
    community_of,
    enrol_community,
    own_identity,
    require_admin,
    table_if_any,
)
from bot.community import saved_values
from bot.community.house_rules import HouseRules
from bot.tables.host import Host
from bot.tables.table import Table
from games.api.game import AnyGame
from games.api.loadout import Loadout
from games.api.options import Options, resolve
from games.api.text import Refusal, Text, fold, render, typed
from games.registry import GAMES


def edit(host: Host, request: Request) -> Reply:
    game, loadout, request = _meant(host, request)
    audience = Audience.SECRET if loadout.secret else Audience.ASKER
    try:
        lines = change(game, loadout, host, request, _options(game, host, request))
    except Refusal as refusal:
        return Reply((str(refusal),), audience, refused=True)
    controls = loadout.controls(saved(game, loadout, host, request)) if request.buttons else ()
    if loadout.secret and not request.words:
        lines = [*lines, *filter(None, [identities.way_back(host, request.person)])]
    return Reply(tuple(lines), audience, controls=controls)


def suggest(host: Host, request: Request) -> list[Suggestion]:
    game, loadout, _ = _meant(host, request)
    offers = loadout.suggest(saved(game, loadout, host, request))
    return [Suggestion(offer, offer) for offer in offers if fold(request.words) in fold(offer)]


def name_on_joining(host: Host, request: Request, table: Table, words: str) -> None:
    """The words after `join` go to whatever the game lets a person bring in the open."""
    for loadout in table.game.loadouts:
        if words and loadout.owner == "person" and not loadout.secret:
            change(table.game, loadout, host, request._replace(words=words), table.record.options)


def change(
    game: AnyGame, loadout: Loadout, host: Host, request: Request, options: Options
) -> Sequence[Text]:
    before = saved(game, loadout, host, request)
    edited, lines = loadout.edit(before, request.words, options)
    if edited == before:
        return lines
    if loadout.owner == "community":
        _save_for_community(game, loadout, host, request, before, edited)
        return lines
    with host.store.transaction():
        newcomer = not host.identify(request.person)
        identity = host.enrol(request.person)
        saved_values.save(host.store, game, loadout, identity.ids, edited)
    if newcomer and identity.guest:
        return [*lines, f"{typed('reclaim')} gives you a code, for coming back from another host."]
    return lines


def _save_for_community(
    game: AnyGame, loadout: Loadout, host: Host, request: Request, before: str, edited: str
) -> None:
    """New words are noted as their author's, so that `forget` can take them back."""
    if not request.moderator:
        raise Refusal(f"Only a moderator can change these. Try {typed(f'{loadout.name} propose')}.")
    require_admin(request)
    old, new = ({render(item.text, {}) for item in loadout.bring(s, {})} for s in (before, edited))
    with host.store.transaction():
        community = enrol_community(host, request).id
        saved_values.save(host.store, game, loadout, [community], edited)
        for text in new - old:
            host.store.words.add(text, host.enrol(request.person, community).id, community)


def saved(game: AnyGame, loadout: Loadout, host: Host, request: Request) -> str:
    owner = (
        own_identity(host, request) if loadout.owner == "person" else community_of(host, request)
    )
    return saved_values.load(host.store, game, loadout, owner.id) if owner else ""


def _options(game: AnyGame, host: Host, request: Request) -> Options:
    """Those of the table that the asker has in mind or, failing that, the house rules'."""
    if (table := table_if_any(host, request)) and table.game is game:
        return table.record.options
    return resolve(
        game.options, HouseRules.of(community_of(host, request)).options.get(game.name, "")
    )


def _meant(host: Host, request: Request) -> tuple[AnyGame, Loadout, Request]:
    """Of several games with this command: one that is named, or the table's, or the first."""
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
