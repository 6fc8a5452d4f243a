"""What an adapter tells the bot: what its network can do, who is speaking, and where."""

from typing import NamedTuple

from bot.limits import LONGEST_NAME
from games.api.text import Text, clean
from storage.records import Alias, Identity, Seat

SOLO = "#solo"  # the name of every private chat, by which a command can pick its table


class Capabilities(NamedTuple):
    """What a network can do. Each adapter declares its own."""

    buttons: bool = False  # commands and moves can be tapped
    nicks: bool = False  # people are `nick!user@host` across the network, and may be guests
    notices: bool = False  # private text opens another window, unless it is sent as a notice
    rationed: bool = False  # lines are scarce, so each number of a prompt is a whole move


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
        """Make a person from their stored record, as they were last seen."""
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


def same_origin(one: Person | Identity, other: Alias | Identity | Seat) -> bool:
    """Whether both are known to connect from one `user@host`."""
    return bool(one.origin) and (one.network, one.origin) == (other.network, other.origin)


class Place(NamedTuple):
    """A channel, a thread or a private chat. The key of a private chat is its person's address."""

    network: str
    key: str
    name: str
    community_key: str = ""  # none in a private chat
    community_name: str = ""
    obstacle: Text = ""  # why the bot could not host a table here
    parent: str = ""  # the channel that a thread is in

    @classmethod
    def chat_with(cls, person: Person, name: str = SOLO) -> "Place":
        return cls(person.network, person.address, name)

    @property
    def private(self) -> bool:
        return not self.community_key


def _cleaned(name: str) -> str:
    return clean(clean(name.replace("\u200b", ""))[:LONGEST_NAME]) or "player"
