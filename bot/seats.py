"""Filling seats, moving them from one address to another, and dealing."""

import secrets
from collections.abc import Sequence

from bot import tips
from bot.change import WINDOWS, Change
from bot.codes import SEAT_CODE_LENGTH, new_code
from bot.computers import DEFAULT_LEVEL
from bot.host import Host
from bot.limits import LONGEST_NAME
from bot.messages import SOLO, Person
from bot.table import Table
from games.chance import SecretChance
from games.kit import Entrant, Item, Kit, Setup
from games.text import (
    Mark,
    Refusal,
    Text,
    clean,
    counted,
    listed,
    marked,
    quoted,
    render,
    typed,
    who,
)
from storage.records import Channel, Identity, Seat, StoredItem, TableRecord


def seat_name(name: str) -> str:
    return clean(name)[:LONGEST_NAME].strip() or "player"


def ban_key(identity: Identity) -> str:
    return f"{identity.network}/{identity.key}"


def roll_call(table: Table) -> Text:
    names = [
        f"{who(number)} ({seat.level} computer)" if seat.level else who(number)
        for number, seat in enumerate(table.seats)
    ]
    return f"At the table: {', '.join(names)}."


def seat_for_person(host: Host, table: Table, person: Person) -> Seat:
    """Refused if they may not sit here. Call this inside a change."""
    identity = host.enrol(person._replace(name=seat_name(person.name)))
    if any(seat.person in identity.ids for seat in table.seats):
        advice = f"If that is you, tell me {typed('reclaim CODE')}." if person.guest else ""
        raise Refusal(f"{quoted(identity.name)} has a seat here already. {advice}".strip())
    _check_welcome(host, table, identity)
    seat = Seat(identity.name, identity.id, network=person.network, address=person.address)
    seat.code = new_code(SEAT_CODE_LENGTH) if person.guest else ""
    seat.tips = (
        []
        if table.record.kind == "tutorial"
        else tips.recall(host.store, identity, table.game.name)
    )
    if table.slow:
        seat.standing = {WINDOWS: "auto"} | {s.name: s.unhurried for s in table.game.standing}
    return seat


def add(table: Table, seat: Seat) -> None:
    if len(table.seats) == table.game.players[-1]:
        raise Refusal(f"All {len(table.seats)} seats are taken. {typed('start')} deals.")
    seat.name = table.free_name(seat.name)
    table.seats.append(seat)


def computer_name(table: Table) -> str:
    names = table.game.computer_names
    return next((n for n in names if table.free_name(n) == n), table.free_name(names[0]))


def move(change: Change, number: int, person: Person) -> None:
    """Give a seat a new name and address, and a way for the news to reach it there."""
    table, seat = change.table, change.table.seats[number]
    for feed in table.feeds(person.network):
        if feed.private and (seat.network, seat.address) == (person.network, feed.channel.key):
            feed.channel.key = person.address
    seat.network, seat.address, seat.name = person.network, person.address, ""
    seat.name = table.free_name(seat_name(person.name))
    if not table.in_lobby:
        give_feed(table, number)


def follow(host: Host, old_address: str, person: Person) -> None:
    """Seats follow their holder to a new nick or host, or into the account that they log in to."""
    for table in host.directory.at_address(person.network, old_address):
        number = table.seat_at(person.network, old_address)
        if number is None or table.seat_at(person.network, person.address) not in (None, number):
            continue
        with host.changing(table) as change:
            move(change, number, person)
            credit_account(host, table, number, person)


def credit_account(host: Host, table: Table, number: int, person: Person) -> None:
    """A guest's seat becomes an account's for good. It never goes the other way."""
    seat = table.seats[number]
    if seat.code and not person.guest:
        identity = host.enrol(person)
        if not any(other.person in identity.ids for other in table.seats):
            seat.person, seat.code = identity.id, ""


def give_feed(table: Table, number: int) -> None:
    """Whoever cannot follow the game in a channel is told it in private."""
    if not table.feeds_of(number):
        seat, heard = table.seats[number], table.record.event_count
        table.record.channels.append(Channel(seat.network, seat.address, SOLO, "private", 0, heard))


def deal(host: Host, change: Change, players: int = 0, level: str = DEFAULT_LEVEL) -> None:
    table, record, game = change.table, change.table.record, change.table.game
    while len(table.seats) < max(players, game.fewest(record.options)):
        add(table, Seat(computer_name(table), level=level))
    if record.kind != "tutorial":  # whose seed was chosen for one deal
        if game.random_seating:
            SecretChance(secrets.token_bytes(32)).shuffle(table.seats)
        _bring_kits(host, change)
    for number, seat in table.people():
        seat.dealt_to_person = True
        give_feed(table, number)
    computers = [who(number) for number, seat in enumerate(table.seats) if seat.level]
    are = "is a computer" if len(computers) == 1 else "are computers"
    change.say(f"Dealt. {listed(computers)} {are}." if computers else "Dealt.")
    change.deal(setup(record))
    for number in range(len(table.seats)):
        apply_standing_choices(change, number)


def apply_standing_choices(change: Change, number: int) -> None:
    table = change.table
    for standing in table.game.standing:
        value = table.seats[number].standing.get(standing.name)
        if value and table.waiting():
            change.apply(number, standing.moves[value], "person", decides=False)


def setup(record: TableRecord) -> Setup:
    def items(owner: object, stored: Sequence[StoredItem]) -> list[Item]:
        return [
            Item(rules, "" if words is None else marked(Mark.REFERENCE, f"{owner} {index}"))
            for index, (rules, words) in enumerate(stored)
        ]

    entrants = [Entrant(s.dealt_to_person, items(n, s.items)) for n, s in enumerate(record.seats)]
    return Setup(entrants, record.options, items("house", record.house))


def _bring_kits(host: Host, change: Change) -> None:
    record = change.table.record

    def bring(kit: Kit, owner: int, seat: int | None) -> list[StoredItem]:
        try:
            items = kit.bring(host.store.settings.get(kit.owner, owner, kit.name), record.options)
        except Refusal as refusal:
            change.say(str(refusal), seat)
            return []
        return [(item.rules, render(item.text, {}) or None) for item in items]

    for kit in change.table.game.kits:
        if kit.owner == "community":
            record.house += bring(kit, record.community, None)
            continue
        for number, seat in change.table.people():
            seat.items += bring(kit, seat.person or 0, number)


def _check_welcome(host: Host, table: Table, identity: Identity) -> None:
    store = host.store
    if len(host.directory.of_people(identity.ids)) >= (most := host.config.tables.per_person):
        limit = f"You are at {counted(most, 'table')}, which is the limit."
        raise Refusal(f"{limit} {typed('leave')} one first.")
    communities = {channel.community for channel in table.record.channels if channel.community}
    for known in map(store.people.get, identity.ids):
        origin = known.origin if known.guest else ""
        if any(store.bans.bar(community, ban_key(known), origin) for community in communities):
            raise Refusal("A moderator has banned you from the tables here. Take it up with them.")
