"""What a moderator can do about a nuisance."""

from bot.commands import player_names
from bot.commands.request import Audience, Reply, Request, Suggestion
from bot.commands.resolve import community_of, enrol_community, table_for
from bot.community import bans
from bot.computers.levels import DEFAULT_LEVEL
from bot.tables import lobby, seats
from bot.tables.host import Host
from bot.tables.table import Table
from games.api.names import match_player
from games.api.text import Refusal, echo, fold, listed, quoted, typed, who
from storage.records import Ban

_MOST_LISTED = 30
_OWN_GAME = "You are in this rated game yourself, so another moderator must unseat them."


def unseat(host: Host, request: Request) -> Reply:
    # A player's name may look like a table's.
    is_name = player_names.seated(host, host.tables_in(request.place), request.words)
    table, words = table_for(host, request._replace(words="") if is_name else request)
    number = _seat_named(table, request.words if is_name else words)
    _refuse_self(host, request, table.seats[number].person)
    if table.playing and not table.is_in(number):
        raise Refusal("They are out of this game already, and their place stands.")
    if _has_a_stake(host, request, table):
        raise Refusal(_OWN_GAME)
    _unseat(host, table, number)
    return Reply(("Unseated.",), Audience.RECEIPT)


def ban(host: Host, request: Request) -> Reply:
    if not request.words:
        names = list(_bans(host, request))[:_MOST_LISTED]
        return Reply((f"Banned: {listed(map(quoted, names))}." if names else "Nobody is banned.",))
    place, words = request.place, request.words
    found = player_names.seated(host, host.tables_in(place), words)
    found = found or player_names.known(host, place.network, community_of(host, request), words)
    if not (nuisance := player_names.only(found, words)):
        raise Refusal(
            f"I know of no player called {player_names.called(words)}. Give the whole name."
        )
    _refuse_self(host, request, nuisance.id)
    with host.store.transaction():
        community = enrol_community(host, request).id
        host.store.bans.add(community, bans.ban_of(host.store, nuisance))
    remark = ""
    for table in host.index.of_people(nuisance.ids):
        number = next(n for n, seat in table.people() if seat.person in nuisance.ids)
        here = any(channel.community == community for channel in table.record.channels)
        if here and (table.in_lobby or table.is_in(number)):
            if _has_a_stake(host, request, table):
                remark = f" {_OWN_GAME}"
            else:
                _unseat(host, table, number)
    name = next(name for name, ban in _bans(host, request).items() if ban.person == nuisance.id)
    undo = typed(f"unban {name}")
    return Reply((f"{quoted(name)} is banned from the tables here. {undo} undoes it.{remark}",))


def unban(host: Host, request: Request) -> Reply:
    words, community = request.words, community_of(host, request)
    banned = _bans(host, request)
    found: list[str] = []
    for typed_name in player_names.spellings(words):
        found = found or [name for name, ban in banned.items() if typed_name in _names(ban)]
    if not found:  # perhaps by another name of theirs
        people = player_names.known(host, request.place.network, community, words)
        ids = [person_id for person in people for person_id in person.ids]
        found = [name for name, ban in banned.items() if ban.person in ids]
    if not community or not found:
        raise Refusal(
            f"Nobody called {player_names.called(words)} is banned. {typed('ban')} lists who is."
        )
    if len({banned[name].person for name in found}) > 1:
        raise Refusal(f"{echo(words)} could be {listed(map(quoted, found), 'or')}. Say which.")
    with host.store.transaction():
        for ban in host.store.bans.of(community.id):
            if ban.person == banned[found[0]].person:
                host.store.bans.lift(community.id, ban)
    return Reply((f"{quoted(found[0])} may play here again.",))


def suggest_seated(host: Host, request: Request) -> list[Suggestion]:
    tables = host.tables_in(request.place)
    names = dict.fromkeys(seat.name for table in tables for _, seat in table.people())
    return [Suggestion(name, name) for name in names if fold(request.words) in fold(name)]


def suggest_banned(host: Host, request: Request) -> list[Suggestion]:
    names = _bans(host, request) if request.admin else {}
    return [Suggestion(name, name) for name in names if fold(request.words) in fold(name)]


def _bans(host: Host, request: Request) -> dict[str, Ban]:
    """By name, with a tag where two share one."""
    community = community_of(host, request)
    found = host.store.bans.of(community.id) if community else []
    names = [fold(ban.name) for ban in found]
    return {
        ban.name if names.count(name) == 1 else player_names.tagged(ban.name, ban.person or 0): ban
        for ban, name in zip(found, names, strict=True)
    }


def _names(ban: Ban) -> list[str]:
    mention = f"<@{ban.key.rpartition('/')[2]}>"
    return [fold(ban.name), fold(player_names.tagged(ban.name, ban.person or 0)), mention]


def _seat_named(table: Table, words: str) -> int:
    names = {number: table.names_of(number) for number, _ in table.people()}
    if len(found := match_player(fold(words), names)) != 1:
        fault = f"No one person here is called {player_names.called(words)}. " if words else ""
        raise Refusal(f"{fault}Name {listed([quoted(n) for n, *_ in names.values()], 'or')}.")
    return found[0]


def _refuse_self(host: Host, request: Request, person: int | None) -> None:
    if (identity := host.identify(request.person)) and person in identity.ids:
        raise Refusal(f"That is you. {typed('leave')} gives up your seat.")


def _has_a_stake(host: Host, request: Request, table: Table) -> bool:
    """Unseating takes a person out of the result, which could spare the moderator a loss."""
    identity = host.identify(request.person)
    seated = identity and any(seat.person in identity.ids for seat in table.seats)
    return bool(seated) and table.playing and table.rated


def _unseat(host: Host, table: Table, number: int) -> None:
    """The computer takes a name of its own, since the person's may have been the nuisance."""
    if table.in_lobby:
        was_awaited = table.seats[number].invited
        lobby.remove(host, table, [number], f"A moderator unseats {who(number)}")
        if was_awaited and lobby.is_agreed(table):
            host.tell(table, f"{typed('start')} deals.")
        return
    with host.changing(table) as change:
        seats.hand_over(change, number, seats.seat_for_computer(table, DEFAULT_LEVEL))
        change.say(f"{who(number)}, a computer, takes over from an unseated player.")
        if not any(table.people()):
            change.call_off("Nobody is left.")
