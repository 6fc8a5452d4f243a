"""Slash commands, made from the bot's one list of commands."""

import inspect
from collections.abc import Awaitable, Callable
from typing import Any

import discord
from discord import app_commands

from bot.commands.catalogue import Argument, Command
from bot.commands.request import Suggestion

Answer = Callable[[discord.Interaction, str, str], Awaitable[None]]
Suggest = Callable[[discord.Interaction, str, Argument, str], list[Suggestion]]

_MOST_SUGGESTIONS = 25
_LONGEST_FIELD = 100


def slash_command(
    name: str, command: Command, answer: Answer, suggest: Suggest
) -> app_commands.Command[Any, ..., None]:
    async def callback(interaction: discord.Interaction, **given: str) -> None:
        words = " ".join(filter(None, (given.get(argument.name) for argument in command.arguments)))
        await answer(interaction, command.name, words)

    # discord.py reads a command's options from its callback's signature.
    kind = inspect.Parameter.POSITIONAL_OR_KEYWORD
    callback.__signature__ = inspect.Signature(  # type: ignore[attr-defined]
        [inspect.Parameter("interaction", kind, annotation=discord.Interaction)]
        + [
            inspect.Parameter(a.name, kind, annotation=str, **{} if a.required else {"default": ""})
            for a in command.arguments
        ]
    )
    app_commands.describe(**{a.name: a.help for a in command.arguments})(callback)
    slash: app_commands.Command[Any, ..., None]
    slash = app_commands.Command(name=name, description=command.help, callback=callback)
    if command.moderators_only:  # hides it from others; the bot checks again, as admins can show it
        slash.default_permissions = discord.Permissions(manage_channels=True)
        slash.allowed_contexts = app_commands.AppCommandContext(guild=True, dm_channel=False)
    for argument in command.arguments:
        if argument.suggest:
            slash.autocomplete(argument.name)(_completer(command, argument, suggest))
    return slash


def _completer(command: Command, argument: Argument, suggest: Suggest) -> Any:
    async def complete(interaction: discord.Interaction, typed: str) -> list[Any]:
        earlier = command.arguments[: command.arguments.index(argument)]
        words = " ".join([*(getattr(interaction.namespace, a.name) or "" for a in earlier), typed])
        return [
            app_commands.Choice(name=label[:_LONGEST_FIELD], value=value)
            for label, value in suggest(interaction, command.name, argument, words.lstrip())
            if len(value) <= _LONGEST_FIELD
        ][:_MOST_SUGGESTIONS]

    return complete
