"""The commands that games declare for what people keep between games: decks, pieces, cards."""

from collections.abc import Sequence

from bot import people
from bot.commands.finding import (
    community_of,
    enrol_community,
    own_identity,
    require_admin,
    table_if_any,
)
from bot.host import Host
from bot.house import House
from bot.messages import Audience, Reply, Request, Suggestion
from bot.table import Table
from games.game import AnyGame
from games.kit import Kit
from games.options import Options, resolve
from games.text import Refusal, Text, fold, render, typed


def edit(game: AnyGame, kit: Kit, host: Host, request: Request) -> Reply:
    audience = Audience.SECRET if kit.secret else Audience.ASKER
    try:
        lines = _edit(kit, host, request, _options(game, host, request))
    except Refusal as refusal:
        return Reply((str(refusal),), audience, refused=True)
    if kit.secret and not request.words:
        lines = [*lines, *filter(None, [people.way_back(host, request.person)])]
    return Reply(tuple(lines), audience)


def suggest(kit: Kit, host: Host, request: Request) -> list[Suggestion]:
    offers = kit.suggest(_saved(kit, host, request))
    return [Suggestion(offer, offer) for offer in offers if fold(request.words) in fold(offer)]


def name_on_joining(host: Host, request: Request, table: Table, words: str) -> None:
    """The words after `join` go to whatever the game lets a person bring in the open."""
    for kit in table.game.kits:
        if words and kit.owner == "person" and not kit.secret:
            _edit(kit, host, request._replace(words=words), table.record.options)


def _edit(kit: Kit, host: Host, request: Request, options: Options) -> Sequence[Text]:
    if kit.owner == "community" and request.place.private:
        raise Refusal(f"Say {kit.name} in the channel that it is for.")
    saved = _saved(kit, host, request)
    edited, lines = kit.edit(saved, request.words, options)
    if edited == saved:
        return lines
    if kit.owner == "community":
        _save_for_community(kit, host, request, saved, edited)
        return lines
    with host.store.transaction():
        newcomer = not host.identify(request.person)
        identity = host.enrol(request.person)
        host.store.settings.put("person", identity.ids, kit.name, edited)
    if newcomer and identity.guest:
        return [*lines, f"{typed('reclaim')} gives you a code, for coming back from another host."]
    return lines


def _save_for_community(kit: Kit, host: Host, request: Request, saved: str, edited: str) -> None:
    """New words are noted as their author's, so that `forget` can take them back."""
    if not request.moderator:
        raise Refusal(f"Only a moderator can change these. {kit.name} alone lists them.")
    require_admin(request)
    before, after = ({render(item.text, {}) for item in kit.bring(s, {})} for s in (saved, edited))
    with host.store.transaction():
        community = enrol_community(host, request).id
        host.store.settings.put("community", [community], kit.name, edited)
        for text in after - before:
            host.store.words.add(text, host.enrol(request.person, community).id, community)


def _saved(kit: Kit, host: Host, request: Request) -> str:
    owner = own_identity(host, request) if kit.owner == "person" else community_of(host, request)
    return host.store.settings.get(kit.owner, owner.id, kit.name) if owner else ""


def _options(game: AnyGame, host: Host, request: Request) -> Options:
    """Those of the table that the asker has in mind or, failing that, of the house."""
    if (table := table_if_any(host, request)) and table.game is game:
        return table.record.options
    return resolve(game.options, House.of(community_of(host, request)).options.get(game.name, ""))
