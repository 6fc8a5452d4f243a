"""Buttons. Each carries its whole command in its id, so it works after a restart."""

import re
from collections.abc import Iterable, Sequence
from typing import Any, Protocol, Self, cast

import discord
from discord import ButtonStyle, ui

from adapters.discord import NETWORK
from bot.commands.catalogue import COMMANDS, Command
from bot.limits import LONGEST_COMMAND
from bot.moves.menu import Choice
from bot.tables.table import Table
from games.api.text import render

_LONGEST_LABEL = 80
_FORM = "form"  # in the place of a command: the button opens a form for the one in its words


class _Client(Protocol):
    async def answer(
        self,
        interaction: discord.Interaction,
        command: str,
        words: str,
        table: int | None = None,
        decision: int | None = None,
    ) -> None: ...


class CommandButton(
    ui.DynamicItem[ui.Button[ui.View]],
    template=r"(?P<command>[a-z]+):(?P<table>\d*):(?P<decision>\d*):(?P<words>.*)",
):
    @classmethod
    def make(cls, label: str, style: ButtonStyle, custom_id: str) -> Self:
        return cls(ui.Button(label=label[:_LONGEST_LABEL], style=style, custom_id=custom_id))

    @classmethod
    async def from_custom_id(
        cls, interaction: discord.Interaction[Any], item: ui.Item[Any], match: re.Match[str], /
    ) -> Self:
        return cls(ui.Button(custom_id=match[0]))

    async def callback(self, interaction: discord.Interaction[Any]) -> None:
        command, *numbers, words = self.custom_id.split(":", 3)
        if command == _FORM:
            await interaction.response.send_modal(_Form(COMMANDS[words]))
        else:
            table, decision = (int(number) if number else None for number in numbers)
            await cast(_Client, interaction.client).answer(
                interaction, command, words, table, decision
            )


class _Form(ui.Modal):
    def __init__(self, command: Command) -> None:
        super().__init__(title=f"/{command.name}", timeout=3600)
        self._command = command
        self._words: ui.TextInput[Self] = ui.TextInput(
            label="What follows the command",
            style=discord.TextStyle.paragraph,
            placeholder=command.arguments[0].help,
            max_length=LONGEST_COMMAND,
            custom_id="words",
        )
        self.add_item(self._words)

    async def on_submit(self, interaction: discord.Interaction[Any]) -> None:
        await cast(_Client, interaction.client).answer(
            interaction, self._command.name, self._words.value
        )


class Pager(ui.View):
    """Turns the pages of a long answer, for as long as anyone is likely to be reading."""

    def __init__(self, pages: Sequence[str]) -> None:
        super().__init__(timeout=600)
        self._pages, self._shown = pages, 0
        self.turn.label = f"Next page (1 of {len(pages)})"

    @ui.button()
    async def turn(self, interaction: discord.Interaction, button: ui.Button[Self]) -> None:
        self._shown = (self._shown + 1) % len(self._pages)
        button.label = f"Next page ({self._shown + 1} of {len(self._pages)})"
        await interaction.response.edit_message(content=self._pages[self._shown], view=self)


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
    label = "My options" if table.game.ui.open_table else "My hand"
    button = CommandButton.make(label, ButtonStyle.primary, f"hand:{table.id}::")
    return _view([button] if table.playing else [])


def on_turn(table: Table) -> ui.View:
    """Where nothing is secret, the one who must decide can do so in the channel."""
    asked = list(table.asked())
    if table.game.ui.open_table and len(asked) == 1 and table.seats[asked[0]].network == NETWORK:
        _, listing = table.menu(asked[0]).listing("/")
        return choices(table, table.seats[asked[0]].decision, listing)
    return show_hand(table)


def after(table: Table, kind_of_event: str) -> ui.View:
    again = kind_of_event == "result" and table.record.places
    return _view(
        [CommandButton.make("Rematch", ButtonStyle.secondary, "rematch:::")] if again else []
    )


def choices(table: Table, decision: int, listing: Sequence[Choice]) -> ui.View:
    return _view(
        CommandButton.make(
            f"{number}. {render(table.named(step.label), {})}",
            ButtonStyle.secondary if 1 < number == len(listing) else ButtonStyle.primary,
            f"play:{table.id}:{decision}:{path}",
        )
        for number, (path, step) in enumerate(listing, 1)
    )


def open_form(command: Command) -> ui.View:
    return _view(
        [CommandButton.make("Use a form", ButtonStyle.secondary, f"{_FORM}:::{command.name}")]
    )


def _view(buttons: Iterable[CommandButton]) -> ui.View:
    view = ui.View(timeout=None)
    for button in buttons:
        view.add_item(button)
    view.stop()  # or discord.py keeps every view that it has sent
    return view
