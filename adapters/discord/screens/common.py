"""The pieces that a player's panel and the table's message share."""

from collections.abc import Iterable

from adapters.palette import seat_emoji
from bot.delivery.news import paragraphs, whole_paragraphs
from bot.tables.table import Table
from games.api.text import (
    Mark,
    Text,
    contents,
    listed,
    quoted,
    render,
    restyle,
    small,
    strong,
    typed,
    who,
)
from storage.records import EventRecord

TO_ACT, WAITING, TABLE, WON = "#f0b232", "#4e5058", "#5865f2", "#23a55a"
_LONGEST_BOLD = 60
_BUTTONS = {"hint": "Hint", "hand": "My hand", "stop": "Stop"}


def players(
    table: Table, label: Text, *, seat: int | None = None, brief: bool = False
) -> list[Text]:
    """The state of play in words, or if `brief` the scores alone.

    The reader's own `seat` comes last, except in a race, where the order matters.
    """
    layout = table.game.ui.layout(table.view(None))
    lines = [small(" · ".join(filter(None, [label, layout.heading])))]
    above = None
    for row in sorted(layout.rows, key=lambda row: row.seat == seat and not layout.track):
        name = "You" if row.seat == seat else row.name
        piece, turn = row.piece and f"({row.piece}) ", " ◀" * (row.active and row.seat != seat)
        if table.round_decision and not row.out:
            turn = " ⏳" if row.seat in table.waiting() else " ✅"
        lines.append(f"{seat_emoji(row.seat)} **{name}** {piece}{row.standing}{turn}")
        if row.facts and not brief:
            facts = " · ".join(fact.text for fact in row.facts)
            lines.append(small("the same" if layout.track and facts == above else facts))
            above = facts
    return list(map(table.named, lines))


def news(
    table: Table, events: Iterable[EventRecord], room: int, seat: int | None = None
) -> list[Text]:
    """The latest news that fits in about `room` characters, and all that is for this seat alone.

    Jokes give way first. The last line, and any that name the reader, are in larger type.
    """
    told = [event for event in events if event.kind not in ("turn", "recap", "result")]
    public = whole_paragraphs(event for event in told if event.seat is None)
    lines = [text for _, text in paragraphs(public)]
    if sum(len(render(table.named(line), {})) for line in lines) > room:
        bare = paragraphs(event for event in public if event.kind != "aside")
        lines[:-1] = [text for _, text in bare][:-1]
    latest: list[Text] = []
    for line in reversed(lines):
        room -= len(render(table.named(line), {}))
        if room < 0 and latest:
            break
        named = contents(line, Mark.SEAT)
        stands_out = not latest or str(seat) in named[1:] or (table.solo and not named)
        if named and line.startswith(who(int(named[0]))):
            line = f"{seat_emoji(int(named[0]))} {line}"
        latest.insert(0, line if stands_out else small(line))
    private = [event.text for event in told if event.seat is not None]
    return [restyle(table.named(line), {Mark.TYPED: _as_button}) for line in (*latest, *private)]


def _as_button(command: str) -> Text:
    return strong(_BUTTONS[command]) if command in _BUTTONS else typed(command)


def asking(question: Text) -> Text:
    """The question in bold, unless it is long."""
    return f"**{question}**" if len(render(question, {})) <= _LONGEST_BOLD else question


def countdown(deadline: int) -> Text:
    return f" ⏳ <t:{deadline}:R>" if deadline else ""


def is_stopping(table: Table) -> bool:
    """Whether somebody has asked to stop the game."""
    return any(seat.stop_until is not None for seat in table.seats)


def is_news(notice: Text) -> bool:
    """Whether a notice is worth showing. One that names a command is for networks that type."""
    return not contents(notice, Mark.TYPED)


def waiting_for(table: Table) -> Text:
    waiting = {seat: ask for seat, ask in table.waiting().items() if ask.clock != "auto"}
    if not waiting:
        return ""
    verb = next(iter(waiting.values())).verb
    return table.named(f"Waiting for {listed(map(who, waiting))} to {verb}.")


def where(table: Table, network: str) -> Text:
    """The table's game, and what tells it from a player's other tables."""
    keys = [feed.channel.key for feed in table.feeds(network) if not feed.private]
    names = [f"<#{key}>" for key in keys[:1]]
    if table.slow or not (keys or table.solo):
        names.append(quoted(table.name_on("")))
    return " · ".join([title(table), *names])


def title(table: Table) -> Text:
    """The game's short title."""
    return table.game.ui.layout(table.view(None)).title
