"""Notes that a network has seen a player leave in mid-game, or come back.

`clocks.py` gives them their grace, and then has a computer stand in.
"""

from bot.tables.host import Host
from bot.tables.table import Table


def note_departure(host: Host, table: Table, number: int) -> None:
    """Mark a player as departed, unless the game is slow, or they are away or out already."""
    seat = table.seats[number]
    if table.slow or table.is_away(number) or not table.is_in(number):
        return
    if not seat.departed and host.is_gone(table, seat):
        with host.changing(table):
            seat.departed = True


def note_return(host: Host, table: Table, number: int) -> None:
    if not table.seats[number].departed:
        return
    stood_in_for = table.is_away(number) and table.is_in(number)
    with host.changing(table) as change:
        table.seats[number].departed = False
        if stood_in_for:
            change.welcome_back(number)
    if stood_in_for:
        table.prompt_state(number).request(afresh=True)
