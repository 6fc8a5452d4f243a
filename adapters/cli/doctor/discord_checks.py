"""Asks Discord about the token and the application, without opening the gateway."""

import aiohttp
import discord

from adapters.cli.doctor.result import CheckResult
from adapters.discord.connection import invite_link, log_in
from bot.config import ConfigError, DiscordConfig


async def examine(config: DiscordConfig, token: str) -> list[CheckResult]:
    async with discord.Client(intents=discord.Intents.none()) as client:
        try:
            await log_in(client, config, token)
        except ConfigError as error:
            return [CheckResult("fault", str(error))]
        except (discord.HTTPException, aiohttp.ClientError, OSError):
            return [CheckResult("fault", f"cannot reach Discord at {config.api_url}")]
    results = [CheckResult("ok", f"Discord knows the token as {client.user}'s")]
    if client.application and client.application.interactions_endpoint_url:
        advice = "clear Interactions Endpoint URL in the developer portal"
        results.append(CheckResult("fault", f"Discord sends commands elsewhere: {advice}"))
    if client.application and client.application.bot_require_code_grant:
        advice = "turn off Requires OAuth2 Code Grant in the developer portal"
        results.append(CheckResult("fault", f"the invite link will not work: {advice}"))
    if client.application and not client.application.privacy_policy_url:
        advice = "set Privacy Policy URL in the developer portal, and /help will link to it"
        results.append(CheckResult("note", f"Discord's terms require a privacy policy: {advice}"))
    return [*results, CheckResult("ok", f"invite it with {invite_link(client)}")]
