"""What a table has yet to tell its channel and each of its players.

Adapters ask when their network can take more, so whatever has gone out of date by then is never
sent. Catching up after a restart is the same question with an older cursor.
"""

from collections.abc import Iterable
from typing import NamedTuple

from bot.host import Host
from bot.menu import Choice
from bot.table import Table
from games.game import Step
from games.text import Text, call, listed, typed
from storage.records import EventRecord


class Letter(NamedTuple):
    """For one player's eyes. Its text still has seats in it: see `Table.named`."""

    table: Table
    seat: int
    notes: list[Text]
    question: Text
    choices: list[Choice]
    held: list[Step]  # cards in hand that are not among the choices
    explained: frozenset[str]  # the choices that they have seen in full during this turn
    first: bool  # their first list at this table, which should say how to answer
    decision: int
    cursor: int

    def numbered(self, *, brief: bool = False) -> list[Text]:
        return [
            f"{number}) {step.key if brief and path in self.explained else entry(step)}"
            for number, (path, step) in enumerate(self.choices, 1)
        ]

    @property
    def held_heading(self) -> Text:
        mid_move = any(choice.path == "/" for choice in self.choices)
        return "Also holding:" if self.choices and not mid_move else "Your hand:"

    def tip(self) -> Text:
        key = self.choices[0].step.key
        return f"Answer by number or name: {typed('play 1')} or {typed(f'play {key}')}."


def entry(step: Step) -> Text:
    return f"{step.label} {step.detail}".strip()


def public_events(host: Host, table: Table, start: int) -> list[EventRecord]:
    if start >= table.record.event_count:
        return []
    events = host.store.tables.events(table.id, start)
    return [event for event in events if event.seat is None and event.kind != "unheard"]


def paragraphs(events: Iterable[EventRecord]) -> list[tuple[str, Text]]:
    """Kinds and texts, with each consequence run on after the line that caused it."""
    merged: list[tuple[str, Text]] = []
    for event in events:
        if event.kind == "sequel" and merged and merged[-1][0] == "plain":
            merged[-1] = "plain", f"{merged[-1][1]} {event.text}"
        else:
            merged.append(("plain" if event.kind == "sequel" else event.kind, event.text))
    return merged


def out_of_turn(table: Table) -> tuple[Text, set[tuple[int, int]]]:
    """Whom the table is waiting on for an answer, and those decisions, for `Table.announced`."""
    asked = {seat: ask for seat, ask in table.waiting().items() if ask.clock == "response"}
    if not asked or table.record.private:
        return "", set()
    verb = next(iter(asked.values())).verb
    decisions = {(seat, table.seats[seat].decision) for seat in asked}
    return f"Waiting for {listed(map(call, asked))} to {verb}.", decisions


def channel_heard(host: Host, table: Table, cursor: int) -> None:
    channel = table.record.channels[0]
    channel.cursor = max(channel.cursor, cursor)
    host.release(table)


def due_letter(host: Host, table: Table, seat: int) -> Letter | None:
    """A letter, if the player has something new to hear or to decide."""
    if not table.playing:
        return None
    desk, player = table.desk(seat), table.seats[seat]
    if player.cursor < 0 or desk.wanted or desk.notes or _private_events(host, table, seat):
        return letter(host, table, seat)
    player.cursor = table.record.event_count
    if seat not in table.waiting():
        return None
    if desk.shown_for != (player.decision, desk.opened):
        return letter(host, table, seat)
    if desk.shown_at == table.record.move_count:
        return None
    # Somebody else has moved since, which may have changed this player's options.
    fresh = letter(host, table, seat)
    desk.shown_at = table.record.move_count
    return fresh if [c.path for c in fresh.choices] != [c.path for c in desk.shown] else None


def letter(host: Host, table: Table, seat: int, *, whole: bool = False) -> Letter:
    """The player's news and options as they stand. A `whole` letter lists every card held."""
    game, desk, player = table.game, table.desk(seat), table.seats[seat]
    view, ask = table.view(seat), table.waiting().get(seat)
    asked_for = whole or desk.wanted or player.cursor < 0
    question, choices = table.menu(seat).listing(desk.opened) if ask or asked_for else ("", [])
    turn, explained = desk.seen
    if desk.wanted or turn != game.turn(table.state):
        explained = frozenset()
    new_turn = ask and ask.clock == "turn" and not explained and not question
    held = game.hand(view) if table.playing and (asked_for or new_turn) else []
    listed_cards = {choice.step.key for choice in choices}
    return Letter(
        table,
        seat,
        notes=[*_private_events(host, table, seat), *desk.notes],
        question=question or (game.prompt(view) if choices else ""),
        choices=choices,
        held=[card for card in held if card.key not in listed_cards],
        explained=explained,
        first=bool(choices) and not desk.shown,
        decision=player.decision,
        cursor=table.record.event_count,
    )


def sending(letter: Letter) -> None:
    """The letter is on its way: from now on, typed numbers refer to its list."""
    table, desk = letter.table, letter.table.desk(letter.seat)
    desk.wanted = False
    desk.notes = [note for note in desk.notes if note not in letter.notes]
    if letter.choices:
        desk.shown, desk.shown_for = letter.choices, (letter.decision, desk.opened)
        desk.shown_at = table.record.move_count
        cards = {card.key for card in table.game.cards}
        paths = {
            path for path, step in letter.choices if step.key in cards and path.count("/") == 1
        }
        desk.seen = table.game.turn(table.state), letter.explained | paths


def sent(host: Host, letter: Letter) -> None:
    seat = letter.table.seats[letter.seat]
    seat.cursor = max(seat.cursor, letter.cursor)
    if letter.decision == seat.decision:
        start_clock(host, letter.table, letter.seat)


def lost(host: Host, letter: Letter) -> None:
    """The letter did not arrive. It falls due again, and meanwhile the clock runs."""
    desk = letter.table.desk(letter.seat)
    desk.shown, desk.shown_for, desk.seen = [], (-1, ""), (-1, frozenset())
    start_clock(host, letter.table, letter.seat)


def start_clock(host: Host, table: Table, seat: int) -> None:
    """The player has their options, or cannot be reached: either way, the others must not wait."""
    if not (desk := table.desk(seat)).prompted:
        desk.prompted = True
        host.clocks.update(table)


def _private_events(host: Host, table: Table, seat: int) -> list[Text]:
    cursor = table.seats[seat].cursor
    if cursor >= table.record.event_count:
        return []
    events = host.store.tables.events(table.id, cursor)
    return [event.text for event in events if event.seat == seat and event.kind != "unheard"]
