"""Logs in to a network and joins its channels, to see what would go wrong."""

import asyncio
from contextlib import suppress

from irc.client import Event

from adapters.cli.doctor.result import CheckResult, Level
from adapters.irc import modes
from adapters.irc.budgets import STRICTEST, budget_for
from adapters.irc.connection import Connection, cut_to_fit, explain
from adapters.irc.credentials import Credentials
from adapters.irc.muting import Muting, lists_query
from adapters.irc.roster import Roster
from adapters.irc.throttle import Throttle
from adapters.irc.wire import is_error, refusal_reason
from bot.config import ConfigError, IrcConfig
from games.api.text import clean

_ANSWER_SECONDS = 20
_GREETING_SECONDS = 150  # a server may first spend long on looking up our address
_VOICE_SECONDS = 1.0  # services take a moment to give voice


class _Examination:
    def __init__(self, config: IrcConfig, credentials: Credentials) -> None:
        self.results: list[CheckResult] = []
        self._config, loop = config, asyncio.get_running_loop()
        self._credentials, self._roster = credentials, Roster(loop.time)
        self._hostmask = ""
        self._events: asyncio.Queue[Event] = asyncio.Queue()
        self._throttle = Throttle(STRICTEST, loop.time)
        self.connection = Connection(config, credentials, self._events.put_nowait)

    async def run(self) -> None:
        config, connection = self._config, self.connection
        await self._next("endofmotd", "nomotd", seconds=_GREETING_SECONDS)
        self._roster.use_casemapping(connection.features.get("CASEMAPPING", "rfc1459"))
        self._report_login()
        self._throttle = Throttle(
            budget := budget_for(connection, config), asyncio.get_running_loop().time
        )
        pace = f"about {budget.lines_a_second:.2g} lines a second"
        tables = f"enough for about {budget.tables:.2g} tables in brisk play"
        self._found("ok", f"the send budget is that of {budget.name}: {pace}, {tables}")
        self._report_nick()
        if not config.channels:
            self._found("note", "no channel is set, so there will be only private games")
        for channel in {self._roster.fold(name): name for name in config.channels}.values():
            await self._visit(channel)

    def _report_login(self) -> None:
        config, logged_in = self._config, self.connection.logged_in
        whose = f" as {config.account}" if config.account else ""
        login = f", logged in{whose}" if logged_in else ""
        self._found("ok", f"connected{' by TLS' if config.tls else ''}{login}")
        if config.logs_in and not logged_in:
            advice = "check login and the password" if config.login else "register client_cert"
            self._found("fault", f"the server does not show the bot as logged in: {advice}")
        elif not logged_in:
            self._found("note", "with no account, the bot cannot write to players who set +R")
        if self._credentials.secrets and config.allow_unencrypted_passwords and not config.tls:
            self._found("note", "passwords and keys travel unencrypted, as the config allows")

    def _report_nick(self) -> None:
        wanted, given, fold = self._config.nick, self.connection.nick, self._roster.fold
        if fold(given) == fold(wanted):
            return
        if fold(given) == fold(cut_to_fit(wanted, self.connection.features)):
            self._found("note", f"the nick {wanted} is too long here, so it is cut to {given}")
        else:
            self._found("note", f"the nick {wanted} is in use, perhaps by the running bot")

    async def _join(self, channel: str) -> str:
        """Join a channel. Returns the reason if that is refused."""
        await self._send(self._credentials.join_line(channel))
        answer = await self._next("endofnames", about=channel)
        if answer.type == "470":
            return f"it forwards the bot to {clean(''.join(answer.arguments[1:2]))}"
        return self._credentials.hide(refusal_reason(answer)) if is_error(answer) else ""

    async def _visit(self, channel: str) -> None:
        if refusal := await self._join(channel):
            self._found("fault", f"cannot join {channel}: {refusal}")
            return
        await asyncio.sleep(_VOICE_SECONDS)
        await self._send(f"MODE {channel}")
        _, *words = (await self._next("channelmodeis", about=channel)).arguments
        moderated = any(
            change.mode == "m" for change in modes.changes(self.connection.features, words)
        )
        await self._send(f"NAMES {channel}")
        symbols, voiced = "".join(modes.statuses(self.connection.features).values()), False
        while (names := await self._next("namreply", "endofnames")).type == "namreply":
            for name in names.arguments[-1].split():
                voiced |= name[0] in symbols and name.lstrip(symbols) == self.connection.nick
        if voiced:
            self._found("ok", f"can play in {channel}")
        elif moderated:
            self._found("fault", f"{channel} is moderated: give {self._config.nick} voice")
        elif await self._is_muted(channel, words):
            advice = f"give {self._config.nick} voice"
            self._found("fault", f"{channel} is +z, and only operators hear the bot: {advice}")
        else:
            advice = "large networks then let it write to only a few new players a minute"
            self._found("note", f"can play in {channel}, but has no voice there: {advice}")

    async def _is_muted(self, channel: str, mode_words: list[str]) -> bool:
        (muting := Muting(self.connection)).note_modes(mode_words)
        if muting.possible:
            for line in (*lists_query(channel), "PING :listed"):
                await self._send(line)
            while (event := await self._next("banlist", "728", "pong")).type != "pong":
                muting.note_listed(event)
        return muting.mutes(self._hostmask, self._roster.fold)

    async def _send(self, line: str) -> None:
        await asyncio.sleep(self._throttle.wait(line))
        self._throttle.spend(line)
        self.connection.write(line)

    async def _next(self, *kinds: str, about: str = "", seconds: float = 0) -> Event:
        """Wait for an event of these kinds or, if it is `about` a channel, for a refusal."""
        async with asyncio.timeout(seconds or _ANSWER_SECONDS):
            while True:
                event = await self._events.get()
                if event.type == "join" and event.source.nick == self.connection.nick:
                    self._hostmask = event.source
                if not about and event.type in kinds:
                    return event
                subject = "".join(event.arguments[:1]).casefold()
                if (
                    about
                    and subject == about.casefold()
                    and (event.type in kinds or is_error(event))
                ):
                    return event

    def _found(self, level: Level, text: str) -> None:
        self.results.append(CheckResult(level, f"{self._config.host}: {text}"))


async def examine(config: IrcConfig, credentials: Credentials) -> list[CheckResult]:
    examination = _Examination(config, credentials)
    tasks = [
        asyncio.create_task(examination.connection.run()),
        asyncio.create_task(examination.run()),
    ]
    done, pending = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    for task in pending:
        task.cancel()
        with suppress(asyncio.CancelledError):
            await task
    try:
        for task in done:
            task.result()
    except (OSError, ConfigError) as error:
        examination.results.append(CheckResult("fault", f"{config.host}: {explain(error)}"))
    return examination.results
