"""Plain text, for a pipe, a screen reader, or anyone who sets NO_COLOR."""

import os
import sys

import click

from bot import delivery
from games.scene import Scene
from games.text import Mark, Text, render


class Screen:
    def say(self, *lines: Text) -> None:
        for line in filter(None, lines):
            click.echo(render(line, {Mark.TYPED: lambda command: f"'{command}'"}))

    def draw(self, scene: Scene | None) -> bool:
        """True if the scene has said it all, so that its text can be left out."""
        return False

    def ask(self, letter: delivery.Letter) -> None:
        lines = [*letter.notes, letter.question, *(f"  {line}" for line in letter.numbered())]
        if letter.held:
            lines.append(letter.held_heading)
            lines += [f"     {delivery.entry(card)}" for card in letter.held]
        self.say(*map(letter.table.named, [*lines, *letter.advice()]))


def open_screen() -> Screen:
    if not sys.stdout.isatty() or os.environ.get("NO_COLOR"):
        return Screen()
    from adapters.terminal.colour_screen import ColourScreen  # a pipe need not wait for `rich`

    return ColourScreen()
