"""Buttons. Each carries its whole command in its id, so it works after a restart."""

import re
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, Self

import discord
from discord import ButtonStyle, ui

from bot.delivery import Letter
from bot.table import Table
from games.text import render

if TYPE_CHECKING:
    from adapters.discord.client import DiscordNetwork

_LONGEST_LABEL = 80


class CommandButton(
    ui.DynamicItem[ui.Button[ui.View]],
    template=r"(?P<command>[a-z]+):(?P<table>\d+):(?P<decision>\d*):(?P<words>.*)",
):
    @classmethod
    def make(cls, label: str, style: ButtonStyle, custom_id: str) -> Self:
        return cls(ui.Button(label=label[:_LONGEST_LABEL], style=style, custom_id=custom_id))

    @classmethod
    async def from_custom_id(
        cls, interaction: discord.Interaction[Any], item: ui.Item[Any], match: re.Match[str], /
    ) -> Self:
        return cls(ui.Button(custom_id=match[0]))

    async def callback(self, interaction: "discord.Interaction[DiscordNetwork]") -> None:  # type: ignore[override]
        command, table, decision, words = self.custom_id.split(":", 3)
        await interaction.client.answer(
            interaction, command, words, int(table), int(decision) if decision else None
        )


def lobby(table: Table) -> ui.View:
    buttons = [
        ("Join", ButtonStyle.primary, "join"),
        ("Start", ButtonStyle.success, "start"),
        ("Add a computer", ButtonStyle.secondary, "addbot"),
        ("Leave", ButtonStyle.secondary, "leave"),
    ]
    return _view(
        CommandButton.make(label, style, f"{command}:{table.id}::")
        for label, style, command in (buttons if table.in_lobby else ())
    )


def show_hand(table: Table) -> ui.View:
    return _view([CommandButton.make("My hand", ButtonStyle.primary, f"hand:{table.id}::")])


def choices(letter: Letter) -> ui.View:
    table = letter.table
    return _view(
        CommandButton.make(
            f"{number}. {render(table.named(step.label), {})}",
            ButtonStyle.primary if number < len(letter.choices) else ButtonStyle.secondary,
            f"play:{table.id}:{letter.decision}:{path}",
        )
        for number, (path, step) in enumerate(letter.choices, 1)
    )


def none() -> ui.View:
    return _view(())


def _view(buttons: Iterable[CommandButton]) -> ui.View:
    view = ui.View(timeout=None)
    for button in buttons:
        view.add_item(button)
    view.stop()  # or discord.py keeps every view that it has sent
    return view
