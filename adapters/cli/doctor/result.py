"""What `flamewar doctor` reports."""

from typing import Literal, NamedTuple

Level = Literal["ok", "note", "fault"]


class CheckResult(NamedTuple):
    level: Level
    text: str
