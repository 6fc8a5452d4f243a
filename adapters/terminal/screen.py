"""Plain text, for a pipe, a screen reader, or anyone who sets NO_COLOR."""

import click

from bot.delivery import prompts
from games.api.scene import Scene
from games.api.text import Mark, Text, render


class Screen:
    def say(self, *lines: Text) -> None:
        for line in filter(None, lines):
            click.echo(render(line, {Mark.TYPED: lambda command: f"'{command}'"}))

    def draw(self, scene: Scene | None) -> bool:
        """True if the scene has said it all, so that its text can be left out."""
        return False

    def ask(self, prompt: prompts.Prompt) -> None:
        lines = [*prompt.notes, prompt.whole_question, *(f"  {line}" for line in prompt.numbered())]
        if prompt.held:
            lines.append(prompt.held_heading)
            lines += [f"     {prompts.entry(card)}" for card in prompt.held]
        self.say(*map(prompt.table.named, [*lines, *prompt.advice()]))
