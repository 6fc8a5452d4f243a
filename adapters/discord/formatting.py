"""Text as Discord's Markdown."""

import re
from collections.abc import Iterable

import discord

from games.api.text import Mark, Text, render

LONGEST_MESSAGE = 2000
_LONGEST_PAGE = 1500
_MENTION = re.compile(r"<@(\d+)>")
_SPECIAL = re.compile(r"([\\*_~`|<>\[\]#:-])")


def _no_ping(words: str) -> str:
    return words.replace("@", "@\u200b")


def _inert(words: str) -> str:
    # discord.py's own escaping lets through links, emoji, timestamps and channel mentions.
    return _no_ping(_SPECIAL.sub(r"\\\1", words))


_STYLE = {
    Mark.STRONG: lambda words: f"**{words}**",
    Mark.TYPED: lambda command: f"`/{_no_ping(command.replace('`', ''))}`",
    Mark.QUOTED: _inert,
    Mark.CALL: lambda mention: f"<@{mention.partition(' ')[0]}>",
}


def markdown(lines: Iterable[Text]) -> str:
    return "\n".join(render(line, _STYLE) for line in lines if line)


def fitted(lines: Iterable[Text]) -> str:
    """As much as one message holds."""
    content = markdown(lines)
    return content if len(content) <= LONGEST_MESSAGE else content[: LONGEST_MESSAGE - 1] + "…"


def pages(lines: Iterable[Text]) -> list[str]:
    """Whole lines, in pages of a size that suits a phone."""
    filled: list[list[Text]] = [[]]
    for line in lines:
        if filled[-1] and len(markdown([*filled[-1], line])) > _LONGEST_PAGE:
            filled.append([])
        filled[-1].append(line)
    return list(map(fitted, filled))


def pinging(content: str) -> discord.AllowedMentions:
    """Lets the mentions in a message alert. All are ours, since people's text has none."""
    users = [discord.Object(user_id) for user_id in dict.fromkeys(_MENTION.findall(content))]
    return discord.AllowedMentions(everyone=False, roles=False, users=users)
