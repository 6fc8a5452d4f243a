"""The `stop` command. What a stop costs is decided in `bot/tables/results.py`."""

import math
from collections.abc import Sequence

from bot.commands.request import Audience, Reply, Request
from bot.commands.resolve import refuse_spare_words, seat_elsewhere, table_for
from bot.tables import lobby, results
from bot.tables.host import Host
from bot.tables.table import Table
from games.api.text import Refusal, Text, call, counted, fold, listed, typed, who

_STOPPED = Reply(("Stopped.",), Audience.RECEIPT)
_NOTED = Reply(("Noted.",), Audience.RECEIPT)


def stop(host: Host, request: Request) -> Reply:
    table, words = table_for(host, request)
    if fold(words) == "undo":
        return _withdraw(host, table, _seat(host, request, table))
    refuse_spare_words(host, request, takes_table=True)
    lobby.remove_gone(host, table, request.person.address)
    if table.ended:
        return _STOPPED
    number = _seat(host, request, table)
    moderating = request.moderator and table in host.tables_in(request.place)
    if table.in_lobby and not moderating and number != table.opener:
        raise Refusal(table.named(f"Only {who(table.opener)} or a moderator can close this lobby."))
    if number is not None and table.is_in(number):
        return warn_of_daily(host, request, table) or _vote(host, table, number, moderating)
    if table.playing and not moderating:
        raise Refusal("Only this table's players, while they are in, or a moderator can stop it.")
    with host.changing(table) as change:
        change.call_off(
            "A moderator steps in." if moderating else f"{who(number or 0)} calls it off."
        )
    return _STOPPED


def warn_of_daily(host: Host, request: Request, table: Table) -> Reply | None:
    """Return a warning that giving up scores 0, if it does and none has just been given."""
    if not table.traits.scored or _is_warned(host, table, 0):
        return None
    again = "Do that again" if request.buttons else f"Say {typed(request.command)} again"
    warning = f"Giving up scores 0, and there is no second try. {again} if you mean it."
    return Reply((warning,), Audience.SECRET)


def _vote(host: Host, table: Table, number: int, moderating: bool) -> Reply:
    """Count a player's vote to stop. A moderator needs no majority, but concedes like others."""
    for seat, player in table.people() if table.rated else ():
        if player.departed and (left := table.clock(seat).awaited_until - host.time.time()) > 0:
            wait = counted(math.ceil(left / 60), "minute")
            raise Refusal(table.named(f"{who(seat)} may yet reconnect. Play on, or ask in {wait}."))
    asked_before = number in results.askers(table)
    with host.changing(table) as change:
        if table.is_away(number):
            change.welcome_back(number)
        if not asked_before:
            host.limits.warnings.end((table.id, number))
            results.ask_to_stop(table, number)
        conceders = results.conceders(table)
        if not moderating and (missing := results.votes_missing(table)):
            if asked_before:
                raise Refusal(
                    f"You have asked to stop already. {typed('leave')} gives up your seat."
                )
            change.say(_request(table, number, missing))
        elif conceders and not _is_warned(host, table, number, conceders):
            change.say(_warning(table, number, conceders))
        else:
            change.call_off(f"{who(number)} calls it off.", conceders)
    return _STOPPED if table.ended else _NOTED


def _is_warned(host: Host, table: Table, seat: int, others: Sequence[int] = ()) -> bool:
    """Whether they have just been warned. If not, they and the others count as warned from now."""
    runs = {n: host.limits.warnings.count((table.id, n), list(others)) for n in {seat, *others}}
    return runs[seat] > 1


def _request(table: Table, number: int, missing: int) -> Text:
    text = (
        f"{who(number)} wants to call it off. For that, {counted(missing, 'more player')} must say"
        f" {typed('stop')} within a round."
    )
    if table.rated and len(results.askers(table)) + missing < len(results.active(table)):
        text += f" Unless all do, those who ask concede; {typed('stop undo')} takes it back."
    return text


def _warning(table: Table, number: int, conceders: list[int]) -> Text:
    others = [call(seat) for seat in results.active(table) if seat not in conceders]
    return (
        f"{who(number)} wants to call it off. That costs nothing if {listed(others)} will say"
        f" {typed('stop')} too. Or {listed(map(who, conceders), 'or')} can say it again to end the"
        f" game now, and {'concede' if len(conceders) == 1 else 'concede together'}."
    )


def _withdraw(host: Host, table: Table, number: int | None) -> Reply:
    if number is None or number not in results.askers(table):
        raise Refusal("You have no request to stop that still stands.")
    with host.changing(table) as change:
        table.seats[number].stop_until = None
        change.say(f"{who(number)} would rather play on.")
    return _NOTED


def _seat(host: Host, request: Request, table: Table) -> int | None:
    number = table.seat_at(request.person.network, request.person.address)
    return seat_elsewhere(host, request, table) if number is None else number
