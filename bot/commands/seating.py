"""Taking and leaving seats, and dealing."""

from bot.commands import opening, playing, queueing
from bot.commands.request import Audience, Reply, Request
from bot.commands.resolve import own_lobby, seat_anywhere, seat_for, table_for
from bot.commands.stopping import warn_of_daily
from bot.computers.levels import read_level
from bot.delivery.prompts import code_note
from bot.tables import lobby, seats
from bot.tables.host import Host
from bot.tables.table import Table
from games.api.text import Refusal, Text, typed, who


def join(host: Host, request: Request) -> Reply:
    table, _ = table_for(host, request)
    person, number = request.person, request.seat_at(table)
    if table.playing:
        return _join_late(host, request, table)
    if number is not None and not table.seats[number].invited:
        raise Refusal(f"You have a seat already. {typed('start')} deals.")
    accepting = number is not None
    with host.changing(table):
        computers = [seat for seat in table.seats if seat.level]
        if number is None:
            if computers and len(table.seats) == table.game.players[-1]:
                table.seats.remove(computers[-1])
            number = len(table.seats)
            seats.add(table, seats.seat_for_person(host, table, person))
        else:
            seats.check_welcome(host, table, person)
            table.seats[number].invited = False
        queueing.drop_seated(host, table)
    if accepting and lobby.is_agreed(table):
        reply = _deal(host, request, table)
    else:
        reply = _lobby_news(host, table, f"{who(number)} sits down.")
    return reply._replace(opened=accepting, seated=True)


def rematch(host: Host, request: Request) -> Reply:
    """Call the last game's players or, for one who has been called, accept."""
    request, last = opening.to_replay(host, request)
    for table in host.tables_in(request.place):
        number = request.seat_at(table)
        if table.in_lobby and number is not None and table.seats[number].invited:
            return join(host, request._replace(table=table.id, words=""))
    return opening.open_rematch(host, request, last)


def addbot(host: Host, request: Request) -> Reply:
    table, _, words = own_lobby(host, request)
    level = read_level(words or table.level)
    with host.changing(table):
        seats.add(table, seats.seat_for_computer(table, level))
    return _lobby_news(host, table, f"{who(len(table.seats) - 1)} boots up.")


def start(host: Host, request: Request) -> Reply:
    table, number, _ = own_lobby(host, request)
    if table.seats[number].invited:
        with host.changing(table):
            seats.check_welcome(host, table, request.person)
            table.seats[number].invited = False
    return _deal(host, request, table)


def leave(host: Host, request: Request) -> Reply:
    if queueing.leave(host, request):
        return Reply(("You have left the queue.",))
    table, number, _ = seat_for(host, request)
    if table.in_lobby:
        declining = table.seats[number].invited
        lobby.remove(host, table, [number], f"{who(number)} leaves")
        if declining and lobby.is_agreed(table) and table.rated:
            return _deal(host, request, table)._replace(left=True)
        if table.in_lobby:
            return Reply((), Audience.TABLE, table, left=True)
    elif not table.is_in(number):
        raise Refusal("You are out of this game already, and free to go.")
    elif warning := warn_of_daily(host, request, table):
        return warning
    else:
        with host.changing(table) as change:
            table.seats[number].has_left, table.seats[number].chain = True, ()
            change.apply(number, table.game.engine.leave, "person", decides=False)
    return Reply(("You have left the table.",), Audience.RECEIPT, left=True)


def _lobby_news(host: Host, table: Table, text: Text) -> Reply:
    lobby.announce(host, table, text)
    return Reply((), Audience.TABLE, table)


def _deal(host: Host, request: Request, table: Table) -> Reply:
    lobby.remove_gone(host, table, request.person.address)
    if table.in_lobby:
        lobby.deal(host, table)
    summary = table.named(f"{opening.about(host, table)}. {seats.roll_call(table)}")
    return Reply((summary,), Audience.RECEIPT, table, dealt=True)


def _join_late(host: Host, request: Request, table: Table) -> Reply:
    own = seat_anywhere(host, request, table)
    if own is not None and table.is_in(own):
        return playing.hand(host, request._replace(table=table.id))
    if own is None and (free := table.seat_for_latecomer()) is not None:
        return _take_over(host, request, table, free)
    return queueing.enter(host, request, table)


def _take_over(host: Host, request: Request, table: Table, number: int) -> Reply:
    computer = table.seats[number]
    with host.changing(table) as change:
        seats.hand_over(change, number, seats.seat_for_person(host, table, request.person))
        table.record.unrated = True
        seats.give_feed(table, number)
        queueing.drop_seated(host, table)
        change.say(f"{who(number)} takes over from {computer.name}. The game stays unrated.")
        seats.apply_preferences(change, number)
    table.prompt_state(number).mark_lost(table.seats[number].cursor)  # they have seen nothing
    note = code_note(host, table.seats[number])
    return playing.show_options(table, number, note)._replace(seated=True)
