"""Text as IRC lines: styled, packed, and cut to fit."""

import re
from collections.abc import Iterable

from bot.delivery import Letter, entry
from games.text import Mark, Text, quoted, render

_BOLD = "\x02"
_FORMATTING = re.compile(
    r"\x03(\d\d?(,\d\d?)?)?|\x04([0-9a-fA-F]{6}(,[0-9a-fA-F]{6})?)?|[\x02\x0f\x11\x16\x1d-\x1f]"
)


def unformatted(line: str) -> str:
    return _FORMATTING.sub("", line)


def styled(text: Text, prefix: str) -> str:
    return render(
        text,
        {Mark.STRONG: lambda words: f"{_BOLD}{words}{_BOLD}", Mark.TYPED: lambda c: prefix + c},
    )


def run_together(lines: Iterable[Text]) -> Text:
    """Several lines as one. Those that are not sentences are a list."""
    return " ".join(line if line[-1] in '.:?"' else f"{line};" for line in lines).rstrip(";")


def letter_text(letter: Letter) -> Text:
    table = letter.table
    heading = " ".join(filter(None, [*letter.notes, letter.question]))
    parts = [f"{heading} {'  '.join(letter.numbered(brief=True))}".strip()]
    if letter.held:
        parts.append(f"{letter.held_heading} {'; '.join(map(entry, letter.held))}.")
    if letter.first:
        parts.append(letter.tip())
    label = "" if table.record.private else f"[{quoted(table.name)}] "
    return table.named(label + " | ".join(filter(None, parts)))


def wrap(text: str, room: int) -> list[str]:
    """Lines of at most `room` bytes, cut between options or words and never inside a character."""
    lines = []
    while len(text.encode()) > room:
        head = text.encode()[: room - 1].decode(errors="ignore")
        between_options = head.rfind("  ")
        cut = between_options if between_options > len(head) // 2 else head.rfind(" ")
        cut = cut if cut > 1 else len(head)
        bold = _BOLD * (text.count(_BOLD, 0, cut) % 2)
        lines.append(text[:cut] + bold)
        text = bold + text[cut:].lstrip(" ")
    return [*lines, text]
