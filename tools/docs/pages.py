"""`make docs`: fills each `<!-- NAME -->` ... `<!-- /NAME -->` in the docs from the code."""

import asyncio
import re
import tempfile
import textwrap
from pathlib import Path

import click

from adapters.cli.main import flamewar
from bot.commands.catalogue import GROUPS
from bot.delivery.tips import TIPPED_PROMPTS
from games.api.badges import FOR_ANY_GAME
from games.api.text import Mark, render, strong
from games.registry import GAMES
from tests.support.paper_irc import PaperServer, run_evening
from tests.support.paths import ROOT

DOCS = ROOT / "docs"
_SEED = 5
_OPENING = (("red", "new usenet"), ("blue", "join"), ("red", "start"), ("red", "p amiga"))


def filled(text, name, content):
    before, opening, rest = text.partition(f"<!-- {name} -->\n")
    _, closing, after = rest.partition(f"<!-- /{name} -->")
    if not closing:
        raise LookupError(f"there is no place for {name}")
    return f"{before}{opening}{content}\n{closing}{after}"


def grid(headings, rows):
    lines = [f"| {' | '.join(map(_cell, cells))} |" for cells in (headings, *rows)]
    return "\n".join([lines[0], "|---" * len(headings) + "|", *lines[1:]])


def pages():
    """Each page that has generated parts, as it should be."""
    parts = {
        name: {"options": _options(game), "cards": _cards(game)} for name, game in GAMES.items()
    }
    parts["commands"] = {"chat": _chat_commands(), "command line": _command_line()}
    scores = [(game.title, game.daily.scoring) for game in GAMES.values()]
    parts["daily"] = {"daily scores": grid(("Game", "Score"), scores)}
    parts["badges"] = {"badges": _badges()}
    parts["../README"] = {"transcript": _transcript()}
    for page, contents in parts.items():
        path = DOCS / f"{page}.md"
        text = path.read_text(encoding="utf-8")
        for name, content in contents.items():
            text = filled(text, name, content)
        yield path, text


def _transcript():
    """The start of a real game, with the lines that red would see on IRC."""
    server, lines = PaperServer(["red", "blue"], software="solanum"), []

    def show(speaker, text):
        indents = {"initial_indent": f"{speaker:<11}", "subsequent_indent": " " * 11}
        lines.extend(textwrap.wrap(text, 96, **indents))

    def hear(target, text):
        if target != "blue":
            show("(to red)" if target == "red" else "<flamewar>", text.partition(" | A whole")[0])

    async def opening(host):
        server.listeners.append(hear)
        for who, typed in _OPENING:
            for table in host.tables.values():
                for seat in table.seats:  # as for people who have played before
                    seat.tips = ("-",) * TIPPED_PROMPTS
            show(f"<{who}>", f"!{typed}")
            server.say(who, f"!{typed}", "#games")
            await asyncio.sleep(8)

    with tempfile.TemporaryDirectory() as folder:
        run_evening(Path(folder) / "db", server, ["#games"], opening, seed=_SEED)
    return "\n".join(["```text", *lines, "```"])


def _cell(text):
    return re.sub(r"([|<])", r"\\\1", render(text, {Mark.TYPED: lambda words: f"`{words}`"}))


def _options(game):
    rows = [
        (f"`{o.name}`", o.meaning, o.allowed, o.spell(o.standard), o.spell(o.as_written))
        for o in game.options
    ]
    return grid(("Option", "Meaning", "Values", "Standard", "`as-written`"), rows)


def _cards(game):
    rows = [
        (f"`{card.key}`", card.title, card.text.removeprefix(strong(card.title)).lstrip(".: "))
        for card in game.ui.cards
    ]
    return grid(("Type", "Title", "Text"), rows)


def _badges():
    sets = {"Any game": FOR_ANY_GAME} | {game.title: game.badges for game in GAMES.values()}
    return "\n\n".join(
        f"### {title}\n\n{grid(('Badge', 'To earn it'), [(b.name, b.task) for b in badges])}"
        for title, badges in sets.items()
    )


def _chat_commands():
    def row(command):
        names = f"`{command.usage}`" + "".join(f", `{alias}`" for alias in command.aliases)
        words = " ".join(f"{a.name.upper()}: {a.help}." for a in command.arguments)
        return names, f"{command.help}.", words

    headings = ("Command", "What it does", "Its words")
    return "\n\n".join(
        f"### {group}\n\n{grid(headings, map(row, commands))}" for group, commands in GROUPS.items()
    )


def _command_line():
    def manual(name, command):
        context = click.Context(
            command, info_name=f"flamewar {name}", terminal_width=96, help_option_names=[]
        )
        return f"### flamewar {name}\n\n```text\n{command.get_help(context)}\n```"

    return "\n\n".join(manual(*entry) for entry in flamewar.commands.items())


if __name__ == "__main__":
    for path, text in pages():
        path.write_text(text, encoding="utf-8")
