"""The bot on IRC inside the test's own process, and people to talk to it."""

import asyncio

from adapters.irc.credentials import Credentials, read_credentials
from adapters.irc.network import IrcNetwork
from bot.config import Config, IrcConfig, TablesConfig
from bot.tables.host import Host
from storage.store import Store
from tests.support.irc_user import IrcUser, eventually
from tests.support.servers import HOST

UNTHROTTLED = {"burst": 1000, "lines_per_second": 10_000}


class IrcWorld:
    def __init__(self, path):
        self.path, self.host, self.users, self._task = path, None, [], None

    async def start(self, port, *, clocks=None, password="", scheme="irc", wait=True, **settings):
        settings = {"channels": ["#games"], **UNTHROTTLED, **settings}
        self.port = port
        block = IrcConfig(f"{scheme}://{HOST}:{port}", **settings)
        credentials = Credentials(password) if password else read_credentials(block)
        config = Config(commands_per_minute=0, tables=clocks or TablesConfig(computer_seconds=0))
        self.host = Host(Store(self.path), config, asyncio.get_running_loop())
        self.network = IrcNetwork(self.host, block, credentials)
        self.host.attach(self.network)
        self._task = asyncio.create_task(self.network.run())
        if wait:
            await self.joined(len(block.channels))
        return self._task

    async def joined(self, channels=1):
        await eventually(lambda: len(self.network._roster.channels) == channels, 20)

    async def stop(self):
        if self._task:
            self._task.cancel()
            await asyncio.gather(self._task, return_exceptions=True)
            self.host.close()
            self.host.store.close()
            self._task = None

    async def user(self, nick, *channels, port=None, **details):
        self.users.append(IrcUser(nick))
        return await self.users[-1].connect(port or self.port, *(channels or ["#games"]), **details)

    async def deal(self, *users, game="usenet", channel="#games"):
        first, *others = users
        await first.ask(f"!new {game}", "opens a table", channel)
        for user in others:
            await user.ask("!join", f"{user.nick} sits down", channel)
        marks = [len(user.heard) for user in users]
        first.say("!start", channel)
        for user, since in zip(users, marks, strict=True):
            await user.hears("Dealt", since=since)
        return self.host.tables[max(self.host.tables)]

    def deliver(self):
        """For `rig`. The real outbox needs no prompting."""

    async def close(self):
        await self.stop()
        for user in self.users:
            await user.close()
