"""Keeps the roster true, the bot in its channels, and seats with the people who took them."""

import asyncio
import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager

from irc.client import Event

from adapters.irc.link import Link
from adapters.irc.outbox import Outbox
from adapters.irc.roster import ACCOUNT, Roster, User
from bot.config import IrcConfig
from bot.host import Host
from bot.messages import Person, Place

log = logging.getLogger(__name__)

REJOIN_SECONDS = 30.0
_CANNOT_JOIN = {
    *("channelisfull", "inviteonlychan", "bannedfromchan", "badchannelkey", "nochanmodes"),
    *("nosuchchannel", "toomanychannels", "badchanmask", "unavailresource", "480"),
}


class Presence:
    """Lives as long as one link."""

    def __init__(
        self, host: Host, config: IrcConfig, link: Link, roster: Roster, outbox: Outbox
    ) -> None:
        self._host, self._config, self._link = host, config, link
        self._roster, self._outbox = roster, outbox
        self._rejoins: dict[str, asyncio.TimerHandle] = {}

    def close(self) -> None:
        for timer in self._rejoins.values():
            timer.cancel()

    def person(self, user: User) -> Person:
        address = self._roster.address(user)
        key = address if user.account else f"guest/{self._roster.fold(user.nick)}"
        return Person(self._config.network, address, key, user.nick, guest=not user.account)

    def place(self, channel: str) -> Place:
        key = self._roster.fold(channel)
        return Place(self._config.network, key, channel, key, channel)

    def sender(self, event: Event) -> User:
        """The writer of a message, brought up to date by it."""
        user = self._roster.heard(event.source.nick, event.source.userhost)
        with self._following(user):
            user.userhost = event.source.userhost
            if self._knows_accounts() and "account-tag" in self._link.capabilities:
                tags = {tag["key"]: tag["value"] for tag in event.tags}
                user.account = tags.get("account") or ""
        if not user.channels:
            self._reachable(user)
        return user

    def join_channels(self) -> None:
        for channel in {self._roster.fold(name): name for name in self._config.channels}.values():
            self._outbox.command(f"JOIN {channel}")

    def handle(self, event: Event) -> None:
        roster = self._roster
        nick = getattr(event.source, "nick", "")
        user = roster.get(nick)
        match event.type, event.target, event.arguments:
            case "join", channel, _ if self.is_me(nick):
                fields = " %cuhnfa" if "WHOX" in self._link.features else ""
                self._outbox.command(f"WHO {channel}{fields}")
            case "join", channel, extended:
                self._enter(channel, nick, event.source.userhost, extended[0] if extended else "*")
            case "whoreply", _, [channel, name, host, _, member, flags, *_]:
                self._enter(channel, member, f"{name}@{host}", "", flags)
            case "whospcrpl", _, [channel, name, host, member, flags, account]:
                self._enter(channel, member, f"{name}@{host}", account, flags)
            case "endofwho", _, [channel, *_]:
                self._joined(channel)
            case "part", channel, _:
                self._leave(channel, nick)
            case "kick", channel, [kicked, *_]:
                self._leave(channel, kicked)
            case "quit", _, _:
                roster.forget(nick)
            case "nosuchnick", _, [absent, *_]:
                roster.forget(absent)
            case "nick", new_nick, _ if user:
                with self._following(user):
                    roster.rename(user, new_nick)
            case "chghost", name, [host] if user:
                with self._following(user):
                    user.userhost = f"{name}@{host}"
            case "account", account, _ if user and self._knows_accounts():
                with self._following(user):
                    user.account = "" if account == "*" else account
            case "mode", channel, [changes, *parameters]:
                self._change_modes(roster.fold(channel), changes, parameters)
            case kind, _, [channel, reason, *_] if kind in _CANNOT_JOIN and self._wanted(channel):
                log.warning("%s: cannot join %s: %s", self._config.host, channel, reason)
                self._rejoin(channel)

    def is_me(self, nick: str) -> bool:
        return self._roster.fold(nick) == self._roster.fold(self._link.nick)

    def _wanted(self, channel: str) -> bool:
        return self._roster.fold(channel) in map(self._roster.fold, self._config.channels)

    def _knows_accounts(self) -> bool:
        """An account can be trusted only if the server says when it changes."""
        return {"account-notify", "extended-join"} <= self._link.capabilities

    def _status_modes(self) -> dict[str, str]:
        """Such as {"o": "@", "v": "+"}."""
        _, modes, symbols = re.split("[()]", self._link.features.get("PREFIX") or "(ov)@+")
        return dict(zip(modes, symbols, strict=False))

    def _enter(self, channel: str, nick: str, userhost: str, account: str, flags: str = "") -> None:
        user = self._roster.enter(channel, nick, userhost)
        if account and self._knows_accounts():
            user.account = "" if account in ("*", "0") else account
        modes = {mode for mode, symbol in self._status_modes().items() if symbol in flags}
        user.channels[self._roster.fold(channel)] = modes
        self._reachable(user)

    def _joined(self, channel: str) -> None:
        log.info("%s: playing in %s as %s", self._config.host, channel, self._link.nick)
        key = self._roster.fold(channel)
        self._roster.channels.add(key)
        self._outbox.reached(key)

    def _leave(self, channel: str, nick: str) -> None:
        if not self.is_me(nick):
            self._roster.leave(channel, nick)
            return
        log.warning("%s: put out of %s; will rejoin", self._config.host, channel)
        self._roster.forget_channel(channel)
        if table := self._host.table_in(self.place(channel)):
            self._host.interrupt(table)
        self._rejoin(channel)

    def _rejoin(self, channel: str) -> None:
        if timer := self._rejoins.get(channel):
            timer.cancel()
        loop = asyncio.get_running_loop()
        self._rejoins[channel] = loop.call_later(
            REJOIN_SECONDS, self._outbox.command, f"JOIN {channel}"
        )

    def _change_modes(self, channel: str, changes: str, parameters: list[str]) -> None:
        # The library's parser knows only a fixed set of modes, and misplaces parameters.
        lists, always, when_set, *_ = (self._link.features.get("CHANMODES") or "b,k,l,").split(",")
        statuses, adding, left = self._status_modes(), True, iter(parameters)
        for mode in changes:
            if mode in "+-":
                adding = mode == "+"
            elif mode in statuses:
                if (user := self._roster.get(next(left, ""))) and channel in user.channels:
                    (user.channels[channel].add if adding else user.channels[channel].discard)(mode)
            elif mode in lists + always or (adding and mode in when_set):
                next(left, "")

    @contextmanager
    def _following(self, user: User) -> Iterator[None]:
        """A guest's seats follow their connection. An account's stay with the account."""
        before = self.person(user)
        yield
        after = self.person(user)
        if after != before:
            if not before.address.startswith(ACCOUNT) or before.address == after.address:
                self._host.readdress(before.address, after)
            self._reachable(user)

    def _reachable(self, user: User) -> None:
        address = self._roster.address(user)
        for table in self._host.tables_of(self._config.network, address):
            self._outbox.wake(table)
        self._outbox.reached(address)
