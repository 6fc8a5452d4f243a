"""Composes a player's prompt: their private news, their question and their numbered options."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.delivery import tips
from bot.moves.menu import Choice
from bot.tables.host import Host
from bot.tables.prompt_state import Phase
from bot.tables.table import Table
from games.api.teaching import Tip
from games.api.text import Text, typed
from games.api.ui import Step
from storage.records import Seat


class Prompt(NamedTuple):
    """For one player's eyes. Its text still has seats in it: see `Table.named`."""

    table: Table
    seat: int
    notes: list[Text]
    question: Text
    choices: list[Choice]
    held: list[Step]  # cards in hand that are not among the choices
    explained: tuple[str, ...]  # the choices that they have seen in full during this turn
    tips: Sequence[Tip]
    first: bool  # their first list ever, which should say how to answer
    code: Text  # about a guest's code, with their first hand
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

    def advice(self, *, typing: bool = True) -> list[Text]:
        lines = [f"Tip: {tip.text}" for tip in self.tips if tip.text]
        if self.first and typing:
            by_name = typed(f"play {self.choices[0].step.key}")
            lines.append(f"Answer by number or name: {typed('play 1')} or {by_name}.")
        return [*lines, self.code] if self.code else lines


def entry(step: Step) -> Text:
    return f"{step.label} {step.detail}".strip()


def code_note(host: Host, seat: Seat) -> Text:
    """Tells a guest their code. For anybody else it is empty."""
    if not (code := host.store.people.code(seat.person or 0)):
        return ""
    return f"If you come back under another nick or host, tell me {typed(f'reclaim {code}')}."


def due(host: Host, table: Table, seat: int) -> Prompt | None:
    if not table.playing or table.is_away(seat):
        return None
    state = table.prompt_state(seat)
    if state.told < 0 or state.requested or state.notes or _private_events(host, table, seat):
        fresh = compose(host, table, seat)
        if fresh.notes or fresh.choices or fresh.held or fresh.code:
            return fresh
    state.mark_told(table.record.event_count)
    if seat not in table.asked():
        return None
    if state.phase is Phase.DUE:
        return compose(host, table, seat)
    if state.shown_at == table.record.move_count:
        return None
    # Somebody else has moved since, which may have changed this player's options.
    fresh = compose(host, table, seat)
    if [choice.path for choice in fresh.choices] != state.shown:
        return fresh
    state.mark_unchanged(table.record.move_count)
    return None


def compose(host: Host, table: Table, seat: int, *, whole: bool = False) -> Prompt:
    """The player's news and options as they stand. A `whole` prompt lists every card held."""
    game, state, player = table.game, table.prompt_state(seat), table.seats[seat]
    view, ask = table.view(seat), table.asked().get(seat)
    asked_for = whole or state.requested or state.told < 0
    optional = asked_for and seat not in table.waiting()
    question, choices = table.menu(seat).listing(state.opened) if ask or optional else ("", [])
    turn, explained = state.explained
    if state.requested or turn != game.engine.turn(table.state):
        explained = ()
    new_turn = ask and ask.clock == "turn" and not explained and not question
    held = game.ui.hand(view) if table.playing and (asked_for or new_turn) else []
    listed_cards = {choice.step.key for choice in choices}
    due_tips = () if not ask else tips.due(table, seat) if state.tips is None else state.tips
    return Prompt(
        table,
        seat,
        notes=[*_private_events(host, table, seat), *state.notes],
        question=question or (game.ui.prompt(view) if choices else ""),
        choices=choices,
        held=[card for card in held if card.key not in listed_cards],
        explained=explained,
        tips=due_tips if whole or state.tips is None else (),
        first=bool(ask) and not (player.tips or state.shown or table.traits.guided),
        code=code_note(host, player) if state.told < 0 else "",
        decision=player.decision,
        cursor=table.record.event_count,
    )


def mark_sending(prompt: Prompt) -> None:
    table, state = prompt.table, prompt.table.prompt_state(prompt.seat)
    if state.tips is None:
        table.seats[prompt.seat].tips += tuple(tip.key for tip in prompt.tips)
    state.mark_told(prompt.cursor, prompt.notes, prompt.tips)
    if prompt.choices:
        cards = {card.key for card in table.game.ui.cards}
        spelt_out = [p for p, step in prompt.choices if step.key in cards and p.count("/") == 1]
        paths, turn = [c.path for c in prompt.choices], table.game.engine.turn(table.state)
        state.mark_sent(paths, table.record.move_count, turn, [*{*prompt.explained, *spelt_out}])


def resend(host: Host, table: Table, seat: int, note: Text = "") -> None:
    """The player has asked for their options, or must see them again."""
    table.prompt_state(seat).request()
    table.prompt_state(seat).add_note(note)
    host.wake(table)


def _private_events(host: Host, table: Table, seat: int) -> list[Text]:
    events = host.events(table, table.prompt_state(seat).told)
    return [event.text for event in events if event.seat == seat and event.kind != "unheard"]
