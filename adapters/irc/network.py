"""One IRC network: stays connected, and turns messages into commands."""

import asyncio
import logging
import re
import ssl

from irc.client import Event

from adapters.irc.formatting import run_together, unformatted
from adapters.irc.link import Link
from adapters.irc.outbox import Outbox, Recipient
from adapters.irc.presence import Presence
from adapters.irc.roster import Roster
from bot.commands.catalogue import COMMANDS
from bot.commands.dispatch import handle, parse
from bot.config import ConfigError, IrcConfig
from bot.host import Host
from bot.messages import SOLO, Audience, Place, Reply, Request
from bot.table import Table
from games.text import clean, quoted

log = logging.getLogger(__name__)

FIRST_RETRY_SECONDS = 1.0
_LONGEST_RETRY_SECONDS = 300
_ADDRESSED = re.compile(r"@?([^\s:,]+) ?[:,] ?(.+)")


class IrcNetwork:
    def __init__(self, host: Host, config: IrcConfig, password: str = "") -> None:
        self.name = config.network
        self._host, self._config, self._password = host, config, password
        self._roster = Roster(asyncio.get_running_loop().time)
        self._outbox = Outbox(host, config, self._roster)
        self._link: Link
        self._presence: Presence
        self._ever_online = False

    def wake(self, table: Table) -> None:
        self._outbox.wake(table)

    async def run(self) -> None:
        """Serve until cancelled. Raises `ConfigError` if the very first login cannot succeed."""
        loop, pause = asyncio.get_running_loop(), FIRST_RETRY_SECONDS
        while True:
            began = loop.time()
            try:
                await self._serve_one_link()
            except (OSError, ConfigError) as error:
                reason = _explain(error)
                hopeless = isinstance(error, ConfigError | ssl.SSLCertVerificationError)
                if hopeless and not self._ever_online:
                    raise ConfigError(f"{self._config.host}: {reason}") from None
            if loop.time() - began > _LONGEST_RETRY_SECONDS:
                pause = FIRST_RETRY_SECONDS
            log.warning("%s: %s; trying again in %g s", self._config.host, reason, pause)
            await asyncio.sleep(pause)
            pause = min(2 * pause, _LONGEST_RETRY_SECONDS)

    async def _serve_one_link(self) -> None:
        self._link = Link(self._config, self._password, self._on_event)
        self._presence = Presence(self._host, self._config, self._link, self._roster, self._outbox)
        try:
            await self._link.run()
        finally:
            self._presence.close()
            self._outbox.close()
            self._roster.clear()
            self._host.offline(self.name, messages_lost=True)

    def _on_event(self, event: Event) -> None:
        match event.type:
            case "pubmsg" | "privmsg":
                self._on_message(event)
                self._outbox.flush()
            case "endofmotd" | "nomotd" if self.name not in self._host.clocks.running:
                self._on_ready()
            case "ping":
                self._outbox.charge()
            case _:
                self._presence.handle(event)

    def _on_ready(self) -> None:
        self._ever_online = True
        features = self._link.features
        self._roster.use_casemapping(features.get("CASEMAPPING", "rfc1459"))
        self._outbox.open(self._link)
        self._presence.join_channels()
        if "BOT" in features:
            self._outbox.command(f"MODE {self._link.nick} +{features['BOT']}")
        self._host.online(self.name)

    def _on_message(self, event: Event) -> None:
        private = event.type == "privmsg"
        # A private message to anything but our nick is a broadcast, or for a channel's operators.
        if not event.source.userhost or (private and not self._presence.is_me(event.target)):
            return
        if not (line := self._command_in(clean(unformatted(event.arguments[0])), private)):
            return
        presence = self._presence
        user = presence.sender(event)
        person = presence.person(user)
        place = Place(self.name, person.address, SOLO) if private else presence.place(event.target)
        request = Request(
            person,
            place,
            *parse(line),
            moderator=user.is_operator(place.key),
            nearby=tuple(map(presence.place, user.channels)) if private else (),
        )
        self._answer(request, handle(self._host, request))

    def _command_in(self, line: str, private: bool) -> str:
        """The part of a line that is meant for us, if any."""
        prefix = self._config.prefix
        if (addressed := _ADDRESSED.fullmatch(line)) and self._presence.is_me(addressed[1]):
            return addressed[2].removeprefix(prefix)
        if private:
            return line.removeprefix(prefix)
        # An unknown !command may be some other bot's.
        command = line.removeprefix(prefix)
        known = line.startswith(prefix) and command.partition(" ")[0].casefold() in COMMANDS
        return command if known else ""

    def _answer(self, request: Request, reply: Reply) -> None:
        text, place = run_together(reply.lines), request.place
        if reply.audience is Audience.RECEIPT:
            return
        if reply.audience is Audience.TABLE and reply.table:
            self._outbox.wake(reply.table, text)
        elif reply.audience is Audience.SECRET or place.private:
            self._outbox.reply(Recipient(address=request.person.address), text)
        elif reply.audience is Audience.PUBLIC:
            self._outbox.reply(Recipient(place.key), text)
        else:
            self._outbox.reply(Recipient(place.key), f"{quoted(request.person.name)}: {text}")


def _explain(error: Exception) -> str:
    if isinstance(error, ssl.SSLCertVerificationError):
        return f"its TLS certificate cannot be trusted ({error.verify_message})"
    if isinstance(error, ssl.SSLError):
        return "TLS failed; for a port without it, the URL begins with irc://"
    return clean(str(error)) or "no answer"
