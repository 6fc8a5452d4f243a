"""Text as IRC lines: styled, packed, and cut to fit."""

import re
from collections.abc import Callable, Iterable

from bot.tables.table import Table
from games.api.text import Mark, Text, quoted, render, restyle

BOLD, RESET = "\x02", "\x0f"
_TEAL = "\x0310"  # one of the few colours that read on both black and white
NUMBER = "\x0303"  # opens each option of a list
_NOTHING = "\u200b"
_FORMATTING = re.compile(
    r"\x03(\d\d?(,\d\d?)?)?|\x04([0-9a-fA-F]{6}(,[0-9a-fA-F]{6})?)?|[\x02\x0f\x11\x16\x1d-\x1f]"
)
_HARMLESS_START = re.compile(r'[\w\[("\u200b]')


def unformatted(line: str) -> str:
    return _FORMATTING.sub("", line)


def styled(text: Text, prefix: str, *, plain: bool = False) -> str:
    line = render(
        text,
        {
            Mark.STRONG: lambda words: f"{BOLD}{words}{BOLD}",
            Mark.TYPED: lambda command: f"{_TEAL}{prefix}{command}{RESET}",
            Mark.CALL: lambda mention: f"{BOLD}{mention.partition(' ')[2]}{BOLD}",
        },
    )
    return unformatted(line) if plain else line


def unhighlighted(text: Text, is_lurking: Callable[[str], bool]) -> Text:
    """Break the nicks of those who would not thank us for making their client beep."""

    def gently(words: str) -> Text:
        lurking = is_lurking(words.partition(" ")[0])
        return quoted(words[:1] + _NOTHING + words[1:] if lurking else words)

    return restyle(text, {Mark.QUOTED: gently})


def run_together(lines: Iterable[Text]) -> Text:
    """Several lines as one. Those that are not sentences are a list."""
    ended = (
        line if render(line, {})[-1] in '.:?!"' else f"{line};"
        for line in lines
        if render(line, {})
    )
    return " ".join(ended).rstrip(";")


def labelled(table: Table, network: str, text: Text) -> Text:
    return text if table.solo else f"[{quoted(table.name_on(network))}] {text}"


def wrap(text: str, room: int) -> list[str]:
    """Lines of at most `room` bytes, cut between options or words and never inside a character."""
    lines = []
    while len(_no_command(text).encode()) > room:
        head = text.encode()[: room - len(f"{_NOTHING}{BOLD}".encode())].decode(errors="ignore")
        between_options = head.rfind(f" {NUMBER}")
        cut = between_options if between_options > len(head) // 2 else head.rfind(" ")
        cut = cut if cut > 1 else len(head)
        if (command := text.rfind(_TEAL, 0, cut + 2)) > max(1, text.rfind(RESET, 0, cut)):
            cut = command  # what is to be typed stays in one piece
        bold = BOLD if text.count(BOLD, 0, cut) % 2 else ""
        lines.append(text[:cut].rstrip(" ") + bold)
        text = bold + text[cut:].lstrip(" ")
    return [_no_command(line) for line in (*lines, text)]


def _no_command(line: str) -> str:
    """Make a line harmless to other bots, in case it begins with a name such as "!kick"."""
    return line if _HARMLESS_START.match(unformatted(line)) else _NOTHING + line
