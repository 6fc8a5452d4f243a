"""Making moves, and seeing one's own hand."""

from typing import Any

from bot import phrases
from bot.change import not_played
from bot.commands.finding import seat_for, seat_in_play
from bot.host import Host
from bot.limits import MOST_MOVES_AT_ONCE
from bot.messages import Audience, Reply, Request, Suggestion
from bot.table import Table
from games.game import Standing
from games.text import Refusal, Text, echo, fold, listed, render, typed, who

MOVED = ("Done.",)  # the lines of the reply to a legal move, and to nothing else


def hand(host: Host, request: Request) -> Reply:
    table, seat, _ = seat_in_play(host, request)
    return _show_options(host, table, seat)


def pass_(host: Host, request: Request) -> Reply:
    table, seat, _ = seat_in_play(host, request)
    return _make_moves(host, table, seat, ["pass"])


def play(host: Host, request: Request) -> Reply:
    table, seat, words = seat_in_play(host, request)
    if request.decision not in (None, table.seats[seat].decision):
        return _show_options(host, table, seat, "That moment has passed.")
    moves = phrases.split(words, table.game.cards)
    if not moves:
        return _show_options(host, table, seat)
    if len(moves) > MOST_MOVES_AT_ONCE:
        raise Refusal(f"That is more than {MOST_MOVES_AT_ONCE} moves at once. Send fewer.")
    shown = table.desk(seat).shown
    if not shown and seat in table.waiting() and any(map(phrases.is_numbered, moves)):
        return _show_options(host, table, seat, "Here are your numbers. Choose again.")
    return _make_moves(host, table, seat, [phrases.pin(move, shown) for move in moves])


def choose_standing(standing: Standing[Any], host: Host, request: Request) -> Reply:
    table, seat, words = seat_for(host, request)
    if standing not in table.game.standing:
        raise Refusal(f"{table.game.title} has no {standing.name}.")
    if (value := fold(words)) not in standing.moves:
        fault = f"There is no {standing.name} {echo(words)}. " if words else ""
        raise Refusal(f"{fault}Say {typed(standing.name)} and {listed(standing.moves, 'or')}.")
    if table.playing:
        seat_in_play(host, request)
    with host.changing(table) as change:
        table.seats[seat].standing[standing.name] = value
        if table.playing:
            change.apply(seat, standing.moves[value], "person", decides=False)
    return Reply((f"Noted for this game: {standing.name} {value}.",), Audience.SECRET)


def suggest_moves(host: Host, request: Request) -> list[Suggestion]:
    """Whole moves that fit what has been typed since the last comma."""
    table, seat, words = seat_in_play(host, request)
    earlier, comma, last = words.rpartition(",")
    if phrases.is_numbered(last.strip()):
        return []
    suggestions = []
    for trail in table.menu(seat).root.trails():
        # Discord sends back the label if the player edits a suggestion, so it must read as a move.
        said = [node.step.label if node.step.key[0] == "@" else node.step.key for node in trail]
        move = render(table.named(" ".join(said)), {})
        if all(word in fold(f"{move} {trail[0].step.label}") for word in fold(last).split()):
            lead = f"{earlier}, " if comma else ""
            suggestions.append(Suggestion(lead + move, lead + trail[-1].path))
    return suggestions


def _make_moves(host: Host, table: Table, seat: int, moves: list[str]) -> Reply:
    first, *later = moves
    desk, menu, waiting = table.desk(seat), table.menu(seat), table.waiting()
    try:
        if not menu.root.children or (seat not in waiting and first == "pass"):
            raise Refusal(
                f"Not yet. {_waiting_for(table)} I will send your options when you have any."
            )
        reading = phrases.Reader(table, seat, menu).read(first, desk.opened)
    except Refusal as refusal:
        if seat in waiting and desk.shown_for[0] != desk.decision:
            return _show_options(host, table, seat, str(refusal))
        return Reply((table.named(str(refusal)),), Audience.SECRET)
    if reading.move is None:
        desk.opened = reading.path
        desk.shown_for = (-1, "")
        desk.wanted = seat not in waiting
        desk.notes += [not_played(later)] if later else []
        host.wake(table)
    else:
        with host.changing(table) as change:
            kind = waiting[seat].kind if seat in waiting else ""
            table.seats[seat].chain = [kind, *later] if later else []
            told = table.record.event_count
            change.apply(seat, reading.move, "person")
            others = [n for n in table.waiting() if n != seat and not table.seats[n].level]
            if table.record.event_count == told and waiting.keys() & others:
                change.notes.append((seat, "Noted."))
    return Reply(MOVED, Audience.RECEIPT, table, seat)


def _show_options(host: Host, table: Table, seat: int, note: Text = "") -> Reply:
    desk = table.desk(seat)
    desk.wanted = True
    if not table.game.hand(table.view(seat)) and seat not in table.waiting():
        note = f"{note} You hold no cards. {_waiting_for(table)}".strip()
    if note and note not in desk.notes:
        desk.notes.append(note)
    host.wake(table)
    return Reply((), Audience.RECEIPT, table, seat)


def _waiting_for(table: Table) -> Text:
    waiting = table.waiting()
    return f"Waiting for {listed(map(who, waiting))} to {next(iter(waiting.values())).verb}."
