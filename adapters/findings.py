"""What `flamewar doctor` reports."""

from typing import Literal, NamedTuple

Level = Literal["ok", "note", "fault"]


class Finding(NamedTuple):
    level: Level
    text: str
