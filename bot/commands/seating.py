"""Taking and leaving seats, dealing and stopping."""

from bot import endings, seats
from bot.commands import kits, playing
from bot.commands.finding import seat_elsewhere, seat_for, table_for
from bot.commands.opening import about
from bot.computers import DEFAULT_LEVEL, read_level
from bot.delivery import code_note
from bot.host import Host
from bot.messages import Audience, Reply, Request
from bot.table import Table
from games.text import Refusal, Text, counted, quoted, typed, who
from storage.records import Seat


def join(host: Host, request: Request) -> Reply:
    table, words = table_for(host, request)
    person = request.person
    number = table.seat_at(person.network, person.address)
    if table.playing and (number is not None or seat_elsewhere(host, request, table) is not None):
        return playing.hand(host, request._replace(table=table.id))
    if number is not None and not table.seats[number].invited:
        raise Refusal(f"You have a seat already. {typed('start')} deals.")
    if table.playing:
        return _take_over(host, request, table)
    with host.changing(table):
        computers = [seat for seat in table.seats if seat.level]
        if number is None:
            if computers and len(table.seats) == table.game.players[-1]:
                table.seats.remove(computers[-1])
            number = len(table.seats)
            seats.add(table, seats.seat_for_person(host, table, person))
        table.seats[number].invited = False
        kits.name_on_joining(host, request, table, words)
    return lobby_news(host, table, f"{who(number)} sits down.")


def addbot(host: Host, request: Request) -> Reply:
    table, _, words = _own_lobby(host, request)
    level = read_level(words or DEFAULT_LEVEL)
    with host.changing(table):
        seats.add(table, Seat(seats.computer_name(table), level=level))
    return lobby_news(host, table, f"{who(len(table.seats) - 1)} boots up.")


def start(host: Host, request: Request) -> Reply:
    table, number, _ = _own_lobby(host, request)
    with host.changing(table) as change:
        table.seats[number].invited = False
        seats.deal(host, change)
    for feed in table.feeds():
        if feed.channel.role == "quiet":
            feed.tell("Dealt. This channel is quiet, so the game goes on in private.")
    summary = table.named(f"{about(host, table)}. {seats.roll_call(table)}")
    return Reply((summary,), Audience.RECEIPT, table)


def leave(host: Host, request: Request) -> Reply:
    table, number, _ = seat_for(host, request)
    if table.playing and not table.is_in(number):
        raise Refusal("You are out of this game already, and free to go.")
    name = quoted(table.seats[number].name)
    with host.changing(table) as change:
        if table.playing:
            table.seats[number].has_left, table.seats[number].chain = True, []
            change.apply(number, table.game.leave, "person", decides=False)
        elif len(list(table.people())) == 1:
            change.end("abandoned", f"{who(number)} leaves, and the table closes.")
        else:
            del table.seats[number]
    if table.in_lobby:
        return lobby_news(host, table, f"{name} leaves.")
    return Reply(("You have left the table.",), Audience.RECEIPT)


def stop(host: Host, request: Request) -> Reply:
    table, _ = table_for(host, request)
    number = table.seat_at(request.person.network, request.person.address)
    if number is None:
        number = seat_elsewhere(host, request, table)
    moderating = request.moderator and table in host.tables_in(request.place)
    if not moderating:
        _check_vote(table, number)
    with host.changing(table) as change:
        if number is not None:
            table.seats[number].wants_stop = True
        votes = [s.wants_stop for n, s in table.people() if not (s.has_left or table.is_away(n))]
        missing = 0 if moderating or table.in_lobby else len(votes) // 2 + 1 - sum(votes)
        places = [] if number is None else endings.conceded_places(table)
        asker = "A moderator" if number is None else who(number)
        if missing > 0:
            others = f"{counted(missing, 'more player')} must say {typed('stop')}"
            stake = " Unless all do, those who ask concede." if places else ""
            change.say(f"{asker} wants to call it off. For that, {others}.{stake}")
        elif places:
            change.end("abandoned", f"{asker} calls it off. Those who asked concede:", places)
        else:
            opening = "A moderator steps in." if moderating else f"{asker} calls it off."
            change.end("abandoned", f"{opening} {endings.CLOSED}")
    return Reply(("Stopped." if table.ended else "Noted.",), Audience.RECEIPT)


def lobby_news(host: Host, table: Table, text: Text) -> Reply:
    host.tell(table, f"{text} {seats.roll_call(table)}")
    return Reply((), Audience.TABLE, table)


def _check_vote(table: Table, number: int | None) -> None:
    opener, _ = next(table.people())
    if table.in_lobby and number != opener:
        raise Refusal(table.named(f"Only {who(opener)} or a moderator can close this lobby."))
    if number is None or table.seats[number].has_left:
        raise Refusal("Only this table's players or a moderator can stop it.")
    if table.seats[number].wants_stop:
        raise Refusal(f"You have asked to stop already. {typed('leave')} gives up your seat.")


def _take_over(host: Host, request: Request, table: Table) -> Reply:
    free = [n for n, seat in enumerate(table.seats) if seat.level and table.is_in(n)]
    if table.rated or table.solo or not free:
        raise Refusal(f"This game is under way. Wait for the next, or watch with {typed('table')}.")
    number, computer = free[0], table.seats[free[0]]
    with host.changing(table) as change:
        seat = seats.seat_for_person(host, table, request.person)
        seat.name, seat.cursor = table.free_name(seat.name), table.record.event_count
        table.seats[number], table.record.unrated = seat, True
        seats.give_feed(table, number)
        change.say(f"{who(number)} takes over from {computer.name}. The game stays unrated.")
        change.ask_anew(number)
        seats.apply_standing_choices(change, number)
    table.desk(number).told = seat.cursor
    return playing.show_options(host, table, number, code_note(seat.code) if seat.code else "")


def _own_lobby(host: Host, request: Request) -> tuple[Table, int, str]:
    table, number, words = seat_for(host, request)
    if not table.in_lobby:
        raise Refusal(f"The cards are dealt already. {typed('hand')} shows yours.")
    return table, number, words
