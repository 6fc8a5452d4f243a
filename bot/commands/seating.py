"""Opening a table, taking and leaving seats, dealing and stopping."""

import secrets
import time

from bot.change import Change
from bot.commands.finding import game_named, seat_for, table_for
from bot.computers import DEFAULT_LEVEL, LEVELS, read_level
from bot.host import Host
from bot.messages import Audience, Reply, Request
from bot.table import Table
from games.chance import SecretChance
from games.game import AnyGame
from games.options import PRESETS, Option, departures, resolve
from games.registry import GAMES
from games.text import Refusal, Text, clean, counted, fold, quoted, strong, typed, who
from storage.records import Channel, Seat, TableRecord

SOLO_PLAYERS = 3
_LONGEST_NAME = 32


def solo_options(game: AnyGame) -> list[Option]:
    """What a game in private takes beside its own options."""
    return [
        Option("players", SOLO_PLAYERS, SOLO_PLAYERS, "Seats, yours included.", game.players),
        Option("level", DEFAULT_LEVEL, DEFAULT_LEVEL, "How well the computers play.", LEVELS),
    ]


def new(host: Host, request: Request) -> Reply:
    place = request.place
    if place.obstacle:
        raise Refusal(place.obstacle)
    if taken := host.table_in(place):
        advice = (
            f"{typed('join')} takes a seat." if taken.in_lobby else f"{typed('table')} shows it."
        )
        raise Refusal(f"There is a table here already. {advice} {typed('stop')} closes it.")
    game, words = _split_game(request.words)
    options = resolve([*game.options, *(solo_options(game) if place.private else ())], words)
    record = TableRecord(
        game=game.name,
        private=place.private,
        options={option.name: options[option.name] for option in game.options},
        rules_version=game.version,
        seed=secrets.token_bytes(32),
        opened_at=time.time(),
        channels=[Channel(place.network, place.key, clean(place.name))],
    )
    table = Table(record, game)
    with host.changing(table) as change:
        community = place.community_key, clean(place.community_name)
        record.community = host.store.communities.enrol(place.network, *community)
        _seat_person(host, table, request)
        if place.private:
            change.say(f"{strong(game.title)}, against computers. {game.summary[0]}")
            _deal(change, int(options["players"]), str(options["level"]))
    if place.private:
        return Reply(("Shuffling.",), Audience.RECEIPT)
    size = f"{game.players[0]}-{game.players[-1]} players, about {game.minutes} minutes"
    about = "; ".join(filter(None, [size, " ".join(departures(game.options, record.options))]))
    opening = f"{who(0)} opens a table of {strong(game.title)} ({about})."
    return _lobby_news(table, f"{opening} {typed('join')} to sit, {typed('start')} to deal.")


def join(host: Host, request: Request) -> Reply:
    table, _ = table_for(host, request)
    if table.seat_at(request.person.network, request.person.address) is not None:
        advice = (
            f"{typed('start')} deals." if table.in_lobby else f"{typed('hand')} shows your cards."
        )
        raise Refusal(f"You have a seat already. {advice}")
    if not table.in_lobby:
        raise Refusal(f"This game is under way. Wait for the next, or watch with {typed('table')}.")
    with host.changing(table):
        computers = [seat for seat in table.seats if seat.level]
        if computers and len(table.seats) == table.game.players[-1]:
            table.seats.remove(computers[-1])
        _seat_person(host, table, request)
    return _lobby_news(table, f"{who(len(table.seats) - 1)} sits down. {roll_call(table)}")


def addbot(host: Host, request: Request) -> Reply:
    table, words = _own_lobby(host, request)
    level = read_level(words or DEFAULT_LEVEL)
    with host.changing(table):
        _seat_computer(table, level)
    return _lobby_news(table, f"{who(len(table.seats) - 1)} boots up. {roll_call(table)}")


def start(host: Host, request: Request) -> Reply:
    table, _ = _own_lobby(host, request)
    with host.changing(table) as change:
        _deal(change, table.game.players[0], DEFAULT_LEVEL)
    summary = table.named(f"{strong(table.game.title)}. {roll_call(table)}")
    return Reply((summary,), Audience.RECEIPT, table)


def leave(host: Host, request: Request) -> Reply:
    table, number, _ = seat_for(host, request)
    if table.playing and not table.is_in(number):
        raise Refusal("You are out of this game already, and free to go.")
    name = quoted(table.seats[number].name)
    with host.changing(table) as change:
        if table.playing:
            table.seats[number].has_left, table.seats[number].chain = True, []
            change.apply(number, table.game.leave, "person")
        elif len(list(table.people())) == 1:
            change.end("abandoned", f"{who(number)} leaves, and the table closes.")
        else:
            del table.seats[number]
    if table.in_lobby:
        return _lobby_news(table, f"{name} leaves. {roll_call(table)}")
    return Reply(("You have left the table.",), Audience.RECEIPT)


def stop(host: Host, request: Request) -> Reply:
    table, _ = table_for(host, request)
    closed = f"The table is closed, unrated. {typed('new')} opens another."
    if request.moderator and host.table_in(request.place) is table:
        with host.changing(table) as change:
            change.end("abandoned", f"A moderator steps in. {closed}")
        return Reply(("Stopped.",), Audience.RECEIPT)
    number = table.seat_at(request.person.network, request.person.address)
    opener, _ = next(table.people())
    if table.in_lobby and number != opener:
        raise Refusal(table.named(f"Only {who(opener)} or a moderator can close this lobby."))
    if number is None or table.seats[number].has_left:
        raise Refusal("Only this table's players or a moderator can stop it.")
    if table.seats[number].wants_stop:
        raise Refusal(f"You have asked to stop already. {typed('leave')} gives up your seat.")
    with host.changing(table) as change:
        table.seats[number].wants_stop = True
        votes = [seat.wants_stop for _, seat in table.people() if not seat.has_left]
        missing = len(votes) // 2 + 1 - sum(votes)
        if table.in_lobby or missing <= 0:
            change.end("abandoned", f"{who(number)} calls it off. {closed}")
        else:
            others = f"{counted(missing, 'more player')} must say {typed('stop')}"
            change.say(f"{who(number)} wants to call it off. For that, {others}.")
    return Reply(("Stopped." if table.ended else "Noted.",), Audience.RECEIPT)


def roll_call(table: Table) -> Text:
    names = [
        f"{who(number)} ({seat.level} computer)" if seat.level else who(number)
        for number, seat in enumerate(table.seats)
    ]
    return f"At the table: {', '.join(names)}."


def _lobby_news(table: Table, text: Text) -> Reply:
    return Reply((table.named(text),), Audience.TABLE, table)


def _split_game(words: str) -> tuple[AnyGame, str]:
    """The game that the first word names, or the default if that word is an option."""
    default = next(iter(GAMES.values()))
    first, _, rest = words.replace(",", " ").strip().partition(" ")
    known = [*PRESETS, *(option.name for option in default.options)]
    if not first or fold(first) in known or {"=", ":"} & {*first, rest[:1]}:
        return default, words
    return game_named(first), rest


def _own_lobby(host: Host, request: Request) -> tuple[Table, str]:
    table, _, words = seat_for(host, request)
    if not table.in_lobby:
        raise Refusal(f"The cards are dealt already. {typed('hand')} shows yours.")
    return table, words


def _add_seat(table: Table, seat: Seat) -> None:
    if len(table.seats) == table.game.players[-1]:
        raise Refusal(f"All {len(table.seats)} seats are taken. {typed('start')} deals.")
    seat.name = table.free_name(seat.name)
    table.seats.append(seat)


def _seat_person(host: Host, table: Table, request: Request) -> None:
    person = request.person
    name = clean(person.name)[:_LONGEST_NAME].strip() or "player"
    known_as = host.store.people.enrol(person.network, person.key, name, person.guest)
    if any(seat.person == known_as for seat in table.seats):
        raise Refusal(f"Somebody has sat down here as {quoted(name)}. Use another name.")
    _add_seat(table, Seat(name, known_as, network=person.network, address=person.address))


def _seat_computer(table: Table, level: str) -> None:
    names = table.game.computer_names
    name = next((name for name in names if table.free_name(name) == name), names[0])
    _add_seat(table, Seat(name, level=level))


def _deal(change: Change, players: int, level: str) -> None:
    table = change.table
    while len(table.seats) < players:
        _seat_computer(table, level)
    if table.game.random_seating:
        SecretChance(secrets.token_bytes(32)).shuffle(table.seats)
    change.deal()
