"""Reading a line: with history and completion where somebody is typing."""

import sys
from collections.abc import Callable

import click

from games.api.text import clean


class Keyboard:
    def __init__(self, complete: Callable[[str], list[str]]) -> None:
        """`complete` gives the whole lines that a part of one could become."""
        self.typing = sys.stdin.isatty()
        if self.typing and sys.platform != "win32":  # whose console keeps its own history
            import readline

            readline.set_completer(lambda line, number: [*complete(line), None][number])
            readline.set_completer_delims("")
            readline.parse_and_bind("tab: complete")  # GNU readline
            if sys.platform == "darwin":
                readline.parse_and_bind("bind ^I rl_complete")

    def read(self) -> str | None:
        try:
            line = input("> ")
        except EOFError:
            click.echo()
            return None
        if not self.typing:
            click.echo(clean(line))
        return line
