"""Works out which table, seat, game or community a command is about."""

import re
from collections.abc import Iterable
from contextlib import suppress

from bot.addresses import Person, same_origin
from bot.commands.request import Request, Suggestion
from bot.community.house_rules import HouseRules
from bot.tables.host import Host
from bot.tables.kinds import TRAITS
from bot.tables.table import Table
from games.api.text import Refusal, echo, fold, listed, quoted, typed
from storage.errors import DamagedTable
from storage.records import Community, Identity, Seat, TableRecord

NO_TABLE = f"There is no table here. {typed('new')} opens one."
_RESULTS_SEARCHED = 30
_TABLE_NAME = re.compile(r"slow\d+|#\D.*")  # "#1" is an option


def table_for(host: Host, request: Request, *, seated: bool = False) -> tuple[Table, str]:
    """The table, and the command's words without the name that may have picked it."""
    if request.table is not None:
        table = host.tables.get(request.table)
        if table is None or table.ended or not may_see(request, table.record):
            raise Refusal(f"That game is over. {typed('new')} opens another.")
        return table, request.words
    own, near = _candidates(host, request)
    first, _, rest = request.words.partition(" ")
    name = fold(first).rstrip(":,").strip("[]")
    for table in own + near:
        if name == fold(table.name_on(request.person.network)):
            return table, rest
    if _TABLE_NAME.fullmatch(name):
        raise Refusal(f"I know of no table {echo(first)} here.")
    return _likeliest(request, own, near, seated), request.words


def refuse_spare_words(host: Host, request: Request, *, takes_table: bool) -> None:
    """Refuse a command that is followed by anything but the name of a table, or of its game."""
    table, spare = (
        table_for(host, request) if takes_table and request.words else (None, request.words)
    )
    if spare and not (table and fold(spare) == table.game.name):
        raise Refusal(
            f"I do not know {echo(spare)}, so I have done nothing. If you meant"
            f" {typed(request.command)}, say just that."
        )


def may_see(request: Request, record: TableRecord) -> bool:
    """Whether the asker may see a table. A solo one is its player's alone, as in a daily."""
    own = request.person.network, request.person.address
    return not TRAITS[record.kind].solo or any((s.network, s.address) == own for s in record.seats)


def table_if_any(host: Host, request: Request) -> Table | None:
    with suppress(Refusal):
        return table_for(host, request._replace(words=""))[0]
    return None


def seat_for(host: Host, request: Request) -> tuple[Table, int, str]:
    table, words = table_for(host, request, seated=True)
    person = request.person
    if (seat := request.seat_at(table)) is not None:
        return table, seat, words
    advice = f"{typed('join')} {'takes' if table.in_lobby else 'asks for'} one."
    if seat_elsewhere(host, request, table) is not None:
        raise Refusal(f"Your seat is on your other network. {typed('hand')} brings it here.")
    for _, namesake in table.people(person.network):
        if fold(namesake.name) == fold(person.name) and person.guest:
            guest = host.store.people.get(namesake.person or 0).guest
            way = f"tell me {typed('reclaim CODE')} in private" if guest else "log in"
            advice = f"If you sat down as {quoted(namesake.name)}, {way}."
    raise Refusal(f"You have no seat at this table. {advice}")


def seat_in_play(host: Host, request: Request) -> tuple[Table, int, str]:
    table, seat, words = seat_for(host, request)
    if table.in_lobby:
        raise Refusal(f"No cards yet. {typed('start')} deals.")
    if not table.is_in(seat):
        raise Refusal(f"You are out of this game. {typed('table')} shows how it is going.")
    return table, seat, words


def own_lobby(host: Host, request: Request) -> tuple[Table, int, str]:
    table, number, words = seat_for(host, request)
    if not table.in_lobby:
        raise Refusal(f"The cards are dealt already. {typed('hand')} shows yours.")
    return table, number, words


def seat_elsewhere(host: Host, request: Request, table: Table) -> int | None:
    """The seat that this person holds from the network that `iam` has joined to this one."""
    identity = host.identify(request.person)
    ids = identity.ids if identity and identity.twin else []
    network = request.person.network
    return next((n for n, s in table.people() if s.person in ids and s.network != network), None)


def seat_anywhere(host: Host, request: Request, table: Table) -> int | None:
    """Find the asker's seat, whichever of their networks it is on."""
    seat = request.seat_at(table)
    return seat_elsewhere(host, request, table) if seat is None else seat


def require_admin(request: Request) -> None:
    if not request.admin:
        raise Refusal(
            "That concerns the whole server, so it takes a moderator with Manage Channels for the"
            " server, and not only for this channel."
        )


def own_identity(host: Host, request: Request) -> Identity | None:
    """Find the asker's record. Refused to a guest if its owner is playing from elsewhere."""
    person = request.person
    if (identity := host.identify(person)) and person.guest:
        for table in host.index.of_people([identity.id]):
            if any(s.person == identity.id and s.address != person.address for s in table.seats):
                raise Refusal(
                    f"Somebody else is playing as {quoted(person.name)}. If that is you, tell me "
                    f"{typed('reclaim CODE')} in private."
                )
    return identity


def own_ids(host: Host, person: Person) -> list[int]:
    """List the ids of a person's records, with any that they had as a guest at this address."""
    keys = filter(None, [person.key, person.guest_key])
    found = filter(None, (host.store.people.find(person.network, key) for key in keys))
    return sorted({person_id for identity in found for person_id in identity.ids})


def has_a_stake(host: Host, person: Person, seats: Iterable[Seat]) -> bool:
    """Whether one of the seats is theirs, or for a guest, was taken from their `user@host`."""
    ids = own_ids(host, person)
    return any(seat.person in ids or (person.guest and same_origin(person, seat)) for seat in seats)


def community_of(host: Host, request: Request) -> Community | None:
    place = request.place
    return host.store.communities.find(place.network, place.community_key)


def house_rules_of(host: Host, request: Request) -> HouseRules:
    return HouseRules.of(community_of(host, request))


def enrol_community(host: Host, request: Request) -> Community:
    place = request.place
    return host.store.communities.enrol(place.network, place.community_key, place.community_name)


def last_table(host: Host, request: Request) -> TableRecord | None:
    """Find the last table that was dealt here and has ended."""
    store, place = host.store, request.place
    if place.private:
        identity = host.identify(request.person)
        ids = store.results.tables_of(identity.id)[-_RESULTS_SEARCHED:] if identity else []
    else:
        community = community_of(host, request)
        members = store.communities.on_leaderboard(community.leaderboard) if community else []
        ids = [result.table_id for result in store.results.latest(members, _RESULTS_SEARCHED)][::-1]
    for table_id in reversed(ids):
        try:
            record = store.tables.get(table_id)
        except DamagedTable:
            continue
        solo = TRAITS[record.kind].solo
        here = any((c.network, c.key) == (place.network, place.key) for c in record.channels)
        if record.state and (solo if place.private else here and not solo):
            return record
    return None


def suggest_tables(host: Host, request: Request) -> list[Suggestion]:
    own, near = _candidates(host, request)
    names = {table.name_on(request.person.network): table for table in own + near}
    return [
        Suggestion(f"{name} ({table.game.title})", name)
        for name, table in names.items()
        if fold(request.words) in name
    ]


def _candidates(host: Host, request: Request) -> tuple[list[Table], list[Table]]:
    """The tables that the asker sits at, and those within their reach."""
    person, place = request.person, request.place
    own = host.tables_of(person)
    if not place.private:
        here = host.tables_in(place)
        if not here and request.command in ("hand", "stop"):  # their DMs may be closed
            return [table for table in own if table.solo], []
        return [table for table in own if table in here], here
    if (identity := host.identify(person)) and identity.twin:
        own += [table for table in host.index.of_people(identity.ids) if table not in own]
    return own, [table for nearby in request.nearby for table in host.tables_in(nearby)]


def _likeliest(request: Request, own: list[Table], near: list[Table], seated: bool) -> Table:
    """Pick the table that is meant. A slow one must be named, lest a late move land there."""
    person, private = request.person, request.place.private

    def seat(table: Table) -> int:
        return request.seat_at(table) or 0

    if any(table.traits.interrupts for table in own):
        own = [table for table in own if table.traits.interrupts or not table.solo]
    lobbies = [table for table in own if table.in_lobby]
    live = [table for table in own if table.in_lobby or table.is_in(seat(table))]
    quick = [table for table in (live if private else own if seated else near) if not table.slow]
    match request.command:
        case "join":
            invited = [table for table in lobbies if table.seats[seat(table)].invited]
            preferred = invited or [t for t in near if t.in_lobby and t not in own]
        case "start" | "addbot" | "options":
            preferred = lobbies
        case _ if private and request.command in ("play", "pass", "hand", "hint"):
            preferred = [table for table in quick or live if seat(table) in table.asked()]
        case _:
            preferred = []
    tables = preferred or quick or live or own or near
    if not private:
        tables = [table for table in tables if not table.slow] or tables
    if not tables:
        solo = f"You are at no table. {typed('new')} starts a game against computers."
        raise Refusal(solo if private else NO_TABLE)
    if len(tables) > 1 and not all(table.solo for table in tables):  # those share a name
        names = [table.name_on(person.network) for table in tables[:6]]
        example = typed(f"{request.command} {names[0]} {request.words[:20]}".strip())
        choice = listed(map(quoted, names), "or")
        raise Refusal(f"At which table, {choice}? Name it first, as in {example}.")
    return tables[0]
