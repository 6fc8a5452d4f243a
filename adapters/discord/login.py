"""Points discord.py at the configured addresses, and logs in."""

import discord
import yarl

from bot.config import ConfigError, DiscordConfig

_PERMISSIONS = discord.Permissions(274877959168)  # view, send, embed, attach, send in threads

discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


async def log_in(client: discord.Client, config: DiscordConfig, token: str) -> None:
    discord.http.Route.BASE = config.api_url.rstrip("/")
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(config.gateway_url)
    refused = ConfigError(f"Discord refused the token in {config.token_env}; copy it again")
    if not (token.isascii() and token.isprintable()):
        raise refused
    try:
        await client.login(token)
    except discord.LoginFailure:
        raise refused from None


def invite_link(client: discord.Client) -> str:
    return discord.utils.oauth_url(client.application_id or 0, permissions=_PERMISSIONS)
