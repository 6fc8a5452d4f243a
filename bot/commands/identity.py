"""What a person can do about who they are to the bot."""

from bot import seats
from bot.codes import CODE_MINUTES, SEAT_CODE_LENGTH, new_code
from bot.commands.finding import enrol_community, own_identity
from bot.commands.playing import show_options
from bot.delivery import code_note
from bot.host import Host
from bot.messages import Audience, Person, Reply, Request
from games.registry import GAMES
from games.text import Refusal, Text, fold, quoted, typed
from storage.people import FORGOTTEN
from storage.records import Identity, TableRecord


def reclaim(host: Host, request: Request) -> Reply:
    person = request.person
    if not request.words:
        raise Refusal(f"Say {typed('reclaim')} and the code that came with your first hand.")
    code = host.codes.read(person, request.words)
    for table in host.directory.with_code(code):
        for number, seat in table.people(person.network):
            if seat.code != code:
                continue
            if table.seat_at(person.network, person.address) not in (None, number):
                raise Refusal("You have another seat at that table, and one is the limit.")
            with host.changing(table) as change:
                seat.code = new_code(SEAT_CODE_LENGTH)  # the old one may have been overheard
                seats.move(change, number, person)
                seats.credit_account(host, table, number, person)
                change.welcome_back(number)
            return show_options(host, table, number, code_note(seat.code) if seat.code else "")
    raise host.codes.wrong(
        person, "No seat has that code. It is in the first hand that I sent you."
    )


def iam(host: Host, request: Request) -> Reply:
    person = request.person
    if person.guest:
        raise Refusal("Anyone could take your nick, so log in to a services account first.")
    identity = host.identify(person)
    if fold(request.words) == "undo":
        if not identity or not identity.twin:
            raise Refusal(f"You are joined to nobody. {typed('iam')} begins that.")
        _pair(host, identity, host.store.people.get(identity.twin), together=False)
        return _secret("You are two people again, each with their own results.")
    if identity and identity.twin:
        twin = host.store.people.get(identity.twin)
        raise Refusal(f"You are also {_described(twin)}. {typed('iam undo')} ends that.")
    if not request.words:
        words = typed(f"iam {host.codes.offer(person)}")
        return _secret(
            f"Within {CODE_MINUTES} minutes, tell me {words} in private on your other network."
            " Whoever does so shares your ratings, decks and seats, so keep it to yourself."
        )
    other = host.codes.look_up(person, request.words, Person)
    if other.network == person.network:
        raise Refusal("That code is for your other network. Tell it to me there.")
    with host.store.transaction():
        here, there = host.enrol(person), host.enrol(other)
        if there.twin:
            raise Refusal(
                f"They have been joined to somebody since. {typed('iam undo')} ends that."
            )
        if set(host.directory.of_people(here.ids)) & set(host.directory.of_people(there.ids)):
            raise Refusal("Both of you are at one table. Finish that game first.")
        _merge_kits(host, there, here)
        _pair(host, here, there, together=True)
    host.codes.use_up(request.words)
    return _secret(f"You are also {_described(there)} now. {typed('iam undo')} ends that.")


def notify(host: Host, request: Request) -> Reply:
    if request.place.private:
        raise Refusal(f"Say {typed('notify')} in the channel whose games you want to hear of.")
    if (word := fold(request.words)) not in ("", "on", "off"):
        raise Refusal(f"Say {typed('notify on')} or {typed('notify off')}.")
    people = host.store.people
    with host.store.transaction():
        community, identity = enrol_community(host, request), host.enrol(request.person)
        wanted = word == "on" if word else identity not in people.watching(community.id)
        people.watch(community.id, identity.id, wanted=wanted)
    if not wanted:
        return Reply(("I will not call you.",))
    return Reply((f"I will call you when a table opens. {typed('notify off')} stops that.",))


def forget(host: Host, request: Request) -> Reply:
    store = host.store
    if not (identity := own_identity(host, request)):
        return _secret("I have nothing stored about you.")
    if host.directory.of_people(identity.ids):
        raise Refusal("You are at a table. Finish that game, or stop it, first.")
    if fold(request.words) != "me":
        return _secret(
            f"{typed('forget me')} erases your name, ratings, decks and settings, for good. Other"
            f' people\'s results stay, with "{FORGOTTEN}" in your seat.'
        )
    for table in list(host.tables.values()):  # one that has ended may not have been let go yet
        if any(seat.person in identity.ids for seat in table.seats):
            host.release(table)
    with store.transaction():
        for person in identity.ids:
            for table_id in store.results.tables_of(person):
                store.tables.save(_without(store.tables.get(table_id), person))
            store.people.forget(person)
    store.empty_log()
    return _secret("Forgotten. Have we met?")


def _without(record: TableRecord, person: int) -> TableRecord:
    addresses = {seat.address for seat in record.seats if seat.person != person}
    for channel in record.channels:
        if channel.role == "private" and channel.key not in addresses:
            channel.key = channel.bookmark = ""
    for seat in record.seats:
        if seat.person == person:
            seat.name, seat.address, seat.code = FORGOTTEN, "", ""
            seat.items, seat.chain = seat.wordless_items(), []
    return record


def _pair(host: Host, one: Identity, other: Identity, *, together: bool) -> None:
    with host.store.transaction():
        host.store.people.pair(one.id, other.id, together=together)
        host.recounter.rebuild(host.store.results.boards_of([one.id, other.id]))


def _merge_kits(host: Host, one: Identity, other: Identity) -> None:
    settings, owners = host.store.settings, (one.id, other.id)
    for kit in (kit for game in GAMES.values() for kit in game.kits if kit.owner == "person"):
        first, second = (settings.get("person", owner, kit.name) for owner in owners)
        settings.put("person", owners, kit.name, kit.merge(first, second))


def _described(identity: Identity) -> Text:
    return quoted(f"{identity.name} on {identity.network}")


def _secret(text: Text) -> Reply:
    return Reply((text,), Audience.SECRET)
