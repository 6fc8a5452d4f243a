"""Screens and forms as discord.py's components, within Discord's limits."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

import discord
from discord import ButtonStyle, ui

from adapters.discord.formatting import clipped, markdown, plain
from adapters.discord.screen import (
    Action,
    Button,
    Divider,
    MemberSelect,
    Part,
    Picture,
    Row,
    Screen,
    Section,
    Select,
)
from adapters.pictures.alt_text import alt_text
from games.api.loadout import Field, Form, Pick
from games.api.scene import Scene, Tone

PICTURE_NAME = "flamewar.png"
_LONGEST_TEXT = 4000  # of all the text in a message
_LONGEST_LABEL, _LONGEST_PICK, _LONGEST_PROMPT = 80, 100, 150
_STYLES: dict[Tone, ButtonStyle] = {
    "good": ButtonStyle.success,
    "bad": ButtonStyle.danger,
    "hot": ButtonStyle.primary,
    "special": ButtonStyle.primary,
}

Item = ui.Item[Any]


def view(screen: Screen, attached: Scene | None) -> ui.LayoutView:
    """Build a screen's components, with the `attached` picture, which may lag behind it."""
    items, below = list(_items(screen.parts, attached)), list(_items(screen.below, attached))
    _share_text([*items, *below])
    if screen.colour:
        items = [ui.Container(*items, accent_colour=discord.Colour.from_str(screen.colour))]
    layout = ui.LayoutView(timeout=None)
    for item in (*items, *below):
        layout.add_item(item)
    layout.stop()  # or discord.py keeps every view that it has sent
    return layout


def modal(command: str, form: Form) -> ui.Modal:
    """Build a form. Its id holds the command, so a restart loses nothing."""
    made = ui.Modal(title=form.title, custom_id=Action(command, form.words).custom_id)
    for number, field in enumerate(form.fields):
        made.add_item(ui.Label(text=field.label, component=_input(str(number), field)))
    made.stop()
    return made


def _items(parts: Sequence[Part], attached: Scene | None) -> Iterator[Item]:
    shown = (part for part in parts if part and (attached or not isinstance(part, Picture)))
    for is_text, run in groupby(shown, key=lambda part: isinstance(part, str)):
        if not is_text:
            yield from (_item(part, attached) for part in run)
        elif text := markdown(map(str, run)):
            yield ui.TextDisplay(text)


def _item(part: Part, attached: Scene | None) -> Item:
    match part:
        case Row():
            return ui.ActionRow(*map(_button, part.buttons))
        case Select():
            prompt, options = plain(part.prompt, _LONGEST_PROMPT), list(map(_option, part.picks))
            custom_id = part.action.custom_id
            return ui.ActionRow(ui.Select(custom_id=custom_id, placeholder=prompt, options=options))
        case MemberSelect():
            prompt = plain(part.prompt, _LONGEST_PROMPT)
            return ui.ActionRow(ui.UserSelect(custom_id=part.action.custom_id, placeholder=prompt))
        case Section():
            return ui.Section(markdown(part.text.split("\n")), accessory=_button(part.button))
        case Divider():
            return ui.Separator(visible=part.visible)
        case _:
            assert attached
            description = alt_text(attached)
            url = f"attachment://{PICTURE_NAME}"
            return ui.MediaGallery(discord.MediaGalleryItem(url, description=description))


def _button(button: Button) -> ui.Button[Any]:
    return ui.Button(
        label=plain(button.label, _LONGEST_LABEL),
        custom_id=button.action.custom_id,
        emoji=discord.PartialEmoji(name=button.emoji) if button.emoji else None,
        style=_STYLES.get(button.tone, ButtonStyle.secondary),
    )


def _option(pick: Pick) -> discord.SelectOption:
    return discord.SelectOption(
        label=plain(pick.label, _LONGEST_PICK),
        value=pick.words,
        description=plain(pick.detail, _LONGEST_PICK) or None,
        default=pick.chosen,
    )


def _input(custom_id: str, field: Field) -> Item:
    if field.picks:
        return ui.Select(
            custom_id=custom_id, options=list(map(_option, field.picks)), required=True
        )
    style = discord.TextStyle.paragraph if field.longest > 100 else discord.TextStyle.short
    return ui.TextInput(
        custom_id=custom_id, style=style, max_length=field.longest, placeholder=field.example
    )


def _share_text(items: Sequence[Item]) -> None:
    """Clip the longest block of text until all fit. The controls are never lost."""
    blocks = [item for item in items if isinstance(item, ui.TextDisplay)]
    while (excess := sum(len(block.content) for block in blocks) - _LONGEST_TEXT) > 0:
        longest = max(blocks, key=lambda block: len(block.content))
        length = len(longest.content)
        longest.content = clipped(longest.content, max(length - excess, length // 2))
