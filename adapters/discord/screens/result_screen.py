"""How a table ended."""

from collections.abc import Sequence

from adapters.discord.screen import Action, Button, Divider, Part, Row, Screen, picture
from adapters.discord.screens import common
from bot.delivery import scenes
from bot.tables.table import Table
from games.api import scene
from games.api.text import Mark, Text, heading, marked, parts_of, small, who
from storage.records import EventRecord

_NEWS_ROOM, _SOLO_NEWS_ROOM = 260, 600


def result(table: Table, events: Sequence[EventRecord], *, brief: bool = False) -> Screen:
    verdict = table.named(next((event.text for event in events if event.kind == "result"), ""))
    if not (places := table.record.places):
        lines = [small(table.game.title), verdict or "The table is closed."]
        return Screen(lines, common.WAITING, [_what_next(table)])
    # The verdict runs the places together, and here they get a line each.
    headline, *rest = parts_of(verdict)
    story, remarks = rest[:-2], rest[-1:]
    if brief:
        return Screen([headline], common.WON, [_what_next(table)])
    played_out = table.record.status == "finished"
    last_moves = events if played_out else ()
    players = table.game.ui.layout(table.view(None)).rows
    parts: list[Part] = [
        *common.news(table, last_moves, _SOLO_NEWS_ROOM if table.solo else _NEWS_ROOM),
        Divider() if played_out else "",
        heading(headline),
        *story,
        *picture(scenes.of_result(table)),
        *(_placing(table, row) for row in sorted(players, key=lambda row: places[row.seat])),
        *remarks,
    ]
    return Screen(parts, common.WON, [_what_next(table)])


def _placing(table: Table, player: scene.Row) -> Text:
    seat, score = player.seat, player._replace(piece="").standing
    line = f"{marked(Mark.PLACE, f'{table.record.places[seat]}.')} **{who(seat)}** {score}"
    if rating := table.seats[seat].rating:
        line += f" · rated {rating[1]} ({rating[1] - rating[0]:+})"
    return table.named(line + (" (away)" if seat in table.record.away else ""))


def _what_next(table: Table) -> Row:
    if not table.state:
        return Row([Button("New game", Action("new"), "🎲")])
    if table.traits.scored:
        standings = Button("Standings", Action("daily", "top"), "📅", "good")
        return Row([standings, Button("Log", Action("log", table=table.id))])
    label = "Play a real game" if table.traits.guided else "Rematch"
    buttons = [Button(label, Action("rematch", table=table.id), "🔁", "good")]
    if table.record.places and table.rated:
        buttons.append(Button("Leaderboard", Action("leaderboard", table.game.name)))
    if table.traits.guided and table.record.places and table.record.places[0] > 1:
        buttons.append(Button("Try again", Action("tutorial", table.game.name)))
    return Row([*buttons, Button("Log", Action("log", table=table.id))])
