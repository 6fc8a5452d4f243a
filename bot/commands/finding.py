"""Works out which table, seat or game a command is about."""

from bot.host import Host
from bot.messages import Request
from bot.phrases import match
from bot.table import Table
from games.game import AnyGame
from games.registry import GAMES
from games.text import Refusal, echo, fold, listed, quoted, typed

NO_TABLE = f"There is no table here. {typed('new')} opens one."


def game_named(word: str) -> AnyGame:
    names = {name: (name, game.title) for name, game in GAMES.items()}
    if len(found := match(fold(word), names)) != 1:
        raise Refusal(f"There is no game {echo(word)}. I host {listed(GAMES)}.")
    return GAMES[found[0]]


def table_for(host: Host, request: Request) -> tuple[Table, str]:
    """The table, and the command's words without the `#channel` that may have picked it."""
    if request.table is not None:
        table = host.tables.get(request.table)
        if table is None or table.ended:
            raise Refusal(f"That game is over. {typed('new')} opens another.")
        return table, request.words
    if not request.place.private:
        if (table := host.table_in(request.place)) is None:
            raise Refusal(NO_TABLE)
        return table, request.words
    own = host.tables_of(request.person.network, request.person.address)
    near = [table for place in request.nearby if (table := host.table_in(place))]
    first, _, rest = request.words.partition(" ")
    for table in own + near:
        if fold(first) == fold(table.name):
            return table, rest
    return _likeliest(request, own, near), request.words


def seat_for(host: Host, request: Request) -> tuple[Table, int, str]:
    table, words = table_for(host, request)
    seat = table.seat_at(request.person.network, request.person.address)
    if seat is None:
        advice = f"{typed('join')} takes one." if table.in_lobby else "Wait for the next deal."
        raise Refusal(f"You have no seat at this table. {advice}")
    return table, seat, words


def seat_in_play(host: Host, request: Request) -> tuple[Table, int, str]:
    table, seat, words = seat_for(host, request)
    if table.in_lobby:
        raise Refusal(f"No cards yet. {typed('start')} deals.")
    if not table.is_in(seat):
        raise Refusal(f"You are out of this game. {typed('table')} shows how it is going.")
    return table, seat, words


def _likeliest(request: Request, own: list[Table], near: list[Table]) -> Table:
    seats = {t: t.seat_at(request.person.network, request.person.address) or 0 for t in own}
    lobbies = [table for table in own if table.in_lobby]
    live = [table for table in own if table.in_lobby or table.is_in(seats[table])]
    match request.command:
        case "join":
            preferred = [table for table in near if table.in_lobby and table not in own]
        case "start" | "addbot":
            preferred = lobbies
        case "play" | "pass" | "hand":
            preferred = [table for table in own if seats[table] in table.waiting()]
        case _:
            preferred = []
    tables = preferred or live or own or near
    if not tables:
        raise Refusal(f"You are at no table. {typed('new')} starts a game against computers.")
    if len(tables) > 1:
        names = listed([quoted(table.name) for table in tables], "or")
        example = typed(f"{request.command} {tables[0].name} {request.words[:20]}".strip())
        raise Refusal(f"At which table, {names}? Name it first, as in {example}.")
    return tables[0]
