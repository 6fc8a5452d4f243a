"""The `options` command, which changes a table before its deal."""

from bot.commands import opening
from bot.commands.request import Audience, Reply, Request, Suggestion
from bot.commands.resolve import own_lobby, table_for
from bot.tables import seats
from bot.tables.host import Host
from games.api.options import only, resolve
from games.api.text import Refusal, typed, who


def change(host: Host, request: Request) -> Reply:
    table, number, words = own_lobby(host, request)
    game, record = table.game, table.record
    if not words:
        raise Refusal(f"Say which, as in {typed('options as-written pace=slow level=hard')}.")
    if number != table.opener and not request.moderator:
        raise Refusal(table.named(f"This is {who(table.opener)}'s table, so they set its options."))
    known = [*game.options, *opening.lobby_options(record.kind, table.level)]
    options = resolve(known, words, table.options)
    with host.changing(table):
        record.options = only(game.options, options)
        if options["level"] != table.level:
            record.level = str(options["level"])
            for seat in table.seats:
                seat.level = seat.level and record.level
        if options["pace"] != record.kind:
            record.kind = "slow" if options["pace"] == "slow" else "quick"
            opening.check_channel(host, table, request.place)
            for _, seat in table.people():
                seat.preferences = seats.first_preferences(table)
    host.tell(table, f"{who(number)} makes it {opening.about(host, table)}.")
    return Reply((), Audience.TABLE, table)


def suggest(host: Host, request: Request) -> list[Suggestion]:
    table, words = table_for(host, request)
    return opening.complete_options(table.game, words)
