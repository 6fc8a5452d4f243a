"""One IRC network: stays connected, and hands each event to whatever deals with it."""

import asyncio
import logging
import re
from importlib import metadata

from irc.client import Event

from adapters.irc.channels import Channels
from adapters.irc.commands import Commands
from adapters.irc.connection import Connection, SilenceError, explain, is_hopeless
from adapters.irc.credentials import Credentials
from adapters.irc.messages import Recipient
from adapters.irc.outbox import Outbox
from adapters.irc.presence import Presence
from adapters.irc.roster import Roster
from bot.addresses import Capabilities
from bot.config import ConfigError, IrcConfig
from bot.delivery.interface import Delivery
from bot.errors import report
from bot.limits import Allowance
from bot.tables.host import Host
from bot.tables.table import Table
from games.api.text import Text, clean

log = logging.getLogger(__name__)

FIRST_RETRY_SECONDS = 1.0
_LONGEST_RETRY_SECONDS = 300
_QUERIES_A_MINUTE = 3  # by CTCP, from everyone together
_LONGEST_PING = 64
# Solanum and hybrid drop a line to a busy channel or person, and say so only in a NOTICE.
_THROTTLED = re.compile(r"\*\*\* Message to (\S+) throttled due to flooding")


class IrcNetwork:
    capabilities = Capabilities(nicks=True, notices=True, rationed=True)

    def __init__(
        self, host: Host, config: IrcConfig, credentials: Credentials | None = None
    ) -> None:
        now = asyncio.get_running_loop().time
        self.name = config.network
        self._host, self._config = host, config
        self._credentials = credentials or Credentials()
        self._delivery, self._roster = Delivery(host, self.name), Roster(now)
        self._outbox = Outbox(self._delivery, config, self._roster)
        self._queries = Allowance(_QUERIES_A_MINUTE, 60, now)
        self._connection: Connection
        self._channels: Channels
        self._presence: Presence
        self._commands: Commands
        self._ever_online = False
        self._replaying = True  # a bouncer sends old private messages before it answers a PING

    def wake(self, table: Table) -> None:
        self._outbox.wake(table)

    def announce(self, channel: str, text: Text) -> None:
        is_channel = channel.startswith(("#", "&"))
        self._outbox.reply(Recipient(channel) if is_channel else Recipient(address=channel), text)

    def is_gone(self, table: Table, address: str) -> bool:
        channels = {feed.channel.key for feed in table.feeds(self.name) if not feed.private}
        seen_in = {channel for user in self._roster.holders(address) for channel in user.channels}
        return bool(channels) and channels <= self._roster.channels - seen_in

    async def run(self) -> None:
        """Serve until cancelled. Raises `ConfigError` if the very first login cannot succeed."""
        loop, pause = asyncio.get_running_loop(), FIRST_RETRY_SECONDS
        while True:
            began = loop.time()
            try:
                await self._serve_one_connection()
            except (OSError, ConfigError) as error:
                reason = explain(error)
                if is_hopeless(error) and not self._ever_online:
                    raise ConfigError(f"{self._config.host}: {reason}") from None
            except Exception as error:
                report(log, f"The connection to {self._config.host} broke", error)
                reason = "disconnected"
            if loop.time() - began > _LONGEST_RETRY_SECONDS:
                pause = FIRST_RETRY_SECONDS
            log.warning("%s: %s; trying again in %g s", self._config.host, reason, pause)
            await asyncio.sleep(pause)
            pause = min(2 * pause, _LONGEST_RETRY_SECONDS)

    async def _serve_one_connection(self) -> None:
        delivery, config, roster, outbox = self._delivery, self._config, self._roster, self._outbox
        connection = self._connection = Connection(config, self._credentials, self._on_event)
        self._replaying = True
        channels = Channels(delivery, config, self._credentials, connection, roster, outbox)
        presence = Presence(delivery, connection, roster, outbox)
        self._channels, self._presence = channels, presence
        self._commands = Commands(self._host, config, roster, outbox, channels, presence)
        try:
            await connection.run()
        except SilenceError:
            delivery.refund_time()
            raise
        finally:
            self._channels.close()
            was_online = delivery.online
            delivery.disconnected()
            outbox.close(everything_arrived=connection.parted_cleanly)
            roster.clear()
            if was_online:
                delivery.rewind()

    def _on_event(self, event: Event) -> None:
        match event.type, event.arguments:
            case "privmsg" | "ctcp", _ if self._is_old(event):
                pass
            case "privmsg", [text, *_] if event.source.userhost:
                self._commands.hear(event, text)
                self._outbox.flush()
            case "ctcp", [query, details] if event.source.userhost:
                self._on_query(event.source.nick, query, details)
            case "notice", [text] if "!" not in event.source and (busy := _THROTTLED.match(text)):
                if self._channels.wanted(busy[1]):
                    self._channels.refused(busy[1], "throttled due to flooding")
                self._presence.throttled(busy[1])
            case "endofmotd" | "nomotd", _ if not self._delivery.online:
                self._on_ready()
            case "ping", _:
                self._outbox.charge()
            case "pong", words:
                self._replaying = False
                self._outbox.pong(words[-1] if words else event.target)
            case _:
                self._presence.handle(event)
                self._channels.handle(event)

    def _is_old(self, event: Event) -> bool:
        private = self._channels.is_me(event.target)
        return self._replaying if private else self._channels.is_replaying(event.target)

    def _on_query(self, nick: str, query: str, details: str) -> None:
        answers = {"CLIENTINFO": "CLIENTINFO PING VERSION", "PING": clean(details[:_LONGEST_PING])}
        if query in (*answers, "VERSION") and not self._queries.spend(None):
            answer = answers.get(query, f"flamewar {metadata.version('flamewar')}")
            self._outbox.command(f"NOTICE {nick} :\x01{query} {answer}\x01")

    def _on_ready(self) -> None:
        self._ever_online = True
        if self._config.logs_in and not self._connection.logged_in:
            log.warning("%s: the login was not confirmed; joining anyway", self._config.host)
        features = self._connection.features
        self._roster.use_casemapping(features.get("CASEMAPPING", "rfc1459"))
        self._outbox.open(self._connection)
        self._outbox.command("PING :ready")
        self._channels.open()
        if features.get("BOT"):
            self._outbox.command(f"MODE {self._connection.nick} +{features['BOT']}")
        self._delivery.connected()
