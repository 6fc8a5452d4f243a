"""Who is speaking, and where, as their network tells it."""

from typing import NamedTuple

from bot.limits import LONGEST_NAME
from games.api.text import Text, clean
from storage.records import Identity

SOLO = "#solo"  # the name of every private chat, by which a command can pick its table


class Person(NamedTuple):
    network: str
    address: str  # holds their seats: the most that the network can vouch for
    key: str  # holds their rating
    name: str
    guest: bool = False  # the network vouches for no account of theirs
    origin: str = ""  # where they connect from, if the network says
    guest_key: str = ""  # the key that they would have if they were not logged in
    common_name: str = ""  # across the network, if `name` holds only in this community

    @classmethod
    def of(cls, known: Identity) -> "Person":
        """As they were last seen."""
        return cls(known.network, known.key, known.key, known.name, known.guest, known.origin)

    @property
    def clean_name(self) -> str:
        return _cleaned(self.name)

    @property
    def clean_common_name(self) -> str:
        return _cleaned(self.common_name or self.name)

    @property
    def source(self) -> tuple[str, str]:
        """What their limits are counted by. A new nick does not change it."""
        return self.network, self.origin if self.guest and self.origin else self.address


class Place(NamedTuple):
    """A channel, a thread or a private chat. The key of a private chat is its person's address."""

    network: str
    key: str
    name: str
    community_key: str = ""  # none in a private chat
    community_name: str = ""
    obstacle: Text = ""  # why the bot could not host a table here
    parent: str = ""  # the channel that a thread is in

    @property
    def private(self) -> bool:
        return not self.community_key


def _cleaned(name: str) -> str:
    return clean(clean(name.replace("\u200b", ""))[:LONGEST_NAME]) or "player"
