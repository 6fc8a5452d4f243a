"""A player's panel. What a decision needs most is lowest, where a phone shows it first."""

from collections.abc import Sequence
from typing import NamedTuple

from adapters.discord import NETWORK
from adapters.discord.screen import (
    Action,
    Button,
    Divider,
    Part,
    Row,
    Screen,
    Select,
    picture,
    rows,
)
from adapters.discord.screens import common, moves
from adapters.discord.screens.table_screen import loadout_buttons
from bot.delivery import scenes
from bot.delivery.prompts import Prompt, entry
from bot.tables.daily_results import HINT_COST
from bot.tables.table import Table
from games.api.loadout import Pick
from games.api.text import Text, heading, small, with_notes
from storage.records import EventRecord

# These open in the panel, in the place of the table. None is a command.
CARDS, MORE, LEAVING = PAGES = "cards", "more", "leaving"
_NEWS_ROOM = 800


class Extras(NamedTuple):
    """What a panel shows beside the prompt."""

    events: Sequence[EventRecord]  # since the player last moved
    notes: Sequence[Text]
    page: str  # the button that has opened something in the place of the table,
    page_lines: Sequence[Text]  # and what that was
    deadline: int  # in Unix time, if there is one
    pictured: bool
    in_channel: bool


def lobby(table: Table, notes: Sequence[Text]) -> Screen:

    buttons = [
        Button("Start", Action("start", table=table.id), "▶️", "good"),
        *loadout_buttons(table),
        Button("Leave", Action("leave", table=table.id)),
    ]
    lines = ["You have a seat. After the deal, you play here.", *notes]
    return Screen(lines, common.WAITING, [Row(buttons)])


def game(prompt: Prompt, extras: Extras) -> Screen:
    table, seat = prompt.table, prompt.seat
    notes = list(map(table.named, extras.notes))
    decision = [_headline(prompt, extras.deadline), *moves.controls(table, seat, prompt.choices)]
    tools = Row(_tools(table, seat, extras.page))
    colour = common.TO_ACT if seat in table.asked() else common.WAITING
    if extras.page == MORE:
        return Screen([*_more(table, seat), *notes], colour, [tools])
    if extras.page == LEAVING:
        cost = "Leaving puts you in last place" + (", and costs rating." if table.rated else ".")
        leave = Button("Leave the game", Action("leave", table=table.id), "🚪", "bad")
        return Screen([cost], colour, [Row([_back(table), leave])])
    if extras.page:
        lines = _cards(table, seat) if extras.page == CARDS else extras.page_lines
        return Screen([*lines, *notes], colour, [*decision, tools])
    scene = scenes.of_table(table) if table.game.ui.open_table else scenes.of_hand(table, seat)
    tips = [f"💡 {tip.text}" for tip in prompt.tips if tip.text]
    below = [*picture(scene), *tips, *notes, *decision, _held(prompt, extras.pictured), tools]
    return Screen(_table(table, seat, extras), colour, below)


def notice(table: Table, seat: int) -> Text:
    """What a phone's notification says of a new panel."""
    if ask := table.asked().get(seat):
        news = f"the table is waiting for you to {ask.verb}"
    else:
        news = "the game is over" if table.ended else "the game is under way"
    return f"{common.where(table, NETWORK)}: {news}."


def moved_away(table: Table) -> Screen:
    there = "in the server" if table.solo else "there"
    return Screen([small(f"{common.where(table, NETWORK)}: you are playing this one {there}.")])


def _table(table: Table, seat: int, extras: Extras) -> list[Part]:
    where = "" if extras.in_channel else common.where(table, NETWORK)
    news = common.news(table, extras.events, _NEWS_ROOM, seat)
    return [*news, Divider() if news else "", *common.players(table, where, seat=seat)]


def _more(table: Table, seat: int) -> list[Part]:
    rules = table.game.ui.summary(table.options)
    parts: list[Part] = [heading(table.game.title), *rules, Divider()]
    for each in table.game.engine.preferences:
        chosen = table.seats[seat].preferences.get(each.name)
        picks = [Pick(f"{each.name}: {v}", v, chosen=v == chosen) for v in each.values]
        parts += [
            small(each.help),
            Select(f"Change {each.name}", Action(each.name, table=table.id), picks),
        ]
    exits = [Button("Stop the game", Action("stop", table=table.id), "🛑")]
    if not table.solo:
        exits.append(Button("Leave", Action(LEAVING, table=table.id), "🚪"))
    return [*parts, *rows(exits if table.is_in(seat) else [])]


def _cards(table: Table, seat: int) -> list[Text]:
    ui = table.game.ui
    by_key = {card.key: card for card in (*ui.cards(table.options), *table.house_cards())}
    held = [by_key[step.key] for step in ui.hand(table.view(seat))]
    lines = [line for c in held for line in (f"**{c.title}** {c.rules}", small(c.flavour))]
    return lines or ["You hold no cards."]


def _headline(prompt: Prompt, deadline: int) -> Text:
    table, seat = prompt.table, prompt.seat
    if not table.is_in(seat):
        return "**You are out.**"
    if not prompt.choices:
        return common.waiting_for(table)
    return table.named(common.asking(prompt.question.text)) + common.countdown(deadline)


def _held(prompt: Prompt, pictured: bool) -> Text:
    """List the cards that are not options: by name alone, if a picture says what they do."""
    cards = [with_notes(c.label, c.obstacle) if pictured else entry(c) for c in prompt.held]
    return prompt.table.named(small(f"{prompt.held_heading} {' · '.join(cards)}")) if cards else ""


def _tools(table: Table, seat: int, page: str) -> list[Button]:
    hint = f"Hint (-{HINT_COST})" if table.traits.scored else "Hint"
    tools = [(hint, "hint")] if seat in table.asked() else []
    if table.is_in(seat) and table.game.ui.hand(table.view(seat)):
        tools.append(("Cards", CARDS))
    tools += [("Log", "log"), ("More", MORE)]
    if table.is_in(seat) and table.seats[seat].stop_until is None and common.is_stopping(table):
        tools.append(("Stop", "stop"))
    return [
        _back(table) if to == page else Button(label, Action(to, table=table.id))
        for label, to in tools
    ]


def _back(table: Table) -> Button:
    return Button("Back", Action("hand", table=table.id), tone="special")
