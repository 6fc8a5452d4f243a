"""A message as plain data, so that one which has not changed is never sent again."""

from collections.abc import Sequence
from typing import NamedTuple

import msgspec

from games.api.loadout import Pick
from games.api.scene import Scene, Tone
from games.api.text import Text


class Action(NamedTuple):
    """What a control does. It is all in the control's id, so it works after a restart."""

    command: str
    words: str = ""
    table: int | None = None
    decision: int | None = None

    @property
    def custom_id(self) -> str:
        return f"{self.command}:{self.table or ''}:{self.decision or ''}:{self.words}"

    @classmethod
    def read(cls, custom_id: str) -> "Action | None":
        match custom_id.split(":", 3):
            case command, table, decision, words if f"0{table}{decision}".isdecimal():
                return cls(command, words, int(table or 0) or None, int(decision or 0) or None)
        return None


class Button(NamedTuple):
    label: Text
    action: Action
    emoji: str = ""
    tone: Tone = "plain"


class Row(NamedTuple):
    buttons: Sequence[Button]


class Select(NamedTuple):
    """A menu. A pick's words take the place of the action's, which only tell menus apart."""

    prompt: Text
    action: Action
    picks: Sequence[Pick]


class MemberSelect(NamedTuple):
    prompt: Text
    action: Action


class Section(NamedTuple):
    text: Text
    button: Button


class Picture(NamedTuple):
    scene: Scene


class Divider(NamedTuple):
    visible: bool = True


Part = Text | Row | Select | MemberSelect | Section | Picture | Divider


class Screen(NamedTuple):
    """A message, with one picture at most. With a colour, its parts are boxed."""

    parts: Sequence[Part]
    colour: str = ""
    below: Sequence[Part] = ()  # outside the box, where a phone has more width

    @property
    def fingerprint(self) -> int:
        """A hash that tells whether it has changed, without keeping thousands of them."""
        return hash(msgspec.msgpack.encode(self))

    @property
    def scene(self) -> Scene | None:
        parts = (*self.parts, *self.below)
        return next((part.scene for part in parts if isinstance(part, Picture)), None)


def picture(scene: Scene | None) -> list[Part]:
    return [Picture(scene)] if scene else []


def rows(buttons: Sequence[Button]) -> list[Part]:
    """Put buttons in rows of five, which is Discord's limit."""
    return [Row(buttons[first : first + 5]) for first in range(0, len(buttons), 5)]
