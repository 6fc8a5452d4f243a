"""Who holds which nick now, whose account they are logged in to, and who is an operator."""

import string
from collections.abc import Callable
from dataclasses import dataclass, field

from bot.addresses import Person

_ASCII = str.maketrans(string.ascii_uppercase, string.ascii_lowercase)
_STRICT = _ASCII | str.maketrans("[]\\", "{}|")
_CASEMAPPINGS = {
    "rfc1459": _STRICT | str.maketrans("^", "~"),
    "rfc1459-strict": _STRICT,
    "strict-rfc1459": _STRICT,
}
_OPERATOR_MODES = frozenset("qao")
_MOST_VISITORS = 1000
TRUST_SECONDS = 1.0  # for which a visitor's nick is taken to be theirs still
LURKING_SECONDS = 3600
_MOST_PUT_OFF = 4  # refusals for which a clock stands; after that the table must go on
_ACCOUNT = "account/"


@dataclass(slots=True, eq=False)
class User:
    nick: str
    userhost: str
    account: str = ""
    channels: dict[str, set[str]] = field(default_factory=dict)  # and their modes in each
    heard_at: float = float("-inf")  # their last command
    seen_at: float = 0  # when we first saw them
    is_bot: bool = False
    wants_notices: bool = False  # in place of private messages
    blocks_us: bool = False  # the server has refused a private message
    put_off: int = 0  # times that it was only because we had written to too many people
    left_behind: list[Person] = field(default_factory=list)  # who they were, until that is stored

    @property
    def is_awaited(self) -> bool:
        """Whether we cannot write to them yet, through no fault of theirs."""
        return self.blocks_us and 0 < self.put_off <= _MOST_PUT_OFF

    def is_operator(self, channel: str) -> bool:
        return not _OPERATOR_MODES.isdisjoint(self.channels.get(channel, ()))


class Roster:
    """The people whom the bot knows of, by nick.

    The server tells of renames and quits only for those who share a channel with us. Anyone else is
    a *visitor*, whose nick is trusted only just after they write, or the server says who holds it.
    """

    def __init__(self, now: Callable[[], float]) -> None:
        self.channels: set[str] = set()  # joined, and everyone in them known
        self.shut: set[str] = set()  # that have put us out, or will not let us in or speak
        self.colourless: set[str] = set()  # that refuse formatting
        self._now = now
        self._users: dict[str, User] = {}
        self._visitors: dict[str, User] = {}
        self._folding = _CASEMAPPINGS["rfc1459"]

    def use_casemapping(self, name: str) -> None:
        self._folding = _CASEMAPPINGS.get(name, _ASCII)

    def fold(self, name: str) -> str:
        return name.translate(self._folding)

    def address(self, user: User) -> str:
        """What holds a seat: an account, or else this very nick from this very host."""
        if user.account:
            return _ACCOUNT + self.fold(user.account)
        return self.guest_address(user)

    def guest_address(self, user: User) -> str:
        return f"{self.fold(user.nick)}!{user.userhost}"

    def get(self, nick: str) -> User | None:
        return self._users.get(self.fold(nick))

    def get_any(self, nick: str) -> User | None:
        return self.get(nick) or self._visitors.get(self.fold(nick))

    def is_in(self, channel: str, nick: str) -> bool:
        user = self.get(nick)
        return bool(user and self.fold(channel) in user.channels)

    def voiced_beside(self, nick: str, other: User) -> str:
        """A channel that the two share, in which `nick` has voice or more."""
        user = self.get(nick)
        return next((c for c in other.channels if user and user.channels.get(c)), "")

    def find(self, address: str) -> User | None:
        """Whoever holds an address, as far as we know. Of several, the one who wrote last."""
        return max(self.holders(address), key=lambda user: user.heard_at, default=None)

    def holders(self, address: str) -> list[User]:
        if address.startswith(_ACCOUNT):
            users = [u for u in (*self._users.values(), *self._visitors.values()) if u.account]
        else:
            users = [user] if (user := self.get_any(address.partition("!")[0])) else []
        return [user for user in users if self.address(user) == address]

    def is_doubtful(self, nick: str) -> bool:
        visitor = self._visitors.get(self.fold(nick))
        return bool(visitor and self._now() - visitor.heard_at > TRUST_SECONDS)

    def is_lurking(self, nick: str) -> bool:
        user = self.get(nick)
        return bool(user and self._now() - max(user.heard_at, user.seen_at) > LURKING_SECONDS)

    def look_again(self, nick: str, userhost: str) -> None:
        """Note who the server says holds a visitor's nick. Their account, if any, comes next."""
        if visitor := self._visitors.get(self.fold(nick)):
            visitor.userhost, visitor.account, visitor.heard_at = userhost, "", self._now()

    def heard(self, nick: str, userhost: str) -> User:
        if (user := self.get(nick)) is None:
            self._visitors.pop(self.fold(nick), None)
            user = self._visitors[self.fold(nick)] = User(nick, userhost)
            if len(self._visitors) > _MOST_VISITORS:
                del self._visitors[next(iter(self._visitors))]
        user.heard_at = self._now()
        return user

    def enter(self, channel: str, nick: str, userhost: str) -> User:
        self._visitors.pop(self.fold(nick), None)
        user = self._users.setdefault(self.fold(nick), User(nick, userhost, seen_at=self._now()))
        user.channels.setdefault(self.fold(channel), set())
        return user

    def leave(self, channel: str, nick: str) -> None:
        if user := self.get(nick):
            user.channels.pop(self.fold(channel), None)
            if not user.channels:
                self.forget(nick)

    def rename(self, user: User, nick: str) -> None:
        self.forget(user.nick)
        self.forget(nick)
        user.nick = nick
        self._users[self.fold(nick)] = user

    def forget(self, nick: str) -> None:
        self._users.pop(self.fold(nick), None)
        self._visitors.pop(self.fold(nick), None)

    def forget_channel(self, channel: str, is_player: Callable[[str], object]) -> None:
        """Forget who is in a channel. Its players are kept as visitors, to be written to."""
        self.colourless.discard(self.fold(channel))
        for user in list(self._users.values()):
            self.leave(channel, user.nick)
            if not user.channels and is_player(self.address(user)):
                user.heard_at = float("-inf")
                self._visitors[self.fold(user.nick)] = user

    def clear(self) -> None:
        self.channels.clear()
        self.shut.clear()
        self.colourless.clear()
        self._users.clear()
        self._visitors.clear()
