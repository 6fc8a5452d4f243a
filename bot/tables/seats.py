"""Filling seats, moving them from one address or holder to another, and dealing."""

import secrets
from collections.abc import Iterable, Sequence
from typing import Literal

from bot.addresses import SOLO, Person, same_origin
from bot.community import badges, bans, house_cards, saved_values
from bot.community.house_rules import HouseRules
from bot.tables.host import Host
from bot.tables.table import Table
from bot.tables.transaction import Change
from games.api.chance import SecretChance
from games.api.loadout import Entrant, Item, Loadout, Setup, reference
from games.api.text import Refusal, Text, counted, fold, listed, quoted, render, typed, who
from storage.records import Alias, Channel, Handover, Identity, Seat, StoredItem, TableRecord

_NAMES_REMEMBERED = 3  # for one seat in one game


def roll_call(table: Table) -> Text:
    names = [_introduced(n, seat) for n, seat in enumerate(table.seats) if not seat.invited]
    invited = [who(number) for number, seat in table.people() if seat.invited]
    waiting = f" Waiting for {listed(invited)} to {typed('join')}." if invited else ""
    return f"At the table: {', '.join(names)}.{waiting}"


def seat_for_person(host: Host, table: Table, person: Person) -> Seat:
    """Make a seat for a person, or refuse them one. Call this inside a change."""
    identity = host.enrol(person, table.community_on(person.network))
    if any(seat.person in identity.ids for seat in table.seats):
        advice = f"If that is you, tell me {typed('reclaim CODE')}." if person.guest else ""
        raise Refusal(f"{quoted(identity.name)} has a seat here already. {advice}".strip())
    check_welcome(host, table, person)
    seat = Seat("")
    _name(host, table, seat, identity.id, person)
    if not table.traits.guided:
        seat.tips = tuple(saved_values.tips_seen(host.store, table.game, identity.id))
    seat.preferences = first_preferences(table)
    seat.title = title.name if (title := badges.title(host.store, identity.id)) else ""
    return seat


def first_preferences(table: Table) -> dict[str, str]:
    preferences = table.game.engine.preferences if table.slow else ()
    return {each.name: each.when_slow for each in preferences}


def seat_for_computer(table: Table, level: str, name: str = "") -> Seat:
    names = [name] if name else table.game.ai.names
    free = next((n for n in names if table.free_name(n) == n), table.free_name(names[0]))
    return Seat(free, level=level)


def add(table: Table, seat: Seat) -> None:
    if len(table.seats) == table.game.players[-1]:
        raise Refusal(f"All {len(table.seats)} seats are taken. {typed('start')} deals.")
    table.seats.append(seat)


def check_welcome(host: Host, table: Table, person: Person) -> None:
    """Refuse somebody who may not sit here. Call this inside a transaction."""
    bans.check(host.store, person, table.communities)
    identity = host.enrol(person, table.community_on(person.network))
    record = table.record
    for earlier in (record.aliases[h.alias] for h in record.handovers if h.alias):
        if earlier.person in identity.ids or same_origin(identity, earlier):
            raise Refusal("You have had a seat in this game, and one is the limit.")
    check_room(host, identity)


def check_room(host: Host, identity: Identity) -> None:
    if _tables_taken(host, identity) >= (most := host.config.tables.per_person):
        limit = f"You are at {counted(most, 'table')}, which is the limit."
        raise Refusal(f"{limit} {typed('leave')} one first.")


def move(host: Host, change: Change, number: int, person: Person) -> None:
    """Give a seat a new name and address, and a way for the news to reach it there."""
    table, seat = change.table, change.table.seats[number]
    chats = [feed.channel for feed in table.feeds_of(number) if feed.private]
    old_id, old = seat.alias, _alias_of(seat)
    seat.name, seat.departed = "", False
    _name(host, table, seat, old.person, person)
    for chat in chats:
        if chat.network == person.network:
            chat.key, chat.alias = seat.address, seat.alias
    if table.in_lobby:
        return
    give_feed(table, number)
    if fold(seat.name) != fold(old.name):
        seat.earlier_aliases = (*seat.earlier_aliases, old_id)[-_NAMES_REMEMBERED:]
        table.record.aliases[old_id] = old


def hand_over(change: Change, number: int, seat: Seat) -> None:
    """Put somebody else in a seat in mid-game. What was dealt to the seat stays with it."""
    record, old = change.table.record, change.table.seats[number]
    handover = Handover(number, record.event_count, record.move_count, old.alias)
    if old.person is None:
        handover.name = old.name
    else:
        record.aliases[old.alias] = _alias_of(old)
    record.handovers += (handover,)
    # The words on what they brought may have been the nuisance.
    seat.items = tuple((rules, words and 0) for rules, words in old.items)
    seat.dealt_to_person, seat.cursor = old.dealt_to_person, record.event_count
    record.seats[number] = seat
    change.ask_anew(number)


def give_feed(table: Table, number: int) -> None:
    """Tell the game in private to a player who cannot follow it in a channel."""
    if not table.feeds_of(number):
        seat, heard = table.seats[number], table.record.event_count
        table.record.channels.append(private_chat(seat, SOLO, heard))


def private_chat(seat: Seat, name: str, cursor: int) -> Channel:
    return Channel(seat.network, seat.address, name, "private", cursor=cursor, alias=seat.alias)


def deal(host: Host, change: Change, players: int = 0, level: str = "") -> None:
    table, record, game = change.table, change.table.record, change.table.game
    while len(table.seats) < max(players, game.engine.fewest(record.options)):
        add(table, seat_for_computer(table, level or table.level))
    if not table.traits.scripted:
        if game.engine.random_seating:
            SecretChance(secrets.token_bytes(32)).shuffle(table.seats)
        _bring_loadouts(host, change)
    for number, seat in table.people():
        seat.dealt_to_person = seat.yet_to_move = True
        give_feed(table, number)
    computers = [who(number) for number, seat in enumerate(table.seats) if seat.level]
    are = "is a computer" if len(computers) == 1 else "are computers"
    dealt = f"Dealt. {listed(computers)} {are}." if computers else "Dealt."
    change.say(f"{dealt} {_where_hands_go(host, table)}".strip())
    change.deal(setup(record))
    for number in range(len(table.seats)):
        apply_preferences(change, number)


def apply_preferences(change: Change, number: int) -> None:
    table = change.table
    for preference in table.game.engine.preferences:
        value = table.seats[number].preferences.get(preference.name, "")
        if value in preference.moves and table.waiting():
            change.apply(number, preference.moves[value], "person", decides=False)


def setup(record: TableRecord) -> Setup:
    def items(owner: int | Literal["house"], stored: Sequence[StoredItem]) -> list[Item]:
        return [
            Item(rules, "" if words is None else reference(owner, index))
            for index, (rules, words) in enumerate(stored)
        ]

    entrants = [Entrant(s.dealt_to_person, items(n, s.items)) for n, s in enumerate(record.seats)]
    return Setup(entrants, record.options, items("house", record.house_cards))


def _introduced(number: int, seat: Seat) -> Text:
    if seat.level:
        return f"{who(number)} ({seat.level} computer)"
    return f"{who(number)} [{seat.title}]" if seat.title else who(number)


def _where_hands_go(host: Host, table: Table) -> Text:
    """Say how hands are sent, where they may open a window that is easy to miss."""
    choosers = [s.person for s in table.seats if s.person and host.capabilities(s.network).notices]
    if table.solo or not choosers:
        return ""
    by_message = [p for p in choosers if not saved_values.wants_notices(host.store, p)]
    hands = "Options" if table.game.ui.open_table else "Hands"
    if not by_message:
        return f"{hands} go by notice."
    where = f"{hands} go by private message"
    if all(host.store.results.tables_of(person) for person in by_message):
        return f"{where}." if by_message == choosers else f"{where} or notice."
    linked = len({channel.network for channel in table.record.channels}) > 1
    return f"{where}; {'on IRC, ' if linked else ''}{typed('notices')} keeps yours in this window."


def _name(host: Host, table: Table, seat: Seat, person_id: int, person: Person) -> None:
    community = table.community_on(person.network)
    nickname = "" if person.common_name else host.store.people.nickname(community, person_id)
    name = table.free_name(nickname or person.clean_name)
    alias = Alias(person_id, person.network, person.address, person.origin, name)
    seat.give_to(host.store.people.add_alias(alias, community, fold(name)), alias)


def _bring_loadouts(host: Host, change: Change) -> None:
    store, table = host.store, change.table
    game, record = table.game, table.record

    def stored(items: Iterable[Item], author: int | None) -> Iterable[StoredItem]:
        for rules, text in items:
            words = None
            if text := render(text, {}):
                words = store.words.add(text, author, 0 if author else record.community)
                record.words[words] = text
            yield rules, words

    def bring(loadout: Loadout, number: int, person: int) -> Sequence[Item]:
        try:
            items = loadout.bring(saved_values.load(store, game, loadout, person), record.options)
        except Refusal as refusal:
            change.say(str(refusal), number)
            return []
        return [] if loadout.has_own_words(items) and not _shows_own_words(host, table) else items

    record.house_cards += stored(house_cards.load(store, record.community, game.name), None)
    for loadout in game.loadouts:
        for number, seat in table.people():
            seat.items += tuple(stored(bring(loadout, number, seat.person or 0), seat.person))


def _shows_own_words(host: Host, table: Table) -> bool:
    """Whether the moderators of every channel that will hear them have allowed it."""
    communities = map(host.store.communities.get, table.communities)
    return all(HouseRules.of(community).pieces for community in communities)


def _alias_of(seat: Seat) -> Alias:
    return Alias(seat.person or 0, seat.network, seat.address, seat.origin, seat.name)


def _tables_taken(host: Host, identity: Identity) -> int:
    """Count a person's tables: a guest's by `user@host`, which a new nick does not reset."""

    def is_taken(table: Table) -> bool:
        theirs = [
            number
            for number, seat in table.people()
            if seat.person in identity.ids or (identity.guest and same_origin(identity, seat))
            if not seat.invited
        ]
        if theirs and table.ended:  # or opening and closing tables could queue news without end
            return any(not f.cut_off and f.sent < table.record.event_count for f in table.feeds())
        return any(table.in_lobby or table.is_in(number) for number in theirs)

    return sum(map(is_taken, host.index.ever_of(identity)))
