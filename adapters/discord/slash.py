"""Slash commands, made from the bot's one list of commands."""

import inspect
from collections.abc import Awaitable, Callable
from typing import Any

import discord
from discord import app_commands

from adapters.discord.screen import Action
from bot.commands.catalogue import Argument, Command
from bot.commands.request import Suggestion

Answer = Callable[[discord.Interaction, Action], Awaitable[None]]
Suggest = Callable[[discord.Interaction, str, Argument, str], list[Suggestion]]

_MOST_SUGGESTIONS = 25
_LONGEST_FIELD = 100
_KIND = inspect.Parameter.POSITIONAL_OR_KEYWORD


def slash_command(
    command: Command, answer: Answer, suggest: Suggest
) -> app_commands.Command[Any, ..., None]:
    arguments = [each for argument in command.arguments for each in _on_discord(argument)]

    async def callback(
        interaction: discord.Interaction, **given: str | discord.User | None
    ) -> None:
        values = filter(None, (given.get(argument.name) for argument in arguments))
        words = " ".join(value if isinstance(value, str) else value.mention for value in values)
        await answer(interaction, Action(command.name, words))

    # discord.py reads a command's options from its callback's signature.
    callback.__signature__ = inspect.Signature(  # type: ignore[attr-defined]
        [
            inspect.Parameter("interaction", _KIND, annotation=discord.Interaction),
            *map(_parameter, arguments),
        ]
    )
    app_commands.describe(**{a.name: a.help for a in arguments})(callback)
    slash: app_commands.Command[Any, ..., None]
    slash = app_commands.Command(name=command.name, description=command.help, callback=callback)
    if command.moderators_only:  # hides it from others; the bot checks again, as admins can show it
        slash.default_permissions = discord.Permissions(manage_channels=True)
        slash.allowed_contexts = app_commands.AppCommandContext(guild=True, dm_channel=False)
    for number, argument in enumerate(arguments):
        if argument.suggest:
            earlier = [each for each in arguments[:number] if not each.is_person]
            slash.autocomplete(argument.name)(_completer(command, earlier, argument, suggest))
    return slash


def _on_discord(argument: Argument) -> list[Argument]:
    """Turn an argument into options. A person may be picked, or named if they are elsewhere."""
    if not argument.is_person:
        return [argument]
    by_name = "or a name, for somebody on IRC or no longer here"
    return [
        Argument(argument.name, "a member", is_person=True),
        Argument("name", by_name, argument.suggest),
    ]


def _parameter(argument: Argument) -> inspect.Parameter:
    annotation = discord.User if argument.is_person else str
    default = inspect.Parameter.empty if argument.required else None
    return inspect.Parameter(argument.name, _KIND, annotation=annotation, default=default)


def _completer(
    command: Command, earlier: list[Argument], argument: Argument, suggest: Suggest
) -> Any:
    async def complete(interaction: discord.Interaction, typed: str) -> list[Any]:
        words = " ".join([*(getattr(interaction.namespace, a.name) or "" for a in earlier), typed])
        return [
            app_commands.Choice(name=label[:_LONGEST_FIELD], value=value)
            for label, value in suggest(interaction, command.name, argument, words.lstrip())
            if len(value) <= _LONGEST_FIELD
        ][:_MOST_SUGGESTIONS]

    return complete
