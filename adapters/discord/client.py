"""The Discord client. It turns a tap or a DM into a command, runs it, and hands on the reply."""

import asyncio
import logging

import discord
from discord import app_commands

from adapters.discord import NETWORK, channels, connection, requests, threads
from adapters.discord.errors import logging_failure
from adapters.discord.posts import Poster
from adapters.discord.replies import Replies, Tap
from adapters.discord.screen import Action, Screen
from adapters.discord.screens import answers
from adapters.discord.sender import Sender
from adapters.discord.slash import slash_command
from adapters.pictures.painter import Painter
from bot.addresses import Capabilities
from bot.commands import dispatch
from bot.commands.catalogue import CATALOGUE, Argument
from bot.commands.opening import usual_game
from bot.commands.request import Reply, Request, Suggestion
from bot.delivery.interface import Delivery
from bot.tables.host import Host
from bot.tables.table import Table
from games.api.text import Text

log = logging.getLogger(__name__)

_UNKNOWN_CONTROL = Screen(["That is from an earlier version of me. Give its command again."])


class DiscordNetwork(discord.Client):
    name = NETWORK
    capabilities = Capabilities(buttons=True)

    def __init__(self, host: Host, **sharding: int) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True, dm_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            # No `max_ratelimit_timeout`: it refuses requests that a slow bucket still has room for.
            **sharding,  # type: ignore[arg-type]
        )
        self._host, self._delivery = host, Delivery(host, NETWORK)
        self._poster = Poster(self, Painter() if host.config.discord.pictures else None)
        self._sender = Sender(self._delivery, self._poster)
        self._replies = Replies(self._delivery, self._poster, self._sender)
        self.tree = app_commands.CommandTree[discord.Client](
            self,
            # A user's own install works in their DMs with other people, who would see the hand.
            allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
        )
        for command in CATALOGUE:
            if command.of_use(self.capabilities):
                self.tree.add_command(slash_command(command, self._answer, self._suggest))

    def wake(self, table: Table) -> None:
        self._sender.wake(table)

    def announce(self, channel: str, text: Text) -> None:
        self._sender.announce(channel, text)

    def is_gone(self, table: Table, address: str) -> bool:
        return False  # only a privileged intent would tell

    async def serve(self, token: str, *, alone: bool) -> None:
        async with self:
            try:
                await connection.stay_connected(self, self._host.config.discord, token, alone=alone)
            finally:
                await self._sender.stop(seconds=2)
                self._poster.close()
                self._delivery.disconnected()

    async def setup_hook(self) -> None:
        self._sender.start(connection.register_commands(self.tree))
        link = connection.invite_link(self)
        log.info("Discord: logged in as %s. Invite it with %s", self.user, link)

    async def on_connect(self) -> None:
        self._delivery.connected()  # `on_ready` would wait for every server to be sent

    async def on_resumed(self) -> None:
        self._delivery.connected()

    async def on_disconnect(self) -> None:
        self._delivery.disconnected()

    async def on_guild_join(self, guild: discord.Guild) -> None:
        if (channel := guild.system_channel) and channel.permissions_for(guild.me).send_messages:
            screen = answers.welcome(self.application)
            with logging_failure("a message"):
                await self._poster.send(channel.id, screen, f"welcome {guild.id}")
        await self.on_guild_available(guild)  # it may have had the bot before

    async def on_guild_available(self, guild: discord.Guild) -> None:
        if self.is_ready():  # otherwise `on_ready` is about to
            await channels.check(self._delivery, self, guild.id)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await channels.check(self._delivery, self, guild.id)

    async def on_ready(self) -> None:
        for community in self._delivery.communities():
            await channels.check(self._delivery, self, int(community))
            await asyncio.sleep(0)  # there may be thousands, and taps must not wait

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        self._delivery.channel_deleted(str(channel.guild.id), str(channel.id))
        if isinstance(channel, discord.TextChannel | discord.ForumChannel):
            await channels.check(self._delivery, self, channel.guild.id)  # its archived threads

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        self._delivery.channel_deleted(str(event.guild_id), str(event.thread_id))

    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        if event.data["thread_metadata"].get("locked"):
            self._delivery.channel_closed(str(event.thread_id))

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        """Answer taps and forms. Slash commands go through the tree."""
        kinds = discord.InteractionType
        if interaction.type not in (kinds.component, kinds.modal_submit):
            return
        if action := requests.action_of(interaction):
            await self._answer(interaction, action)
        else:
            await self._poster.answer(interaction, _UNKNOWN_CONTROL)

    async def on_message(self, message: discord.Message) -> None:
        """Run a command that was typed in a DM as plain text."""
        if message.guild or message.author.bot or not message.content.strip():
            return
        request = requests.from_dm(message)
        with logging_failure("a message"):
            await self._replies.answer_dm(message, request, self._handle(request))

    async def _answer(self, interaction: discord.Interaction, action: Action) -> None:
        request = requests.from_interaction(interaction, action)
        table = self._delivery.table(action.table)
        tap = Tap(interaction, action, request, table if table and not table.ended else None)
        # If the answer fails the command stands, and the sender tells of it.
        with logging_failure(f"the answer to {action.command}"), self._sender.answering():
            if menu := self._menu(request):
                await self._replies.show(tap, menu)
            elif (reply := self._handle(request)).taken and threads.may_open(interaction):
                await threads.open_table(self._host, self._delivery, interaction, request, reply)
            else:
                await self._replies.answer(tap, reply)

    def _menu(self, request: Request) -> Screen | None:
        """Offer the games to pick from, for a command that needs one and names none."""
        match request.command, request.words:
            case "help", "":
                return answers.welcome(self.application)
            case "tutorial", "":
                return answers.games("tutorial")
            case "new", "" if not usual_game(self._host, request):
                return answers.games("new")
        return None

    def _handle(self, request: Request) -> Reply:
        self._delivery.connected()  # one shard's outage must not silence the others
        return dispatch.handle(self._host, request)

    def _suggest(
        self, interaction: discord.Interaction, command: str, argument: Argument, typed: str
    ) -> list[Suggestion]:
        request = requests.from_interaction(interaction, Action(command, typed))
        return dispatch.suggest(self._host, request, argument)


class _ShardedNetwork(DiscordNetwork, discord.AutoShardedClient):
    """The client with all its shards in one process, because DMs arrive on the first."""


def make_client(host: Host) -> DiscordNetwork:
    shards = host.config.discord.shards
    return DiscordNetwork(host) if shards == 1 else _ShardedNetwork(host, shard_count=shards)
