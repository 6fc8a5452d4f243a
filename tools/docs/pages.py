"""`make docs`: fills each `<!-- NAME -->` ... `<!-- /NAME -->` in the docs from the code."""

import re
from operator import itemgetter

import click

from adapters.cli.main import flamewar
from bot.commands.catalogue import COMMANDS, GROUPS
from bot.tables.daily_results import scoring
from games.api.badges import FOR_ANY_GAME
from games.api.text import Mark, render
from games.registry import DAILY_ROTATIONS, GAMES
from tests.support.paths import ROOT
from tools.docs.examples import EXAMPLES, FIRST_LOOK, transcript

DOCS = ROOT / "docs"
_ART = "../adapters/pictures/art"
_PLAIN_SQUARE = "bizarre/square"  # the same picture on every row would hide the others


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
    parts = {name: dict(_game_parts(game)) for name, game in GAMES.items()}
    parts["bizarre"]["squares"] = _squares(GAMES["bizarre"])
    parts["commands"] = {"chat": _chat_commands(), "command line": _command_line()}
    dailies = {name for names in DAILY_ROTATIONS.values() for name in names}
    scores = [(game.title, scoring(game)) for name, game in GAMES.items() if name in dailies]
    parts["daily"] = {"daily scores": grid(("Game", "Score"), scores)}
    parts["badges"] = {"badges": _badges()}
    parts["../README"] = {"transcript": transcript(FIRST_LOOK)}
    for page, contents in filter(itemgetter(1), parts.items()):
        path = DOCS / f"{page}.md"
        text = path.read_text(encoding="utf-8")
        for name, content in contents.items():
            text = filled(text, name, content)
        yield path, text


def _game_parts(game):
    if game.name in EXAMPLES:
        yield "example", transcript(EXAMPLES[game.name])
    if game.options:
        yield "options", _options(game)
    if game.cards:
        yield "cards", _cards(game)


def _cell(text):
    return re.sub(
        r"(\||<(?!img |br>))", r"\\\1", render(text, {Mark.TYPED: lambda words: f"`{words}`"})
    )


def _options(game):
    rows = [
        (
            f"`{o.name}`",
            o.meaning,
            o.allowed,
            "" if o.standard is None else o.spell(o.standard),
            o.spell(o.as_written),
        )
        for o in game.options
    ]
    return grid(("Option", "Meaning", "Values", "Standard", "`as-written`"), rows)


def _cards(game):
    def row(card):
        kind = card.facts.removeprefix(f"{card.key}; ")
        name = f"**{card.title}**{_other_name(card)}<br>{kind}"
        return _art(card), name, f"{card.rules}<br>*{card.flavour}*"

    cards = [card for card in game.cards if not card.key.isdigit()]
    return grid(("", "Card", "What it does"), map(row, cards))


def _squares(game):
    rows = [
        (_art(square), square.title.removeprefix("Square "), square.rules)
        for square in game.cards
        if square.key.isdigit()
    ]
    return grid(("", "Square", "What happens"), rows)


def _art(card):
    art = card.look.art
    return "" if art == _PLAIN_SQUARE else f'<img src="{_ART}/{art}.svg" width="72" alt="">'


def _other_name(card):
    """Its key, unless that is a word of its title or a mere serial number."""
    is_news = card.key.isalpha() and card.key not in re.findall(r"\w+", card.title.lower())
    return f" (`{card.key}`)" if is_news else ""


def _badges():
    sets = {"Any game": FOR_ANY_GAME} | {game.title: game.badges for game in GAMES.values()}
    return "\n\n".join(
        f"### {title}\n\n{grid(('Badge', 'To earn it'), [(b.name, b.task) for b in badges])}"
        for title, badges in sets.items()
        if badges
    )


def _chat_commands():
    (which_table,) = COMMANDS["join"].arguments  # the page explains it once

    def row(command):
        names = f"`{command.usage}`" + "".join(f", `{alias}`" for alias in command.aliases)
        arguments = [a for a in command.arguments if a.help != which_table.help]
        words = " ".join(f"{a.name.upper()}: {a.help}." for a in arguments)
        return names, f"{command.help}.", words

    headings = ("Command", "What it does", "What to give it")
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
