"""What a moderator can do about a nuisance."""

import re
from collections import Counter

from bot.addresses import Person
from bot.commands import player_names
from bot.commands.request import Audience, Reply, Request, Suggestion, suggestions
from bot.commands.resolve import community_of, enrol_community, has_a_stake, own_ids, table_for
from bot.community import bans
from bot.computers.levels import DEFAULT_LEVEL
from bot.tables import lobby, seats
from bot.tables.host import Host
from bot.tables.table import Table
from games.api.names import exact_player, player_spellings
from games.api.text import Refusal, echo, fold, listed, quoted, typed, who
from storage.records import Ban

_MOST_LISTED = 30
_MASK = re.compile(r"[^\s,]{1,120}")
_OWN_GAME = "You are in this rated game yourself, so another moderator must unseat them."


def unseat(host: Host, request: Request) -> Reply:
    # A player's name may look like a table's.
    is_name = player_names.seated(host, host.tables_in(request.place), request.words)
    table, words = table_for(host, request._replace(words="") if is_name else request)
    number = _seat_named(table, request.words if is_name else words)
    if table.seats[number].person in own_ids(host, request.person):
        raise Refusal(f"That is you. {typed('leave')} gives up your seat.")
    if table.playing and not table.is_in(number):
        raise Refusal("They are out of this game already, and their place stands.")
    if _would_gain(host, request, table):
        raise Refusal(_OWN_GAME)
    _unseat(host, table, number)
    return Reply(("Unseated.",), Audience.RECEIPT)


def ban(host: Host, request: Request) -> Reply:
    if fold(request.words) in ("", "list"):
        names = list(_bans(host, request))[:_MOST_LISTED]
        return Reply((f"Banned: {listed(map(quoted, names))}." if names else "Nobody is banned.",))
    store, new = host.store, _ban_meant(host, request)
    if bans.catching(store, request.person, [new]):
        raise Refusal(f"{quoted(new.name)} covers you too, so nobody is banned.")
    with store.transaction():
        community = enrol_community(host, request).id
        store.bans.add(community, new)
    remark = ""
    for table in [table for table in host.tables.values() if community in table.communities]:
        for number, seat in reversed(list(table.people())):
            holder = Person.of(store.people.get(seat.person or 0))
            if (table.in_lobby or table.is_in(number)) and bans.catching(store, holder, [new]):
                if _would_gain(host, request, table):
                    remark = f" {_OWN_GAME}"
                else:
                    _unseat(host, table, number)
    name = next(name for name, group in _bans(host, request).items() if new in group)
    undo = typed(f"unban {name}")
    return Reply((f"{quoted(name)} is banned, and I will ignore them. {undo} undoes it.{remark}",))


def unban(host: Host, request: Request) -> Reply:
    words, community, banned = request.words, community_of(host, request), _bans(host, request)
    found: list[str] = []
    for spelt in (*player_names.spellings(words), bans.of_mask(words).key):
        found = found or [
            name for name, group in banned.items() if spelt in (fold(name), fold(group[0].name))
        ]
    if not found and (person := _person_meant(host, request)):  # by another name of theirs
        found = [name for name, group in banned.items() if bans.catching(host.store, person, group)]
    if not community or not found:
        raise Refusal(
            f"Nobody called {player_names.called(words)} is banned. {typed('ban')} lists who is."
        )
    if len(found) > 1:
        raise Refusal(f"{echo(words)} could be {listed(map(quoted, found), 'or')}. Say which.")
    with host.store.transaction():
        for ban in banned[found[0]]:
            host.store.bans.lift(community.id, ban)
    return Reply((f"{quoted(found[0])} may play here again.",))


def suggest_seated(host: Host, request: Request) -> list[Suggestion]:
    tables = host.tables_in(request.place)
    names = dict.fromkeys(seat.name for table in tables for _, seat in table.people())
    return suggestions(request, names)


def suggest_banned(host: Host, request: Request) -> list[Suggestion]:
    return suggestions(request, _bans(host, request) if request.admin else ())


def _ban_meant(host: Host, request: Request) -> Ban:
    """Make the ban of a person or, on a network that has nicks, of a mask."""
    words = request.words
    if person := _person_meant(host, request):
        return bans.of_person(host.store, person)
    if not (request.can.nicks and _MASK.fullmatch(words)):
        name = player_names.called(words)
        raise Refusal(f"I know of nobody called {name}. Give the whole name, and nothing else.")
    return bans.of_mask(words)


def _person_meant(host: Host, request: Request) -> Person | None:
    """Somebody at a table here, or else on the network now, or else who has played."""
    place, words = request.place, request.words
    found = player_names.seated(host, host.tables_in(place), words)
    if not found and (
        present := next(filter(None, map(request.find, player_spellings(words))), None)
    ):
        return present
    found = found or player_names.known(host, place.network, community_of(host, request), words)
    return Person.of(known) if (known := player_names.only(found, words)) else None


def _bans(host: Host, request: Request) -> dict[str, list[Ban]]:
    """Group the bans by person, under their name, with a tag where two people share one."""
    community = community_of(host, request)
    groups: dict[int | str, list[Ban]] = {}
    for ban in host.store.bans.of(community.id) if community else []:
        groups.setdefault(ban.person or fold(ban.name), []).append(ban)
    bearers = Counter(fold(first.name) for first, *_ in groups.values())

    def label(ban: Ban) -> str:
        shared = bearers[fold(ban.name)] > 1
        return player_names.tagged(ban.name, ban.person or 0) if shared else ban.name

    return {label(group[0]): group for group in groups.values()}


def _seat_named(table: Table, words: str) -> int:
    names = {number: table.names_of(number) for number, _ in table.people()}
    if len(found := exact_player(fold(words), names)) != 1:
        fault = f"No one person here is called {player_names.called(words)}. " if words else ""
        raise Refusal(f"{fault}Name {listed([quoted(n) for n, *_ in names.values()], 'or')}.")
    return found[0]


def _would_gain(host: Host, request: Request, table: Table) -> bool:
    """Whether unseating somebody could spare the moderator a loss, by changing the result."""
    return table.playing and table.rated and has_a_stake(host, request.person, table.seats)


def _unseat(host: Host, table: Table, number: int) -> None:
    """Give a seat to a computer, under a new name, as the person's may have been the nuisance."""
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
