"""Logs in to a network and joins its channels, to see what would go wrong."""

import asyncio
from contextlib import suppress

from irc.client import Event

from adapters.cli.doctor.result import CheckResult, Level
from adapters.irc import modes
from adapters.irc.budgets import STRICTEST, budget_for
from adapters.irc.connection import Connection, explain
from adapters.irc.throttle import Throttle
from adapters.irc.wire import is_error
from bot.config import ConfigError, IrcConfig
from games.api.text import clean

_ANSWER_SECONDS = 20
_SETTLE_SECONDS = 1.0  # services take a moment to give voice


class _Examination:
    def __init__(self, config: IrcConfig, password: str) -> None:
        self.results: list[CheckResult] = []
        self._config, loop = config, asyncio.get_running_loop()
        self._events: asyncio.Queue[Event] = asyncio.Queue()
        self._throttle = Throttle(STRICTEST, loop.time)
        self.connection = Connection(config, password, self._events.put_nowait)

    async def run(self) -> None:
        config, connection = self._config, self.connection
        await self._next("endofmotd", "nomotd")
        login = f", logged in as {config.account}" if config.account else ""
        self._found("ok", f"connected{' by TLS' if config.tls else ''}{login}")
        self._throttle = Throttle(
            budget := budget_for(connection, config), asyncio.get_running_loop().time
        )
        pace = f"{budget.burst} lines at once, then {budget.per_second:g} a second"
        tables = f"enough for about {budget.tables:.2g} tables in brisk play"
        self._found("ok", f"the send budget is that of {budget.name}: {pace}, {tables}")
        if connection.nick != config.nick:
            self._found("note", f"the nick {config.nick} is in use, perhaps by the running bot")
        if not config.account:
            self._found("note", "with no account, the bot cannot write to players who set +R")
        if not config.channels:
            self._found("note", "no channel is set, so there will be only private games")
        for channel in config.channels:
            await self._visit(channel)

    async def _visit(self, channel: str) -> None:
        await self._send(f"JOIN {channel}")
        if is_error(answer := await self._next("endofnames", about=channel)):
            self._found("fault", f"cannot join {channel}: {clean(answer.arguments[-1])}")
            return
        await asyncio.sleep(_SETTLE_SECONDS)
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
        else:
            advice = "large networks then let it write to only a few new players a minute"
            self._found("note", f"can play in {channel}, but has no voice there: {advice}")

    async def _send(self, line: str) -> None:
        await asyncio.sleep(self._throttle.wait(line))
        self._throttle.spend(line)
        self.connection.write(line)

    async def _next(self, *kinds: str, about: str = "") -> Event:
        """If it is `about` a channel, that may be a refusal instead."""
        async with asyncio.timeout(_ANSWER_SECONDS):
            while True:
                event = await self._events.get()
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


async def examine(config: IrcConfig, password: str) -> list[CheckResult]:
    examination = _Examination(config, password)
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
