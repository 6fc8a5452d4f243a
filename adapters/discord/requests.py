"""Who is asking, and where, in the bot's terms."""

import discord

from adapters.discord import NETWORK
from bot.addresses import SOLO, Person, Place
from bot.commands.dispatch import parse
from bot.commands.request import Request
from games.api.text import Text, clean


def from_dm(message: discord.Message) -> Request:
    person = _person(message.author)
    command, words = parse(message.content.strip().lstrip("!/"))
    return Request(person, Place(NETWORK, person.address, SOLO), command, words)


def from_interaction(interaction: discord.Interaction, command: str, words: str) -> Request:
    person = _person(interaction.user)
    if not interaction.guild_id:
        return Request(person, Place(NETWORK, person.address, SOLO), command, words)
    channel = interaction.channel
    place = Place(
        NETWORK,
        key=str(interaction.channel_id),
        name=f"#{clean(getattr(channel, 'name', 'channel')).replace(' ', '-')}",
        community_key=str(interaction.guild_id),
        community_name=clean(getattr(interaction.guild, "name", "")) or "this server",
        obstacle=_obstacle(interaction),
        parent=str(channel.parent_id) if isinstance(channel, discord.Thread) else "",
    )
    # The interaction's own permissions include what was granted for this channel alone.
    member = interaction.user
    admin = isinstance(member, discord.Member) and member.guild_permissions.manage_channels
    return Request(person, place, command, words, interaction.permissions.manage_channels, admin)


def _person(user: discord.User | discord.Member) -> Person:
    return Person(NETWORK, str(user.id), str(user.id), user.display_name)


def _obstacle(interaction: discord.Interaction) -> Text:
    allowed = interaction.app_permissions
    needed = {"View Channel": allowed.view_channel}
    if isinstance(interaction.channel, discord.Thread):
        needed["Send Messages in Threads"] = allowed.send_messages_in_threads
    else:
        needed["Send Messages"] = allowed.send_messages
    missing = " and ".join(name for name, granted in needed.items() if not granted)
    return missing and f"To host a table here I need {missing}. Ask a moderator to allow it."
