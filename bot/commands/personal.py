"""A person's own record: `reclaim`, `vouch`, `iam`, `notify`, `notices` and `forget`."""

from bot import identities
from bot.addresses import Person
from bot.commands import player_names
from bot.commands.request import Audience, Reply, Request
from bot.commands.resolve import community_of, enrol_community, own_identity, own_ids
from bot.community import badges, daily_marks, saved_values
from bot.community.private_codes import CODE_MINUTES, GUEST_CODE_LENGTH, new_code
from bot.delivery.prompts import resend
from bot.limits import MINUTES_BETWEEN_CALLS
from bot.tables import seats
from bot.tables.host import Host
from games.api.text import Refusal, Text, echo, fold, quoted, typed
from storage.people import FORGOTTEN
from storage.records import Identity

_MOST_WATCHERS = 200
_WORDS_TRIED = 3  # as the code, for somebody who says more than that


def reclaim(host: Host, request: Request) -> Reply:
    """Bring a guest's seats, ratings and decks to whoever gives their code."""
    person, store = request.person, host.store
    if not request.words:
        return _own_code(host, request)
    tries = [request.words, *request.words.split()[:_WORDS_TRIED]]
    owners = (store.people.with_code(host.codes.read(person, words)) for words in tries)
    if not (owner := next(filter(None, owners), None)):
        raise host.codes.wrong(person, "Nobody has that code. It comes with each first hand.")
    notice = ""
    if not request.place.private:
        with store.transaction():
            store.people.set_code(owner.id, code := new_code(GUEST_CODE_LENGTH))
        notice = f" Others saw that code, so yours is now {typed(f'reclaim {code}')}."
    try:
        _bring_back(host, owner, person)
    except Refusal as refusal:
        return _secret(f"{refusal}{notice}")
    welcome = "Welcome back. All that you had is yours here, with any games played meanwhile."
    return _secret(welcome + notice if person.guest else welcome)


def vouch(host: Host, request: Request) -> Reply:
    """Give a guest who has lost their code their earlier games, if all were played here."""
    store, community, words = host.store, community_of(host, request), request.words
    name = player_names.untagged(words)
    seated = player_names.seated(host, host.tables_in(request.place), name)
    if not community or len(seated) != 1 or not (guest := seated[0]).guest:
        raise Refusal(f"One guest called {echo(name)} must be sitting at a table here first.")
    named = player_names.known(host, request.place.network, community, words)
    if not (owner := player_names.only([p for p in named if p.guest and p.id != guest.id], words)):
        raise Refusal(f"I know of no earlier guest called {player_names.called(words)}.")
    theirs = store.people.communities_of(owner.id)
    if {store.communities.get(each).leaderboard for each in theirs} != {community.leaderboard}:
        raise Refusal("Their games are not all this community's, so only their code will do.")
    if host.index.of_people([owner.id]) or identities.have_met(host, owner, guest):
        raise Refusal("The earlier one is at a table, or the two have played each other.")
    # A moderator's word must not hand over a code, nor let an old one reach this guest's games.
    code = store.people.code(guest.id)
    _bring_back(host, owner, Person.of(store.people.get(guest.id)))
    with store.transaction():
        store.people.set_code(owner.id, code)
    return Reply((f"{quoted(guest.name)} has their earlier games back.",), Audience.PUBLIC)


def _bring_back(host: Host, owner: Identity, person: Person) -> None:
    present = host.identify(person)
    if owner.network != person.network:
        raise Refusal("That code is for another network.")
    if present and present.id != owner.id and identities.share_a_table(host, owner, present):
        raise Refusal("You have another seat at one of those tables, and one is the limit.")
    tables = host.index.of_people([owner.id])
    held = {t: number for t in tables for number, seat in t.people() if seat.person == owner.id}
    with host.store.transaction():
        identities.adopt(host, owner, person)
    host.refresh([owner.id, present.id] if present else [owner.id])
    for table, number in held.items():
        if table.seat_at(person.network, person.address) in (None, number):
            with host.changing(table) as change:
                seats.move(host, change, number, person)
                if table.is_in(number):
                    change.welcome_back(number)
            if table.is_in(number):
                resend(host, table, number)


def _own_code(host: Host, request: Request) -> Reply:
    person = request.person
    if not person.guest or not own_identity(host, request):
        raise Refusal(f"Say {typed('reclaim')} and the code that came with a first hand.")
    with host.store.transaction():
        words = typed(f"reclaim {host.store.people.code(host.enrol(person).id)}")
    offer = f"From another nick or host, tell me {words}."
    return _secret(f"{offer} {identities.way_back(host, person)}".strip())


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
        if identities.share_a_table(host, here, there):
            raise Refusal("Both of you are at one table. Finish that game first.")
        identities.merge_loadouts(host, there, here)
        badges.share_title(host.store, there, here)
        _pair(host, here, there, together=True)
    host.codes.use_up(request.words)
    return _secret(f"You are also {_described(there)} now. {typed('iam undo')} ends that.")


def notify(host: Host, request: Request) -> Reply:
    if request.place.private:
        raise Refusal(f"Say {typed('notify')} in the channel whose games you want to hear of.")
    store = host.store
    with store.transaction():
        community = enrol_community(host, request).id
        identity = host.enrol(request.person, community)
        watchers = [watcher.id for watcher in store.people.watching(community)]
        wanted = _switched(request, identity.id in watchers)
        if wanted and identity.id not in watchers and len(watchers) >= _MOST_WATCHERS:
            raise Refusal(f"I call {_MOST_WATCHERS} people here already, which is the limit.")
        store.people.watch(community, identity.id, wanted=wanted)
    if not wanted:
        return Reply(("I will not call you.",))
    promise = (
        f"I will call you when a table opens, at most once in {MINUTES_BETWEEN_CALLS} minutes."
    )
    return Reply((f"{promise} {typed('notify off')} stops that.",))


def notices(host: Host, request: Request) -> Reply:
    """Choose how private lines are sent. The answer comes the new way, which tests it."""
    own_identity(host, request)
    with host.store.transaction():
        person = host.enrol(request.person).id
        wanted = _switched(request, saved_values.wants_notices(host.store, person))
        saved_values.choose_notices(host.store, person, wanted=wanted)
    if not wanted:
        return _secret("I will write to you by private message.")
    return _secret(f"I will write to you by notice, like this. {typed('notices off')} undoes it.")


def forget(host: Host, request: Request) -> Reply:
    store, person = host.store, request.person
    own_identity(host, request)
    if not (ids := own_ids(host, person)):
        return _secret(
            f"I have nothing stored about you. {identities.way_back(host, person)}".strip()
        )
    for table in host.index.of_people(ids):
        if any(s.person in ids and (table.in_lobby or table.is_in(n)) for n, s in table.people()):
            raise Refusal(
                f"First see out your game of {table.game.title}, or {typed('leave')} its table."
            )
    if fold(request.words) != "me":
        return _secret(
            f"{typed('forget me')} erases your name, ratings, badges, decks, house cards and"
            f' settings, for good. Other people\'s results stay, with "{FORGOTTEN}" in your seat.'
        )
    if host.limits.erasures.spend(person.source):
        raise Refusal("I have forgotten you several times this hour. Ask again in the next.")
    identities.forget(host, list(map(store.people.get, ids)))
    return _secret("Forgotten. Have we met?")


def _switched(request: Request, is_on: bool) -> bool:
    """Read `on` or `off`. With neither, the setting changes over."""
    if (word := fold(request.words)) not in ("", "on", "off"):
        on, off = (typed(f"{request.command} {mode}") for mode in ("on", "off"))
        raise Refusal(f"Say {on} or {off}.")
    return word == "on" if word else not is_on


def _pair(host: Host, one: Identity, other: Identity, *, together: bool) -> None:
    with host.store.transaction():
        for first, second in ((one, other), (other, one)):
            daily_marks.carry(host.store, Person.of(first), Person.of(second))
        host.store.people.pair(one.id, other.id, together=together)
        host.recounter.rebuild(host.store.results.leaderboards_of([one.id, other.id]))


def _described(identity: Identity) -> Text:
    return quoted(f"{identity.name} on {identity.network}")


def _secret(text: Text) -> Reply:
    return Reply((text,), Audience.SECRET)
