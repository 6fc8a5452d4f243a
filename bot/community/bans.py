"""Whom a ban catches."""

from games.api.text import fold
from storage.records import Ban, Identity
from storage.store import Store


def ban_of(store: Store, identity: Identity) -> Ban:
    origin = identity.origin if identity.guest else ""
    return Ban(_key(identity), identity.name, origin, identity.id, store.people.newest())


def is_banned(store: Store, identity: Identity, community: int) -> bool:
    both = list(map(store.people.get, identity.ids))
    return any(_catches(ban, known) for ban in store.bans.of(community) for known in both)


def _catches(ban: Ban, identity: Identity) -> bool:
    if identity.id == ban.person or _key(identity) == ban.key:  # the key outlasts `forget`
        return True
    # A guest can change nick or host at will. But one who was known before is somebody else.
    newcomer = identity.guest and identity.id > ban.known_upto
    alike = identity.origin == ban.origin or fold(identity.name) == fold(ban.name)
    return bool(ban.origin) and newcomer and alike


def _key(identity: Identity) -> str:
    return f"{identity.network}/{identity.key}"
