"""Composes a player's prompt: their private news, their question and their numbered options."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.delivery import tips
from bot.moves.menu import Choice
from bot.tables.host import Host
from bot.tables.prompt_state import Phase
from bot.tables.table import Table
from games.api.teaching import Tip
from games.api.text import Text, typed, with_notes
from games.api.ui import Question, Step
from storage.records import Seat


class Prompt(NamedTuple):
    """One player's private news and options. Its text still has seats in it: see `Table.named`."""

    table: Table
    seat: int
    notes: list[Text]
    question: Question
    choices: list[Choice]
    held: list[Step]  # cards in hand that are not among the choices
    tips: Sequence[Tip]
    first: bool  # their first list ever, which should say how to answer
    dealing: bool  # it brings their first hand of this game
    code: Text  # about a guest's code, with their first hand
    decision: int
    cursor: int

    def numbered(self) -> list[Text]:
        return [f"{number}) {entry(each.step)}" for number, each in enumerate(self.choices, 1)]

    @property
    def whole_question(self) -> Text:
        """The question for a network that does not show the table beside it."""
        return f"{self.bare_question} {self.question.extra}".strip()

    @property
    def bare_question(self) -> Text:
        """The same, without what can be left out."""
        return self.question.with_facts or self.question.text

    @property
    def held_heading(self) -> Text:
        mid_move = any(choice.path == "/" for choice in self.choices)
        return "Also holding:" if self.choices and not mid_move else "Your hand:"

    def advice(self, *, typing: bool = True) -> list[Text]:
        lines = [f"Tip: {tip.text}" for tip in self.tips if tip.text]
        if self.first and typing:
            by_name = typed(f"play {self.choices[0].step.key}")
            lines.append(f"Answer {typed('play 1')} or {by_name}.")
        return [*lines, self.code] if self.code else lines


def entry(step: Step) -> Text:
    """A step in full, as plain text."""
    return f"{step.label} {detail(step)}".strip()


def detail(step: Step) -> Text:
    """What follows a step's label: its cost, its effect, the copies held and any obstacle."""
    copies = f"{step.copies} held" if step.copies > 1 else ""
    if step.cost is None:
        return with_notes("", step.effect, copies, step.obstacle).strip()
    return with_notes(f"[{step.cost}] {step.effect}".strip(), copies, step.obstacle)


def code_note(host: Host, seat: Seat) -> Text:
    """Tells a guest their code. For anybody else it is empty."""
    if not (code := host.store.people.code(seat.person or 0)):
        return ""
    return f"If you come back under another nick or host, tell me {typed(f'reclaim {code}')}."


def due(host: Host, table: Table, seat: int, *, direct: bool = False) -> Prompt | None:
    if not table.playing or table.is_away(seat):
        return None
    state = table.prompt_state(seat)
    if state.told < 0 or state.requested or state.notes or _private_events(host, table, seat):
        fresh = compose(host, table, seat, direct=direct)
        if fresh.notes or fresh.choices or fresh.held or fresh.code:
            return fresh
    state.mark_told(table.record.event_count)
    if seat not in table.asked():
        return None
    if state.phase is Phase.DUE:
        return compose(host, table, seat, direct=direct)
    if state.shown_at == table.record.move_count:
        return None
    # Somebody else has moved since, which may have changed this player's options.
    fresh = compose(host, table, seat, direct=direct)
    if [choice.path for choice in fresh.choices] != state.shown:
        return fresh
    state.mark_unchanged(table.record.move_count)
    return None


def compose(
    host: Host, table: Table, seat: int, *, whole: bool = False, direct: bool = False
) -> Prompt:
    """The player's news and options as they stand. A `whole` prompt lists every card held.

    In a `direct` one, a number is a whole move wherever the game can say which is likeliest.
    """
    game, state, player = table.game, table.prompt_state(seat), table.seats[seat]
    view, ask = table.view(seat), table.asked().get(seat)
    asked_for = whole or state.requested or state.told < 0
    optional = asked_for and seat not in table.waiting()
    question, choices = table.menu(seat).listing(state.opened) if ask or optional else ("", [])
    begun = not state.requested and state.shown_in == game.engine.turn(table.state)
    new_turn = ask and ask.clock == "turn" and not begun and not question
    if direct:
        choices = list(map(table.menu(seat).shortcut, choices))
    held = game.ui.hand(view) if table.playing and (asked_for or new_turn) else []
    listed_cards = {choice.step.key for choice in choices}
    due_tips = () if not ask else tips.due(table, seat) if state.tips is None else state.tips
    return Prompt(
        table,
        seat,
        notes=[*_private_events(host, table, seat), *state.notes],
        question=game.ui.question(view) if choices and not question else Question(question),
        choices=choices,
        held=[card for card in held if card.key not in listed_cards],
        tips=due_tips if whole or state.tips is None else (),
        first=bool(ask) and not (player.tips or state.shown or table.traits.guided),
        dealing=state.told < 0,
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
        paths, turn = [c.path for c in prompt.choices], table.game.engine.turn(table.state)
        state.mark_sent(paths, table.record.move_count, turn)


def resend(host: Host, table: Table, seat: int, note: Text = "") -> None:
    """Have a player's options sent again, with a note if one is given."""
    table.prompt_state(seat).request()
    table.prompt_state(seat).add_note(note)
    host.wake(table)


def _private_events(host: Host, table: Table, seat: int) -> list[Text]:
    events = host.events(table, table.prompt_state(seat).told)
    return [event.text for event in events if event.seat == seat and event.kind != "unheard"]
