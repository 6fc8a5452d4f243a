"""Text as Discord's Markdown."""

import re
from collections.abc import Callable, Iterable

import discord

from games.api.text import Mark, Text, for_buttons, heading, render

LONGEST_CONTENT = 2000  # of a message that is only text
_MENTION = re.compile(r"<@(\d+)>")
_SPECIAL = re.compile(r"([\\*_~`|<>\[\]#:-])")
_LINK_OR_PING = re.compile(r"(@|\.(?=\w+/))")
_LIST_ITEM = re.compile(r"^((?:-# |### )?\d*)((?<=\d)[.)]|^\+)(?= )")
_MEDALS = {"1.": "🥇", "2.": "🥈", "3.": "🥉"}


def _inert(words: str) -> str:
    # discord.py's own escaping lets through links, invites, emoji, timestamps and channels.
    return _LINK_OR_PING.sub("\\1\u200b", _SPECIAL.sub(r"\\\1", words))


def _command(words: str) -> str:
    return "`/{}`".format(_LINK_OR_PING.sub("\\1\u200b", words.replace("`", "")))


_STYLE: dict[Mark, Callable[[str], str]] = {
    Mark.STRONG: lambda words: f"**{words}**",
    Mark.TYPED: _command,
    Mark.QUOTED: _inert,
    Mark.CALL: lambda mention: f"<@{mention.partition(' ')[0]}>",
    Mark.PLACE: lambda place: _MEDALS.get(place, place),
    Mark.HEADING: lambda _: "### ",
    Mark.SMALL: lambda _: "-# ",
}


def markdown(lines: Iterable[Text]) -> str:
    """Render lines, without advice on typing.

    No line becomes an item of a list, which would renumber it and swallow the next.
    """
    shown = filter(None, map(_for_discord, lines))
    return "\n".join(_LIST_ITEM.sub(r"\1\\\2", render(line, _STYLE)) for line in shown)


def _for_discord(line: Text) -> Text:
    is_heading = line.startswith(heading(""))  # which its size sets apart, so it needs no colon
    return for_buttons(line).removesuffix(":" if is_heading else "")


def plain(text: Text, room: int) -> str:
    """Render text for a label, where Markdown means nothing."""
    return clipped(render(text, {}), room)


def clipped(words: str, room: int) -> str:
    return words if len(words) <= room else words[: room - 1] + "…"


def pinging(content: str) -> discord.AllowedMentions:
    """Lets the mentions in a message alert. All are ours, since people's text has none."""
    users = [discord.Object(user_id) for user_id in dict.fromkeys(_MENTION.findall(content))]
    return discord.AllowedMentions(everyone=False, roles=False, users=users)
