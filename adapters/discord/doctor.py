"""Asks Discord about the token and the application, without opening the gateway."""

import aiohttp
import discord

from adapters.discord.login import invite_link, log_in
from adapters.findings import Finding
from bot.config import ConfigError, DiscordConfig


async def examine(config: DiscordConfig, token: str) -> list[Finding]:
    async with discord.Client(intents=discord.Intents.none()) as client:
        try:
            await log_in(client, config, token)
        except ConfigError as error:
            return [Finding("fault", str(error))]
        except (discord.HTTPException, aiohttp.ClientError, OSError):
            return [Finding("fault", f"cannot reach Discord at {config.api_url}")]
    findings = [Finding("ok", f"Discord knows the token as {client.user}'s")]
    if client.application and client.application.interactions_endpoint_url:
        advice = "clear Interactions Endpoint URL in the developer portal"
        findings.append(Finding("fault", f"Discord sends commands elsewhere: {advice}"))
    if client.application and client.application.bot_require_code_grant:
        advice = "turn off Requires OAuth2 Code Grant in the developer portal"
        findings.append(Finding("fault", f"the invite link will not work: {advice}"))
    return [*findings, Finding("ok", f"invite it with {invite_link(client)}")]
