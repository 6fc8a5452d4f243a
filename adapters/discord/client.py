"""The Discord client: stays connected, and turns interactions and DMs into commands."""

import asyncio
import logging

import discord
import yarl
from discord import app_commands

from adapters.discord import buttons
from adapters.discord.courier import Courier
from adapters.discord.formatting import fitted
from adapters.discord.hands import Hands
from adapters.discord.slash import slash_command
from bot.commands import dispatch
from bot.commands.catalogue import COMMANDS, Argument
from bot.commands.playing import MOVED
from bot.config import ConfigError, DiscordConfig
from bot.host import Host
from bot.messages import SOLO, Audience, Person, Place, Reply, Request, Suggestion
from bot.table import Table
from games.text import Text

log = logging.getLogger(__name__)

_PERMISSIONS = discord.Permissions(274877959168)  # view, send, embed, attach, send in threads
_LONGEST_RETRY_SECONDS = 300
_FIRST_LOGIN_TRIES = 3


class DiscordNetwork(discord.Client):
    name = "discord"

    def __init__(self, host: Host) -> None:
        discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
        super().__init__(
            intents=discord.Intents(guilds=True, dm_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
        )
        self._host = host
        self._hands = Hands(host, self)
        self._courier = Courier(host, self, self._hands)
        self.tree = app_commands.CommandTree(self)
        for name, command in COMMANDS.items():
            self.tree.add_command(slash_command(name, command, self.answer, self._suggest))

    def wake(self, table: Table) -> None:
        if self.name in self._host.clocks.running:
            self._courier.wake(table)

    async def serve(self, config: DiscordConfig, token: str, *, alone: bool) -> None:
        """Serve until cancelled. If this is the only network, an unreachable Discord is fatal."""
        discord.http.Route.BASE = config.api_url.rstrip("/")
        discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(config.gateway_url)
        refused = ConfigError(f"Discord refused the token in {config.token_env}; copy it again")
        if not (token.isascii() and token.isprintable()):
            raise refused
        logged_in, failures = False, 0
        async with self:
            try:
                while not self.is_closed():
                    try:
                        if not logged_in:
                            await self.login(token)
                        logged_in = True
                        await self.connect()
                    except discord.LoginFailure:
                        raise refused from None
                    except Exception as error:  # discord.py retries only once it has been connected
                        failures += 1
                        if alone and not logged_in and failures == _FIRST_LOGIN_TRIES:
                            raise ConfigError(f"cannot reach Discord at {config.api_url}") from None
                        if logged_in or not alone:
                            log.warning("Discord: %s; trying again", type(error).__name__)
                        await asyncio.sleep(min(2 ** (failures - 1), _LONGEST_RETRY_SECONDS))
                raise ConfigError("Discord closed the connection for good; check the token")
            finally:
                await self._courier.stop(seconds=2)

    async def setup_hook(self) -> None:
        self.add_dynamic_items(buttons.CommandButton)
        await self.tree.sync()
        invite = discord.utils.oauth_url(self.application_id or 0, permissions=_PERMISSIONS)
        log.info("Discord: logged in as %s. Invite it with %s", self.user, invite)

    async def on_ready(self) -> None:
        self._host.online(self.name)

    async def on_resumed(self) -> None:
        self._host.online(self.name)

    async def on_disconnect(self) -> None:
        self._host.offline(self.name)

    async def on_message(self, message: discord.Message) -> None:
        """In a DM, commands may be typed as plain text."""
        if message.guild or message.author.bot or not message.content.strip():
            return
        place = Place(self.name, str(message.channel.id), SOLO)
        command, words = dispatch.parse(message.content.strip().lstrip("!/"))
        reply = self._handle(Request(self._person(message.author), place, command, words))
        if reply.table and reply.seat is not None:
            self._hands.move_down(reply.table, reply.seat)
        elif reply.audience is not Audience.RECEIPT:
            await message.channel.send(fitted(reply.lines))
            await self._echo_to_lobby(reply, place)

    async def answer(
        self,
        interaction: discord.Interaction,
        command: str,
        words: str,
        table: int | None = None,
        decision: int | None = None,
    ) -> None:
        request = self._request(interaction, command, words)._replace(
            table=table, decision=decision
        )
        reply = self._handle(request)
        content, response = fitted(reply.lines), interaction.response
        if reply.table and reply.seat is not None:
            moved = reply.lines is MOVED
            await self._hands.respond(interaction, reply.table, reply.seat, moved=moved)
        elif reply.table and interaction.message:
            await response.edit_message(content=content, view=buttons.lobby(reply.table))
        elif reply.table and not request.place.private:
            await response.send_message(content, view=buttons.lobby(reply.table))
        else:
            public = request.place.private or reply.audience is Audience.PUBLIC
            await response.send_message(content, ephemeral=not public)
            await self._echo_to_lobby(reply, request.place)

    def _handle(self, request: Request) -> Reply:
        # Commands arrive before `on_ready`, which waits for every server to be sent.
        if self.name not in self._host.clocks.running:
            self._host.online(self.name)
        return dispatch.handle(self._host, request)

    async def _echo_to_lobby(self, reply: Reply, place: Place) -> None:
        """A lobby that was changed from a DM must still hear of it."""
        if reply.table and reply.audience is Audience.TABLE and place.private:
            channel = self.get_partial_messageable(int(reply.table.record.channels[0].key))
            await channel.send(fitted(reply.lines), view=buttons.lobby(reply.table))

    def _suggest(
        self, interaction: discord.Interaction, command: str, argument: Argument, typed: str
    ) -> list[Suggestion]:
        return dispatch.suggest(self._host, self._request(interaction, command, typed), argument)

    def _person(self, user: discord.User | discord.Member) -> Person:
        return Person(self.name, str(user.id), str(user.id), user.display_name)

    def _request(self, interaction: discord.Interaction, command: str, words: str) -> Request:
        place = Place(self.name, str(interaction.channel_id), SOLO)
        if interaction.guild_id:
            place = place._replace(
                name=f"#{getattr(interaction.channel, 'name', 'channel')}",
                community_key=str(interaction.guild_id),
                community_name=getattr(interaction.guild, "name", "") or "this server",
                obstacle=_obstacle(interaction),
            )
        moderator = not place.private and interaction.permissions.manage_channels
        return Request(self._person(interaction.user), place, command, words, moderator)


def _obstacle(interaction: discord.Interaction) -> Text:
    allowed = interaction.app_permissions
    needed = {"View Channel": allowed.view_channel}
    if isinstance(interaction.channel, discord.Thread):
        needed["Send Messages in Threads"] = allowed.send_messages_in_threads
    else:
        needed["Send Messages"] = allowed.send_messages
    missing = " and ".join(name for name, granted in needed.items() if not granted)
    return missing and f"To host a table here I need {missing}. Ask a moderator to allow it."
