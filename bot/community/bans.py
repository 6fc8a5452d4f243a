"""Whom a ban catches. It outlasts `forget`, so it keeps an id or an address only as a digest."""

from collections.abc import Iterable
from fnmatch import fnmatchcase

from bot.addresses import Person
from games.api.text import Refusal, fold
from storage.records import Ban
from storage.store import Store

BANNED = "A moderator has banned you from the games here. Take it up with them."


def of_person(store: Store, person: Person) -> Ban:
    known = store.people.find(person.network, person.key)
    key, origin = _key(store, person.network, person.key), person.origin
    newest = store.people.newest()
    return Ban(key, person.clean_name, origin and store.digest(origin), known and known.id, newest)


def of_mask(words: str) -> Ban:
    """Fills out a nick, a host or a `user@host` to a whole mask, as IRC servers do."""
    front, at, host = fold(words).partition("@")
    nick, bang, user = front.partition("!")
    if at and not bang:
        nick, user = "", nick
    elif not bang and not set(".:/").isdisjoint(nick):
        nick, host = "", nick
    mask = f"{nick or '*'}!{user or '*'}@{host or '*'}"
    return Ban(mask, mask)


def check(store: Store, person: Person, communities: Iterable[int]) -> None:
    if any(is_banned(store, person, community) for community in communities):
        raise Refusal(BANNED)


def is_banned(store: Store, person: Person, community: int) -> bool:
    return bool(catching(store, person, store.bans.of(community)))


def catching(store: Store, person: Person, bans: list[Ban]) -> list[Ban]:
    """Those of the bans that apply to this person."""
    if not bans:
        return []
    known = store.people.find(person.network, person.key)
    selves = list(map(store.people.get, known.ids)) if known else []
    keys = {_key(store, each.network, each.key) for each in selves}
    keys |= {_key(store, person.network, key) for key in (person.key, person.guest_key)}
    origin, name = store.digest(person.origin), fold(person.name)

    def catches(ban: Ban) -> bool:
        if "@" in ban.key:
            hostmask = f"{name}!{fold(person.origin)}"
            return fnmatchcase(hostmask, ban.key.replace("[", "[[]"))
        if ban.key in keys or (known and ban.person in known.ids):
            return True
        # A guest can change nick or host at will. But one who was known before is somebody else.
        newcomer = person.guest and (not known or known.id > ban.known_upto)
        return bool(ban.origin) and newcomer and (ban.origin == origin or fold(ban.name) == name)

    return list(filter(catches, bans))


def _key(store: Store, network: str, key: str) -> str:
    return store.digest(f"{network}/{key}")
