"""The bot on simcord's Discord, inside the test's own process."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager

import discord
import simcord

from adapters.discord.client import DiscordNetwork
from adapters.pictures.painter import Painter
from bot.config import Config, DiscordConfig, TablesConfig
from bot.tables.host import Host
from storage.store import Store


def buttons(message):
    return [button for row in message.components for button in row.children]


def labels(message):
    return [button.label for button in buttons(message)]


def options(message):
    return [button for button in buttons(message) if button.custom_id.startswith("play:")]


def awaited(table, members):
    seat = table.seats[next(iter(table.waiting()))]
    return next(member for member in members if str(member.id) == seat.address)


@asynccontextmanager
async def simulated_discord(client):
    # Not `simcord.run`, which must be left in the task that entered it, as a fixture is not.
    env = simcord.Env(client, approved_intents=discord.Intents.default())  # none is privileged
    await env.start()
    try:
        yield env
    finally:
        await env.shutdown()
    env.raise_errors()


def make_client(path):
    """Without pictures, which take most of the time. `DiscordWorld.paint` turns them on."""
    tables = TablesConfig(computer_seconds=0)
    config = Config(commands_per_minute=0, tables=tables, discord=DiscordConfig(pictures=False))
    host = Host(Store(path), config, asyncio.get_running_loop())
    host.attach(client := DiscordNetwork(host))
    return client


class DiscordWorld:
    def __init__(self, env, path):
        self.env, self.path = env, path
        self.guild = env.create_guild("The Lounge")
        self.channel = self.guild.create_text_channel("games")

    @property
    def host(self):
        return self.env.bot._host

    def paint(self):
        """In a thread, which starts sooner than the process that the bot would use."""
        self.env.bot._attachments._painter = Painter(ThreadPoolExecutor, patience=60)

    def member(self, name, **details):
        return self.guild.add_member(self.env.create_user(name), **details)

    def moderator(self, name):
        role = self.guild.create_role("Mods", permissions=discord.Permissions(manage_channels=True))
        return self.member(name, roles=[role])

    async def restart(self):
        old = self.host
        old.clocks.close(old.tables.values())
        await self.env.restart_bot(make_client(self.path))
        old.store.close()

    async def deal(self, *members, game="usenet", channel=None, **options):
        first, *others = members
        channel = channel or self.channel
        await first.slash(channel, "new", game=game, **options)
        for member in others:
            await member.slash(channel, "join")
        await first.slash(channel, "start")
        return self.host.tables[max(self.host.tables)]

    def deliver(self):
        """For `rig`. The real sender needs no prompting."""

    def public(self):
        return [message for message in self.channel.history() if not message.flags.ephemeral]

    def ephemeral(self, member):
        return [m for m in self.channel.history(viewer=member) if m.flags.ephemeral]

    def dms(self, member):
        return [message for message in member.user.dm_channel.history() if message.author.bot]

    def requests(self, since=0):
        """What the bot asked of Discord, acknowledgements aside."""
        return [r for r in self.env.http_requests[since:] if not r.path.endswith("/callback")]

    def pings(self, since=0):
        """The ids that each new message in the channel was allowed to alert."""
        path = f"/channels/{self.channel.id}/messages"
        posts = [r.json for r in self.requests(since) if (r.method, r.path) == ("POST", path)]
        return [[int(id_) for id_ in p["allowed_mentions"].get("users", [])] for p in posts]
