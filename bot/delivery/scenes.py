"""The scenes of a table, a hand, a card and a result, for any game, with names filled in."""

from bot.tables.table import Table
from games.api.scene import Cards, Cover, Face, Finisher, Layout, Podium, Shelf, Tag, reworded
from games.api.text import who
from games.api.ui import CardEntry
from games.registry import GAMES


def of_table(table: Table) -> Layout | None:
    if table.state is None:
        return None
    return reworded(table.game.ui.layout(table.view(None)), table.named)


def of_hand(table: Table, seat: int) -> Cards | None:
    if not table.is_in(seat):
        return None
    ui, view = table.game.ui, table.view(seat)
    if ui.hand_scene:
        moves = table.game.engine.legal(table.state, seat) if seat in table.asked() else None
        hand = ui.hand_scene(view, moves)
    else:
        hand = Cards(
            "Your hand", [Face(card.label, Tag("*"), card.effect) for card in ui.hand(view)]
        )
    return reworded(hand, table.named) if hand.faces or hand.ladders else None


def of_card(entry: CardEntry) -> Face:
    flavour = entry.flavour and f'"{entry.flavour}"'
    return Face(entry.title, entry.emblem, entry.rules, entry.facts, flavour, entry.look)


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
