"""Logs in, stays connected, and registers the slash commands. Each failure is told by its cause."""

import asyncio
import logging

import discord
import yarl
from discord import app_commands

from adapters.discord.errors import FAILURES, cause, is_final
from bot.config import ConfigError, DiscordConfig

log = logging.getLogger(__name__)

_PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    attach_files=True,
    send_messages_in_threads=True,
    create_public_threads=True,
)
_LONGEST_RETRY_SECONDS = 300
_FIRST_LOGIN_TRIES = 3
_BAD_TOKEN, _SHARDS_NEEDED = 4004, 4011

discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


async def log_in(client: discord.Client, config: DiscordConfig, token: str) -> None:
    discord.http.Route.BASE = config.api_url.rstrip("/")
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(config.gateway_url)
    if not (token.isascii() and token.isprintable()):
        raise _refused_token(config)
    try:
        await client.login(token)
    except discord.LoginFailure:
        raise _refused_token(config) from None


def invite_link(client: discord.Client) -> str:
    return discord.utils.oauth_url(client.application_id or 0, permissions=_PERMISSIONS)


async def stay_connected(
    client: discord.Client, config: DiscordConfig, token: str, *, alone: bool
) -> None:
    """Connect until cancelled. If this is the only network, an unreachable Discord is fatal."""
    logged_in, failures = False, 0
    while not client.is_closed():
        try:
            if not logged_in:
                await log_in(client, config, token)
            logged_in = True
            await client.connect()
        except ConfigError:
            raise
        except discord.ConnectionClosed as error:
            raise _closed(config, error.code) from None
        except Exception as error:  # discord.py retries only once it has been connected
            failures += 1
            if alone and not logged_in and failures == _FIRST_LOGIN_TRIES:
                raise ConfigError(
                    f"cannot reach Discord at {config.api_url} ({cause(error)})"
                ) from None
            if logged_in or not alone:
                log.warning("Discord: %s; trying again", cause(error))
            await asyncio.sleep(_pause(failures))
    raise ConfigError("Discord closed the connection for good")


async def register_commands(tree: app_commands.CommandTree[discord.Client]) -> None:
    """Send Discord the slash commands, until it takes them. The bot plays meanwhile."""
    failures = 0
    while True:
        try:
            await tree.sync()
        except FAILURES as error:
            failures += 1
            if is_final(error):
                log.error(
                    "Discord refused the slash commands (%s). Any earlier ones stand.", cause(error)
                )
                return
            log.warning("Discord has not taken the slash commands (%s); trying again", cause(error))
            await asyncio.sleep(_pause(failures))
        else:
            return


def _pause(failures: int) -> float:
    return min(2.0 ** min(failures - 1, 10), _LONGEST_RETRY_SECONDS)


def _refused_token(config: DiscordConfig) -> ConfigError:
    return ConfigError(f"Discord refused the token in {config.token_env}; copy it again")


def _closed(config: DiscordConfig, code: int) -> ConfigError:
    if code == _BAD_TOKEN:
        return _refused_token(config)
    if code == _SHARDS_NEEDED:
        return ConfigError(
            f"Discord needs more than {config.shards} of shards; raise it in [discord]"
        )
    return ConfigError(f"Discord closed the connection for good, with code {code}")
