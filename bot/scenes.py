"""The pictures that go with a table, a hand and a card, for any game."""

from bot.table import Table
from games.game import AnyGame, CardEntry
from games.scene import Cards, Face, Layout, reworded
from games.text import strong


def of_table(table: Table) -> Layout | None:
    if table.state is None or table.game.layout is None:
        return None
    return reworded(table.game.layout(table.view(None)), table.named)


def of_hand(table: Table, seat: int) -> Cards | None:
    game = table.game
    held = game.hand(table.view(seat)) if table.is_in(seat) else ()
    faces = [Face(step.label, game.emblem(step.key), step.detail) for step in held]
    return reworded(Cards("Your hand", faces), table.named) if faces else None


def of_card(game: AnyGame, entry: CardEntry) -> Face:
    """An entry reads `TITLE (facts). Rules. "Flavour"`, or else is shown as it is."""
    text, facts = entry.text.removeprefix(strong(entry.title)).lstrip(". "), ""
    if text.startswith("("):
        facts, _, text = text[1:].partition("). ")
    rules, quote, flavour = text.partition(' "') if text.endswith('"') else (text, "", "")
    return Face(entry.title, game.emblem(entry.key), rules, facts, (quote + flavour).strip())
