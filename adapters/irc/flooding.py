"""Solanum and hybrid drop a line to a busy channel or person, and say so only in a NOTICE."""

import asyncio
import re

from irc.client import Event

from adapters.irc.channels import Channels
from adapters.irc.messages import Recipient
from adapters.irc.outbox import Outbox
from adapters.irc.presence import Presence
from adapters.irc.roster import Roster, User

DRAIN_SECONDS = 13.0  # the server drops lines until its count of 12 has run down, at one a second
_THROTTLED = re.compile(r"\*\*\* Message to (\S+) throttled due to flooding")


class Flooding:
    """Lives as long as one connection."""

    def __init__(
        self, roster: Roster, outbox: Outbox, channels: Channels, presence: Presence
    ) -> None:
        self._roster, self._outbox = roster, outbox
        self._channels, self._presence = channels, presence
        self._pauses: dict[User, asyncio.TimerHandle] = {}

    def handle_notice(self, event: Event, text: str) -> None:
        from_a_person = "!" in event.source
        if from_a_person or not (throttled := _THROTTLED.match(text)):
            return
        if self._channels.wanted(target := throttled[1]):
            self._channels.refused(target, "throttled due to flooding")
        elif user := self._roster.get_any(target):
            self._pause(user)

    def close(self) -> None:
        for timer in self._pauses.values():
            timer.cancel()

    def _pause(self, user: User) -> None:
        user.blocks_us = True
        self._outbox.doubt(Recipient(address=self._roster.address(user)))
        if user not in self._pauses:
            loop = asyncio.get_running_loop()
            self._pauses[user] = loop.call_later(DRAIN_SECONDS, self._resume, user)

    def _resume(self, user: User) -> None:
        del self._pauses[user]
        if self._roster.get_any(user.nick) is user:
            self._presence.reach(user)
