"""The Discord client: stays connected, and turns interactions and DMs into commands."""

import asyncio
import logging
from contextlib import suppress

import discord
from discord import app_commands

from adapters.discord import NETWORK, buttons, requests
from adapters.discord.attachments import Attachments
from adapters.discord.formatting import pages
from adapters.discord.login import invite_link, log_in
from adapters.discord.panels import Panels
from adapters.discord.replies import respond
from adapters.discord.sender import Sender
from adapters.discord.slash import slash_command
from adapters.pictures.painter import Painter
from bot.commands import dispatch
from bot.commands.catalogue import COMMANDS, INTRODUCTION, Argument
from bot.commands.request import Audience, Reply, Request, Suggestion
from bot.config import ConfigError
from bot.delivery.interface import Delivery
from bot.tables.host import Host
from bot.tables.table import Table
from games.api.text import Text

log = logging.getLogger(__name__)

_LONGEST_RETRY_SECONDS = 300
_FIRST_LOGIN_TRIES = 3


class DiscordNetwork(discord.Client):
    name = NETWORK

    def __init__(self, host: Host, **sharding: int) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True, dm_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            **sharding,  # type: ignore[arg-type]
        )
        self._host, self._delivery = host, Delivery(host, NETWORK)
        self._attachments = Attachments(Painter() if host.config.discord.pictures else None)
        self._panels = Panels(self._delivery, self, self._attachments)
        self._sender = Sender(self._delivery, self, self._panels, self._attachments)
        self.tree = app_commands.CommandTree(
            self,
            # A user's own install works in their DMs with other people, who would see the hand.
            allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
        )
        for name, command in COMMANDS.items():
            self.tree.add_command(slash_command(name, command, self.answer, self._suggest))

    def wake(self, table: Table) -> None:
        self._sender.wake(table)

    def announce(self, channel: str, text: Text) -> None:
        self._sender.announce(channel, text)

    def is_gone(self, table: Table, address: str) -> bool:
        return False  # only a privileged intent would tell

    async def serve(self, token: str, *, alone: bool) -> None:
        """Serve until cancelled. If this is the only network, an unreachable Discord is fatal."""
        config, logged_in, failures = self._host.config.discord, False, 0
        async with self:
            try:
                while not self.is_closed():
                    try:
                        if not logged_in:
                            await log_in(self, config, token)
                        logged_in = True
                        await self.connect()
                    except ConfigError:
                        raise
                    except Exception as error:  # discord.py retries only once it has been connected
                        failures += 1
                        if alone and not logged_in and failures == _FIRST_LOGIN_TRIES:
                            raise ConfigError(f"cannot reach Discord at {config.api_url}") from None
                        if logged_in or not alone:
                            log.warning("Discord: %s; trying again", type(error).__name__)
                        await asyncio.sleep(min(2 ** (failures - 1), _LONGEST_RETRY_SECONDS))
                raise ConfigError(
                    "Discord closed the connection for good; check the token and shards"
                )
            finally:
                await self._sender.stop(seconds=2)
                self._attachments.close()
                self._delivery.disconnected()

    async def setup_hook(self) -> None:
        self.add_dynamic_items(buttons.CommandButton)
        await self.tree.sync()
        log.info("Discord: logged in as %s. Invite it with %s", self.user, invite_link(self))

    async def on_connect(self) -> None:
        self._delivery.connected()  # `on_ready` would wait for every server to be sent

    async def on_resumed(self) -> None:
        self._delivery.connected()

    async def on_disconnect(self) -> None:
        self._delivery.disconnected()

    async def on_guild_join(self, guild: discord.Guild) -> None:
        if (channel := guild.system_channel) and channel.permissions_for(guild.me).send_messages:
            self.announce(str(channel.id), INTRODUCTION)

    async def on_message(self, message: discord.Message) -> None:
        """In a DM, commands may be typed as plain text."""
        if message.guild or message.author.bot or not message.content.strip():
            return
        reply = self._handle(requests.from_dm(message))
        if reply.table and reply.seat is not None:
            self._panels.move_down(reply.table, reply.seat, from_channel=True)
        elif reply.audience is not Audience.RECEIPT:
            files = await self._attachments.files(reply.scene and reply.scene())
            with suppress(discord.Forbidden):
                for page in pages(reply.lines or ["Done."]):
                    await message.channel.send(page, files=files)
                    files = []

    async def answer(
        self,
        interaction: discord.Interaction,
        command: str,
        words: str,
        table: int | None = None,
        decision: int | None = None,
    ) -> None:
        request = requests.from_interaction(interaction, command, words)
        request = request._replace(table=table, decision=decision)
        reply = self._handle(request)
        try:
            await respond(self._host, self._panels, interaction, request, reply)
        except discord.HTTPException as error:  # the command stands, and the sender tells of it
            log.warning("Discord refused the answer to %s (error %d)", command, error.code)
        else:
            if reply.scene:
                await self._attachments.add_to_answer(interaction, reply.scene)

    def _handle(self, request: Request) -> Reply:
        self._delivery.connected()  # one shard's outage must not silence the others
        if not request.place.private:  # where people go by their nickname for the server
            self._delivery.note_name(request.person, request.place)
        return dispatch.handle(self._host, request)

    def _suggest(
        self, interaction: discord.Interaction, command: str, argument: Argument, typed: str
    ) -> list[Suggestion]:
        request = requests.from_interaction(interaction, command, typed)
        return dispatch.suggest(self._host, request, argument)


class _ShardedNetwork(DiscordNetwork, discord.AutoShardedClient):
    """All shards stay in one process, because DMs arrive on the first."""


def make_client(host: Host) -> DiscordNetwork:
    shards = host.config.discord.shards
    return DiscordNetwork(host) if shards == 1 else _ShardedNetwork(host, shard_count=shards)
