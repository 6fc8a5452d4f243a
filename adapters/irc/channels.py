"""Keeps the bot in its channels, able to speak there, and under its own nick."""

import asyncio
import logging

from irc.client import Event

from adapters.irc.link import Link
from adapters.irc.messages import Recipient
from adapters.irc.outbox import Outbox
from adapters.irc.roster import Roster
from bot import delivery
from bot.config import IrcConfig
from bot.host import Host

log = logging.getLogger(__name__)

RETRY_SECONDS = 30.0
CANNOT_JOIN = {
    *("channelisfull", "inviteonlychan", "bannedfromchan", "badchannelkey", "nochanmodes"),
    *("nosuchchannel", "toomanychannels", "badchanmask", "unavailresource", "480"),
}


class Channels:
    """Lives as long as one link."""

    def __init__(
        self, host: Host, config: IrcConfig, link: Link, roster: Roster, outbox: Outbox
    ) -> None:
        self._host, self._config, self._link = host, config, link
        self._roster, self._outbox = roster, outbox
        self._retries: dict[str, asyncio.TimerHandle] = {}  # by the line that is to be sent

    def open(self) -> None:
        for channel in {self._roster.fold(name): name for name in self._config.channels}.values():
            self._outbox.command(f"JOIN {channel}")
        self._regain_nick()

    def close(self) -> None:
        for timer in self._retries.values():
            timer.cancel()

    def handle(self, event: Event) -> None:
        from_me = self.is_me(getattr(event.source, "nick", ""))
        match event.type, event.target, event.arguments:
            case "join", channel, _ if from_me:
                self._outbox.command(self._who(channel))
            case "endofwho", _, [channel, *_] if self._wanted(channel):
                self._joined(channel)
            case "part", channel, _ if from_me:
                self._put_out(channel)
            case "kick", channel, [kicked, *_] if self.is_me(kicked):
                self._put_out(channel)
            case "cannotsendtochan", _, [channel, *_] if self._wanted(channel):
                self._silenced(channel)
            case "nicknameinuse" | "unavailresource", _, [nick, *_] if nick == self._config.nick:
                self._regain_nick()
            case kind, _, [channel, reason, *_] if kind in CANNOT_JOIN and self._wanted(channel):
                log.warning("%s: cannot join %s: %s", self._config.host, channel, reason)
                self._later(f"JOIN {channel}")

    def is_me(self, nick: str) -> bool:
        return self._roster.fold(nick) == self._roster.fold(self._link.nick)

    def _wanted(self, channel: str) -> bool:
        return self._roster.fold(channel) in map(self._roster.fold, self._config.channels)

    def _who(self, channel: str) -> str:
        return f"WHO {channel}{' %cuhnfa' if 'WHOX' in self._link.features else ''}"

    def _joined(self, channel: str) -> None:
        log.info("%s: playing in %s as %s", self._config.host, channel, self._link.nick)
        key = self._roster.fold(channel)
        self._roster.channels.add(key)
        for table in self._host.directory.heard_in(self._config.network, key):
            self._outbox.wake(table)

    def _put_out(self, channel: str) -> None:
        log.warning("%s: put out of %s; will rejoin", self._config.host, channel)
        self._roster.forget_channel(channel)
        self._hold_tables(channel)
        self._later(f"JOIN {channel}")

    def _silenced(self, channel: str) -> None:
        """The server does not say why. It may be mode +c, so plain text is tried first."""
        key = self._roster.fold(channel)
        if key not in self._roster.colourless:
            self._roster.colourless.add(key)
            self._outbox.doubt(Recipient(key))
            for table in self._host.directory.heard_in(self._config.network, key):
                self._outbox.wake(table)
        elif key in self._roster.channels:
            log.warning("%s: cannot speak in %s; give the bot voice", self._config.host, channel)
            self._roster.channels.remove(key)
            self._hold_tables(channel)
            self._later(self._who(channel))

    def _hold_tables(self, channel: str) -> None:
        network, key = self._config.network, self._roster.fold(channel)
        self._outbox.doubt(Recipient(key))
        for table in self._host.directory.heard_in(network, key):
            delivery.interrupt(self._host, table, network)
            self._outbox.wake(table)

    def _regain_nick(self) -> None:
        if not self.is_me(self._config.nick):
            self._later(f"NICK {self._config.nick}")

    def _later(self, line: str) -> None:
        if timer := self._retries.get(line):
            timer.cancel()
        loop = asyncio.get_running_loop()
        self._retries[line] = loop.call_later(RETRY_SECONDS, self._outbox.command, line)
