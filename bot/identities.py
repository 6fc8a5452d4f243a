"""Who is who: following a person to a new name or address, joining two records, and erasing one.

An account is known by its name. A guest is known by the whole of `nick!user@host`, and from
anywhere else by their code.
"""

from contextlib import suppress

from bot.addresses import Person, Place
from bot.community import badges, daily_marks, house_cards, saved_values
from bot.tables import seats
from bot.tables.host import Host
from games.api.text import Refusal, Text, fold, quoted, typed
from games.registry import GAMES
from storage.records import Identity


def follow(host: Host, before: Person, after: Person) -> None:
    """Move a person's record and seats to the new nick, host or account of their connection."""
    daily_marks.carry(host.store, before, after)
    tables = host.tables_of(before)
    if before.guest and not after.guest and not tables:
        return  # a guest's games are not forced on an account; `reclaim` brings them over
    if known := host.identify(before):
        with suppress(Refusal), host.store.transaction():  # their decks may not fit together
            present = host.identify(after)
            # Many people may share a `user@host`, so taking a nick never joins two guests.
            logs_in = present and not after.guest and not have_met(host, known, present)
            if not present or present.id == known.id or logs_in:
                adopt(host, known, after)
        host.refresh(known.ids)
    for table in tables:
        number = table.seat_at(before.network, before.address)
        if number is not None and table.seat_at(after.network, after.address) in (None, number):
            with host.changing(table) as change:
                seats.move(host, change, number, after)


def note_name(host: Host, person: Person, place: Place) -> None:
    """Take up a new nickname, which a network tells only when its bearer next speaks there."""
    store = host.store
    community = store.communities.find(place.network, place.community_key)
    if not (community and (known := host.identify(person))):
        return
    names = known.name, store.people.nickname(community.id, known.id)
    if names == (person.clean_common_name, person.clean_name):
        return
    if not store.people.seen_on(community.leaderboard, known.id):
        return
    with store.transaction():
        host.enrol(person, community.id)
        store.people.set_nickname(community.id, known.id, person.clean_name)
    for table in host.tables_of(person):
        if table.community_on(place.network) == community.id:
            with host.changing(table) as change:
                seats.move(host, change, table.seat_at(person.network, person.address) or 0, person)


def adopt(host: Host, known: Identity, person: Person) -> None:
    """Give `person` the record of `known`. Call this in a transaction, and `Host.refresh` after."""
    daily_marks.carry(host.store, Person.of(known), person)
    present = host.identify(person)
    if known.guest and not person.guest:
        _merge(host, known, host.enrol(person))
        return
    if present and present.id != known.id:
        _merge(host, present, known)
    host.store.people.update(known.id, person.key, person.clean_common_name, person.origin)
    host.enrol(person)


def have_met(host: Host, one: Identity, other: Identity) -> bool:
    """Whether two have sat at one table, which makes them two people whatever else they share."""
    played = [set(host.store.results.tables_of(identity.id)) for identity in (one, other)]
    return share_a_table(host, one, other) or not played[0].isdisjoint(played[1])


def share_a_table(host: Host, one: Identity, other: Identity) -> bool:
    return not set(host.index.of_people(one.ids)).isdisjoint(host.index.of_people(other.ids))


def merge_loadouts(host: Host, one: Identity, other: Identity) -> None:
    for game in GAMES.values():
        for loadout in game.loadouts:
            values = (saved_values.load(host.store, game, loadout, p.id) for p in (one, other))
            merged = loadout.merge(*values)
            saved_values.save(host.store, game, loadout, [*one.ids, *other.ids], merged)


def way_back(host: Host, person: Person) -> Text:
    """Tell a guest of `reclaim`, if an earlier guest at another host had their nick."""
    own = host.identify(person)
    namesakes = host.store.people.ever_named(fold(person.clean_name)) if person.guest else []
    guests = [other for other in namesakes if other.guest and other.network == person.network]
    if not any(not own or other.id < own.id for other in guests):
        return ""
    return (
        f"If you were {quoted(person.name)} under another host or nick, tell me"
        f" {typed('reclaim CODE')} in private, with the code from a hand there."
    )


def forget(host: Host, identities: list[Identity]) -> None:
    store = host.store
    with store.erasing():
        for identity in identities:
            for community, text in store.words.given_to_communities(identity.id):
                for game in house_cards.menus():
                    house_cards.remove(store, community, game, text)
            store.people.forget(identity)
    host.refresh([identity.id for identity in identities])
    host.database.empty_log()


def _merge(host: Host, guest: Identity, into: Identity) -> None:
    leaderboards = host.store.results.leaderboards_of([guest.id])
    merge_loadouts(host, into, guest)
    badges.share_title(host.store, into, guest)
    if saved_values.wants_notices(host.store, guest.id):
        saved_values.choose_notices(host.store, into.id, wanted=True)
    host.store.people.merge(guest.id, into)
    host.recounter.rebuild(leaderboards)
