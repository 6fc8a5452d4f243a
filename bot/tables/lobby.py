"""A table before the deal: who keeps their place, and when it deals or closes."""

from collections.abc import Sequence

from bot.tables import seats
from bot.tables.host import Host
from bot.tables.table import Table
from games.api.text import Text, listed, quoted, who


def announce(host: Host, table: Table, text: Text) -> None:
    longer = not table.slow and len(table.seats) > table.game.engine.fewest(table.options)
    note = f" That is {table.length}." if longer else ""
    host.tell(table, f"{text} {seats.roll_call(table)}{note}")


def remove(host: Host, table: Table, numbers: Sequence[int], why: Text) -> None:
    """Take seats out of a lobby. It passes on to the next person, and closes with the last."""
    with host.changing(table) as change:
        if all(number in numbers or seat.invited for number, seat in table.people()):
            change.end("abandoned", f"{why}, and the table closes.")
            return
        why = table.named(why)
        table.record.seats = [seat for n, seat in enumerate(table.seats) if n not in numbers]
    announce(host, table, f"{why}.")


def remove_gone(host: Host, table: Table, asker: str = "") -> None:
    """Unseat whoever has gone, except at a slow table, where people come and go."""
    if not table.in_lobby or table.slow:
        return
    gone = [n for n, seat in table.people() if seat.address != asker and host.is_gone(table, seat)]
    if gone:
        have = "has" if len(gone) == 1 else "have"
        remove(host, table, gone, f"{listed(map(who, gone))} {have} gone")


def is_agreed(table: Table) -> bool:
    """Whether everyone who was called to a rematch has accepted or declined."""
    return table.in_lobby and not any(seat.invited for seat in table.seats)


def deal(host: Host, table: Table) -> None:
    """Deal a lobby, without those who were invited and have not accepted."""
    absent = [quoted(seat.name) for seat in table.seats if seat.invited]
    with host.changing(table) as change:
        table.record.seats = [seat for seat in table.seats if not seat.invited]
        seats.deal(host, change)
    for feed in table.feeds():
        if absent:
            feed.tell(f"Going ahead without {listed(absent)}.")
        if feed.channel.role == "quiet":
            feed.tell("Dealt. This channel is quiet, so the game goes on in private.")
