"""The commands that games declare for what people keep between games: decks, pieces, cards."""

from collections.abc import Sequence

from bot.commands.finding import community_of, enrol_community, own_identity, table_if_any
from bot.host import Host
from bot.house import House
from bot.messages import Audience, Reply, Request, Suggestion
from bot.table import Table
from games.game import AnyGame
from games.kit import Kit
from games.options import Options, resolve
from games.text import Refusal, Text, fold


def edit(game: AnyGame, kit: Kit, host: Host, request: Request) -> Reply:
    audience = Audience.SECRET if kit.secret else Audience.ASKER
    try:
        with host.store.transaction():
            lines = _edit(kit, host, request, _options(game, host, request))
    except Refusal as refusal:
        return Reply((str(refusal),), audience, refused=True)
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
    if kit.owner == "person":
        owners = host.enrol(request.person).ids
    elif request.moderator:
        owners = [enrol_community(host, request).id]
    else:
        raise Refusal(f"Only a moderator can change these. {kit.name} alone lists them.")
    host.store.settings.put(kit.owner, owners, kit.name, edited)
    return lines


def _saved(kit: Kit, host: Host, request: Request) -> str:
    owner = own_identity(host, request) if kit.owner == "person" else community_of(host, request)
    return host.store.settings.get(kit.owner, owner.id, kit.name) if owner else ""


def _options(game: AnyGame, host: Host, request: Request) -> Options:
    """Those of the table that the asker has in mind or, failing that, of the house."""
    if (table := table_if_any(host, request)) and table.game is game:
        return table.record.options
    return resolve(game.options, House.of(community_of(host, request)).options.get(game.name, ""))
