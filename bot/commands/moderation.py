"""What a moderator can do about a nuisance."""

from bot import seats
from bot.commands.finding import community_of, enrol_community, player_named, table_for
from bot.commands.standings import person_named
from bot.computers import DEFAULT_LEVEL
from bot.endings import CLOSED
from bot.host import Host
from bot.messages import Audience, Reply, Request, Suggestion
from bot.table import Table
from games.names import exact
from games.text import Refusal, echo, fold, listed, quoted, typed, who
from storage.records import Identity, Seat

_MOST_LISTED = 30


def unseat(host: Host, request: Request) -> Reply:
    table, words = table_for(host, request)
    number = player_named(table, words)
    _refuse_self(host, request, table.seats[number].person)
    if table.playing and not table.is_in(number):
        raise Refusal("They are out of this game already, and their place stands.")
    _unseat(host, table, number)
    return Reply(("Unseated.",), Audience.RECEIPT)


def ban(host: Host, request: Request) -> Reply:
    if not request.words:
        names = list(_bans(host, request).values())[:_MOST_LISTED]
        return Reply((f"Banned: {listed(map(quoted, names))}." if names else "Nobody is banned.",))
    nuisance = _find(host, request)
    _refuse_self(host, request, nuisance.id)
    with host.store.transaction():
        community = enrol_community(host, request).id
        origin = nuisance.origin if nuisance.guest else ""
        host.store.bans.add(community, seats.ban_key(nuisance), nuisance.name, origin)
    for table in host.directory.of_people(nuisance.ids):
        if any(channel.community == community for channel in table.record.channels):
            number = next(n for n, seat in table.people() if seat.person in nuisance.ids)
            if table.in_lobby or table.is_in(number):
                _unseat(host, table, number)
    undo = typed(f"unban {nuisance.name}")
    return Reply((f"{quoted(nuisance.name)} is banned from the tables here. {undo} undoes it.",))


def unban(host: Host, request: Request) -> Reply:
    bans, community = _bans(host, request), community_of(host, request)
    names = {key: (name, f"<@{key.rpartition('/')[2]}>") for key, name in bans.items()}
    if not community or not (keys := exact(fold(request.words), names)):
        raise Refusal(
            f"Nobody called {echo(request.words)} is banned. {typed('ban')} lists who is."
        )
    with host.store.transaction():
        for key in keys:
            host.store.bans.lift(community.id, key)
    return Reply((f"{quoted(bans[keys[0]])} may play here again.",))


def suggest_seated(host: Host, request: Request) -> list[Suggestion]:
    tables = host.tables_in(request.place)
    names = dict.fromkeys(seat.name for table in tables for _, seat in table.people())
    return [Suggestion(name, name) for name in names if fold(request.words) in fold(name)]


def suggest_banned(host: Host, request: Request) -> list[Suggestion]:
    names = _bans(host, request).values()
    return [Suggestion(name, name) for name in names if fold(request.words) in fold(name)]


def _bans(host: Host, request: Request) -> dict[str, str]:
    community = community_of(host, request)
    return host.store.bans.names(community.id) if community else {}


def _find(host: Host, request: Request) -> Identity:
    """Somebody at a table here, or known to this network, or on the leaderboard."""
    people, name = host.store.people, fold(request.words)
    for table in host.tables_in(request.place):
        for number in exact(name, {number: (seat.name,) for number, seat in table.people()}):
            return people.get(table.seats[number].person or 0)
    community = community_of(host, request)
    namesakes = people.named(request.place.network, name)
    found = community and person_named(host, community, name)
    if found and (name.startswith("<@") or exact(name, {found: (found.name,)})):
        return found
    if len(namesakes) != 1:
        raise Refusal(f"I know of no one player called {echo(request.words)}. Give the whole name.")
    return namesakes[0]


def _refuse_self(host: Host, request: Request, person: int | None) -> None:
    if (identity := host.identify(request.person)) and person in identity.ids:
        raise Refusal(f"That is you. {typed('leave')} gives up your seat.")


def _unseat(host: Host, table: Table, number: int) -> None:
    """The computer takes the seat's name too, since the name may have been the nuisance."""
    old = table.seats[number]
    with host.changing(table) as change:
        if table.in_lobby:
            del table.seats[number]
        else:
            seat = table.seats[number] = Seat(seats.computer_name(table), level=DEFAULT_LEVEL)
            seat.dealt_to_person, seat.items = old.dealt_to_person, old.wordless_items()
            change.say(f"{who(number)}, a computer, takes over from an unseated player.")
            change.ask_anew(number)
        if not any(table.people()):
            change.end("abandoned", f"Nobody is left. {CLOSED}")
    if table.in_lobby:
        host.tell(table, f"A moderator unseats {quoted(old.name)}. {seats.roll_call(table)}")
