"""Keeps the roster true, and seats with the people who took them."""

import asyncio
import re
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from irc.client import Event

from adapters.irc import modes
from adapters.irc.connection import Connection
from adapters.irc.messages import Recipient
from adapters.irc.outbox import Outbox
from adapters.irc.roster import Roster, User
from bot.addresses import Person, Place
from bot.delivery.interface import Delivery
from games.api.text import Text, quoted, typed

_NETSPLIT = re.compile(r"[\w*.-]+\.[\w*-]+ [\w*.-]+\.[\w*-]+")
_ACCOUNT = re.compile(r"(?:account|[$~]a)[:/= ] ?(\S+)", re.IGNORECASE)
_MOST_LEFT_BEHIND = 10
_BOT_TAGS = {"bot", "draft/bot", "inspircd.org/bot"}
_NEEDS_LOGIN = "you take messages only from accounts, and I have none. Set mode -R"
_TOO_MANY_TARGETS = ("707", "439")  # a new recipient is allowed every 15 s to 2 minutes
RETRY_SECONDS = 16.0
DRAIN_SECONDS = 13.0  # for a flooded recipient's count of 12 to run down, at one a second
_SLOW = "the server is slow to let me write to you. I will retry, or you can message me."
_WAIT = re.compile(r"wait (\d{1,3}) sec")
_REFUSALS = {
    "716": "you take messages only from those you accept. Type /accept {nick}",
    "nochanmodes": _NEEDS_LOGIN,  # the library's name for 477
    "486": _NEEDS_LOGIN,
    "531": "the server refuses. Check your user modes",
}


class Presence:
    """Handles what the server says of people, for one connection."""

    def __init__(
        self, delivery: Delivery, connection: Connection, roster: Roster, outbox: Outbox
    ) -> None:
        self._delivery, self._network, self._connection = delivery, delivery.network, connection
        self._roster, self._outbox = roster, outbox

    def person(self, user: User) -> Person:
        address, guest = self._roster.address(user), not user.account
        as_guest = "" if guest else self._roster.guest_address(user)
        return Person(self._network, address, address, user.nick, guest, user.userhost, as_guest)

    def find(self, name: str) -> Person | None:
        """Whoever holds this nick in our channels, or an account given as `account:NAME`."""
        if account := _ACCOUNT.fullmatch(name):
            return self.person(User(f"account:{account[1]}", "", account[1]))
        return self.person(user) if (user := self._roster.get(name)) else None

    def place(self, channel: str) -> Place:
        key = self._roster.fold(channel)
        return Place(self._network, key, channel, key, channel)

    def sender(self, event: Event) -> User:
        """The writer of a message, brought up to date by it."""
        user = self._roster.heard(event.source.nick, userhost := event.source.userhost)
        tags = {tag["key"]: tag["value"] for tag in event.tags}
        user.is_bot |= not _BOT_TAGS.isdisjoint(tags)
        account = tags.get("account") or "" if self._tags_accounts() else user.account
        if (userhost, account) != (user.userhost, user.account) or user.left_behind:
            with self._following(user):
                user.userhost, user.account = userhost, account
        return user

    def reach(self, user: User) -> None:
        """Unblock a user, and send whatever is due to them."""
        user.blocks_us, address = False, self._roster.address(user)
        self.read_choices(user)
        self._delivery.returned(address)
        for table in (*self._delivery.tables_of(address), *self._delivery.tables_heard_in(address)):
            self._outbox.wake(table)

    def read_choices(self, user: User) -> None:
        user.wants_notices = self._delivery.wants_notices(self.person(user))

    def throttled(self, nick: str) -> None:
        if user := self._roster.get_any(nick):
            self._block(user, seconds=DRAIN_SECONDS)

    def handle(self, event: Event) -> None:
        roster = self._roster
        nick = event.source.nick
        user = roster.get(nick)
        match event.type, event.target, event.arguments:
            case "join", channel, extended if event.source.userhost:
                account = extended[0] if extended else "*"
                newcomer = self._enter(channel, nick, event.source.userhost, account)
                self._delivery.returned(roster.address(newcomer), reconnected=not user)
            case "whoreply", _, [channel, name, host, _, member, flags, *_] if self._in(channel):
                self._enter(channel, member, f"{name}@{host}", "", flags)
            case "whospcrpl", _, [channel, name, host, member, flags, account] if self._in(channel):
                self._enter(channel, member, f"{name}@{host}", account, flags)
            case "whoisuser", _, [visitor, name, host, *_]:
                roster.look_again(visitor, f"{name}@{host}")
            case "whoisaccount", _, [visitor, account, _, *_] if self._tags_accounts():
                if (known := roster.get_any(visitor)) and not known.channels:
                    known.account = account
            case "endofwhois", _, [visitor, *_]:
                self._outbox.whois_answered(visitor)
            case "part", channel, _:
                self._leave(channel, nick)
            case "kick", channel, [kicked, *_]:
                self._leave(channel, kicked)
            case "quit", reason, _ if user:
                self._gone(user, split=bool(_NETSPLIT.fullmatch(reason)))
            case "nosuchnick", _, [absent, *_]:
                if known := roster.get_any(absent):
                    self._gone(known, split=False)
                self._outbox.whois_answered(absent)
            case "nick", new_nick, _ if user and new_nick:
                with self._following(user):
                    roster.rename(user, new_nick)
            case "chghost", name, [host] if user:
                with self._following(user):
                    user.userhost = f"{name}@{host}"
            case "account", account, _ if user and self._knows_accounts():
                with self._following(user):
                    user.account = "" if account == "*" else account
            case "mode", channel, words:
                self._change_statuses(roster.fold(channel), words)
            case kind, _, [target, *why] if kind.code in _TOO_MANY_TARGETS and (
                known := roster.get_any(target)
            ):
                self._put_off(known, " ".join(why))
            case kind, _, [target, *_] if kind in _REFUSALS and (known := roster.get_any(target)):
                reason = _REFUSALS[kind].format(nick=self._connection.nick)
                self._block(known, f"I cannot write to you: {reason}, then say {typed('hand')}.")

    def _knows_accounts(self) -> bool:
        """Whether accounts can be trusted, which needs the server to say when they change."""
        return {"account-notify", "extended-join"} <= self._connection.capabilities

    def _tags_accounts(self) -> bool:
        return self._knows_accounts() and "account-tag" in self._connection.capabilities

    def _in(self, channel: str) -> bool:
        """Whether the bot is in a channel that WHO names. Elsewhere it would see nobody leave."""
        return self._roster.is_in(channel, self._connection.nick)

    def _enter(self, channel: str, nick: str, userhost: str, account: str, flags: str = "") -> User:
        known = self._roster.is_in(channel, nick)  # so a guest's seat may be theirs already
        user = self._roster.enter(channel, nick, userhost)
        if account and self._knows_accounts():
            with self._following(user) if known else nullcontext():
                user.account = "" if account in ("*", "0") else account
        features = self._connection.features
        user.is_bot |= features.get("BOT") in set(flags)
        held = {mode for mode, symbol in modes.statuses(features).items() if symbol in flags}
        user.channels[self._roster.fold(channel)] = held
        self.reach(user)
        return user

    def _gone(self, user: User, *, split: bool) -> None:
        address = self._roster.address(user)
        self._roster.forget(user.nick)
        self._outbox.doubt(Recipient(address=address))
        self._delivery.departed(address, by_netsplit=split)
        for table in self._delivery.tables_of(address):
            self._outbox.wake(table)

    def _leave(self, channel: str, nick: str) -> None:
        if user := self._roster.get(nick):
            self._roster.leave(channel, nick)
            self._delivery.departed(self._roster.address(user))

    def _block(self, user: User, advice: Text = "", seconds: float = 0) -> None:
        """Stop writing to a user, for a time or until they speak, and say why in public."""
        if user.blocks_us:
            return
        user.blocks_us = True
        self._outbox.doubt(Recipient(address=self._roster.address(user)))
        if seconds:
            asyncio.get_running_loop().call_later(seconds, self._try_again, user)
        for channel in list(user.channels)[:1] if advice else ():
            self._outbox.reply(Recipient(channel), f"{quoted(user.nick)}: {advice}", user.userhost)

    def _put_off(self, user: User, why: str) -> None:
        """Wait for the server to allow a new recipient. Their clock stands until the next try."""
        if user.blocks_us:
            return
        user.put_off += 1
        asked = _WAIT.search(why)
        seconds = int(asked[1]) + 1 if asked else RETRY_SECONDS * min(user.put_off, 8)
        self._block(user, _SLOW if user.put_off == 1 else "", seconds)
        if user.is_awaited:
            self._delivery.hold_clocks(self._roster.address(user))

    def _try_again(self, user: User) -> None:
        if user.blocks_us and self._roster.get_any(user.nick) is user:
            self.reach(user)

    def _change_statuses(self, channel: str, words: list[str]) -> None:
        features = self._connection.features
        for adding, mode, nick in modes.changes(features, words):
            user = self._roster.get(nick)
            if mode in modes.statuses(features) and user and channel in user.channels:
                (user.channels[channel].add if adding else user.channels[channel].discard)(mode)

    @contextmanager
    def _following(self, user: User) -> Iterator[None]:
        """Move a guest's seats with the block's change. An account's stay with the account."""
        before = self.person(user)
        yield
        after = self.person(user)
        if after != before:
            if after.name != before.name:  # a line may have crossed with the change
                self._outbox.doubt(Recipient(address=before.address))
            if before.guest or before.address == after.address:
                user.left_behind = [*user.left_behind[-_MOST_LEFT_BEHIND:], before]
        if after != before or user.left_behind:
            self._bring_seats(user)
            self.reach(user)

    def _bring_seats(self, user: User) -> None:
        """Store who a user is now. If that fails, it is tried with their next command."""
        if all(self._delivery.follow(before, self.person(user)) for before in user.left_behind):
            user.left_behind.clear()
