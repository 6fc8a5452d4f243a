"""The pictures that go with a table, a hand, a card and a result, for any game."""

from bot.tables.table import Table
from games.api.game import AnyGame
from games.api.scene import Cards, Cover, Face, Finisher, Layout, Podium, Shelf, reworded
from games.api.text import who
from games.api.ui import CardEntry
from games.registry import GAMES


def of_table(table: Table) -> Layout | None:
    if table.state is None or table.game.ui.layout is None:
        return None
    return reworded(table.game.ui.layout(table.view(None)), table.named)


def of_hand(table: Table, seat: int) -> Cards | None:
    game = table.game
    held = game.ui.hand(table.view(seat)) if table.is_in(seat) else ()
    faces = [Face(step.label, game.ui.emblem(step.key), step.detail) for step in held]
    return reworded(Cards("Your hand", faces), table.named) if faces else None


def of_card(game: AnyGame, entry: CardEntry) -> Face:
    flavour = entry.flavour and f'"{entry.flavour}"'
    return Face(entry.title, game.ui.emblem(entry.key), entry.rules, entry.facts, flavour)


def of_result(table: Table) -> Podium | None:
    if not (places := table.record.places):
        return None
    finishers = [
        Finisher(seat, who(seat), places[seat], table.seats[seat].rating)
        for seat in sorted(range(len(places)), key=places.__getitem__)
    ]
    return reworded(Podium(table.game.title, finishers), table.named)


def of_games() -> Shelf:
    return Shelf(tuple(Cover(game.title, f"{game.name}/cover") for game in GAMES.values()))
