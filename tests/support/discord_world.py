"""The bot on simcord's Discord, inside the test's own process."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from unittest.mock import patch

import discord
import simcord
from simcord.builders import ChannelHandle

from adapters.discord import errors
from adapters.discord.client import DiscordNetwork
from adapters.pictures.painter import Painter
from bot.config import Config, DiscordConfig, TablesConfig
from bot.tables.host import Host
from games.api.chance import SecretChance
from storage.store import Store
from tests.support.discord_rules import documented_rules
from tests.support.rigged import rig


def _items(message):
    message = getattr(message, "message", message)
    return list(discord.ui.LayoutView.from_message(message).walk_children())


def text(message):
    """All that it says, controls and pictures aside."""
    blocks = [item.content for item in _items(message) if isinstance(item, discord.ui.TextDisplay)]
    return "\n".join(filter(None, [message.content, *blocks]))


def controls(message):
    return [item for item in _items(message) if getattr(item, "custom_id", None)]


def label(control):
    return getattr(control, "label", None) or control.placeholder


def labels(message):
    return list(map(label, controls(message)))


def options(message):
    return [control for control in controls(message) if control.custom_id.startswith("play:")]


def picture(message):
    """Its alt text, if it has one."""
    galleries = [item for item in _items(message) if isinstance(item, discord.ui.MediaGallery)]
    return galleries[0].items[0].description if galleries else None


async def tap(member, message, control, pick=0):
    """Press a button or pick from a select. Either may be given by how its label begins."""
    message = getattr(message, "message", message)
    if isinstance(control, str):
        control = next(each for each in controls(message) if control in label(each))
    actor = member if message.guild else member.user
    if isinstance(control, discord.ui.Button):
        return await actor.click(message, custom_id=control.custom_id)
    if isinstance(control, discord.ui.Select):
        picks = control.options
        pick = picks[pick] if isinstance(pick, int) else next(p for p in picks if pick in p.label)
        pick = pick.value
    return await actor.select(message, [pick], custom_id=control.custom_id)


def awaited(table, members):
    seat = table.seats[next(iter(table.waiting()))]
    return next(member for member in members if str(member.id) == seat.address)


@asynccontextmanager
async def simulated_discord(client):
    # Not `simcord.run`, which must be left in the task that entered it, as a fixture is not.
    env = simcord.Env(client, approved_intents=discord.Intents.default())  # none is privileged
    with documented_rules(), patch.object(errors, "_logged", set()):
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
        self.env.bot._poster.painter = Painter(ThreadPoolExecutor, patience=60)

    def member(self, name, **details):
        return self.guild.add_member(self.env.create_user(name), **details)

    def moderator(self, name):
        role = self.guild.create_role("Mods", permissions=discord.Permissions(manage_channels=True))
        return self.member(name, roles=[role])

    async def thread(self, owner):
        created = self.env.backend.create_thread(self.channel.id, "side game", owner.id)
        await self.env.settle()
        return ChannelHandle(self.env, self.guild, created)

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

    async def deal_hands(self, members, *hands, **details):
        """A game of Usenet with these hands, the first member to play."""
        with patch.object(SecretChance, "shuffle"):
            table = await self.deal(*members)
        with self.env._bot_scope():
            rig(self, table, *hands, **details)
        await self.env.settle()
        return table

    async def tap_old(self, member, custom_id, *, private):
        """A button on a plain message, as version 0.1 sent them."""
        channel = member.user.dm_channel if private else self.channel
        view = discord.ui.View().add_item(discord.ui.Button(label="old", custom_id=custom_id))
        view.stop()
        with self.env._bot_scope():
            message = await self.env.bot.get_partial_messageable(channel.id).send("old", view=view)
        return await (member.user if private else member).click(message, custom_id=custom_id)

    def deliver(self):
        """For `rig`. The real sender needs no prompting."""

    def public(self):
        return [message for message in self.channel.history() if not message.flags.ephemeral]

    def ephemeral(self, member):
        return [m for m in self.channel.history(viewer=member) if m.flags.ephemeral]

    def dms(self, member):
        return [message for message in member.user.dm_channel.history() if message.author.bot]

    def live(self):
        """The table's message, or its result."""
        return [message for message in self.public() if message.components][-1]

    def panel(self, member):
        """Where they would play: the ephemeral one if they have one."""
        found = [m for m in [*self.dms(member), *self.ephemeral(member)] if controls(m)]
        return found[-1]

    def close_dms(self, member):
        path = f"/channels/{member.user.dm_channel.id}/messages"
        self.env.inject_error("POST", path, status=403, code=50007, times=None)
        return path

    def requests(self, since=0):
        """What the bot asked of Discord that counts against its rate limit."""
        exempt = ("/interactions/", "/webhooks/")
        return [r for r in self.env.http_requests[since:] if not r.path.startswith(exempt)]

    def pings(self, since=0):
        """The ids of those whom new messages were allowed to alert."""
        posts = [r.json for r in self.env.http_requests[since:] if r.method == "POST" and r.json]
        allowed = (post.get("data", post).get("allowed_mentions", {}) for post in posts)
        return [int(id_) for each in allowed for id_ in each.get("users", [])]
