"""Turns taps, slash commands and DMs into the bot's requests."""

from operator import itemgetter
from typing import Any

import discord

from adapters.discord import NETWORK
from adapters.discord.screen import Action
from adapters.discord.screens import answers, panel_screen
from bot.addresses import Person, Place
from bot.commands.dispatch import parse
from bot.commands.request import Request
from games.api.text import Text, clean


def from_dm(message: discord.Message) -> Request:
    person = _person(message.author)
    line = message.content.strip()
    place, bare = Place.chat_with(person), not line.startswith(("!", "/"))
    return Request(person, place, *parse(line.lstrip("!/")), bare=bare)


def from_interaction(interaction: discord.Interaction, action: Action) -> Request:
    person = _person(interaction.user)
    request = Request(
        person,
        Place.chat_with(person),
        *_command_for(action),
        table=action.table,
        decision=action.decision,
        fields=_fields(interaction),
        find=lambda mention: _picked(interaction, mention),
    )
    if not interaction.guild_id:
        return request
    channel = interaction.channel
    place = Place(
        NETWORK,
        key=str(interaction.channel_id),
        name=channel_name(channel),
        community_key=str(interaction.guild_id),
        community_name=clean(getattr(interaction.guild, "name", "")) or "this server",
        obstacle=obstacle(interaction),
        parent=str(channel.parent_id) if isinstance(channel, discord.Thread) else "",
    )
    # The interaction's own permissions include what was granted for this channel alone.
    member = interaction.user
    admin = isinstance(member, discord.Member) and member.guild_permissions.manage_channels
    return request._replace(
        place=place, moderator=interaction.permissions.manage_channels, admin=admin
    )


def action_of(interaction: discord.Interaction) -> Action | None:
    """Read the control of a tap, a pick or a form. None if it is none of ours."""
    data: Any = interaction.data
    if not (action := Action.read(data["custom_id"])):
        return None
    if picked := data.get("values"):
        is_member = data["component_type"] == discord.ComponentType.user_select.value
        return action._replace(words=f"<@{picked[0]}>" if is_member else picked[0])
    return action


def channel_name(channel: object) -> str:
    return f"#{clean(getattr(channel, 'name', 'channel')).replace(' ', '-')}"


def _command_for(action: Action) -> tuple[str, str]:
    """Return the command and words behind a control. Pages and forms are no commands themselves."""
    if action.command == answers.FORM:
        return action.words.partition(" ")[0], ""
    return "hand" if action.command in panel_screen.PAGES else action.command, action.words


def _person(user: discord.User | discord.Member) -> Person:
    common_name = (user.global_name or user.name) if isinstance(user, discord.Member) else ""
    return Person(NETWORK, str(user.id), str(user.id), user.display_name, common_name=common_name)


def _picked(interaction: discord.Interaction, mention: str) -> Person | None:
    """Find the member whom one of a slash command's options names."""
    users = (v for _, v in interaction.namespace if isinstance(v, discord.User | discord.Member))
    return next((_person(user) for user in users if user.mention == mention), None)


def _fields(interaction: discord.Interaction) -> tuple[str, ...]:
    """Read what was entered in a form, in the order of its fields."""
    if interaction.type is not discord.InteractionType.modal_submit:
        return ()
    data: Any = interaction.data
    inputs = sorted((each["component"] for each in data["components"]), key=itemgetter("custom_id"))
    return tuple(each.get("value") or "".join(each.get("values", ())) for each in inputs)


def obstacle(interaction: discord.Interaction) -> Text:
    allowed = interaction.app_permissions
    needed = {"View Channel": allowed.view_channel}
    if isinstance(interaction.channel, discord.Thread):
        needed["Send Messages in Threads"] = allowed.send_messages_in_threads
    else:
        needed["Send Messages"] = allowed.send_messages
    missing = " and ".join(name for name, granted in needed.items() if not granted)
    return missing and f"To host a table here I need {missing}. Ask a moderator to allow it."
