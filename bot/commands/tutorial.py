"""The `tutorial` command. Each game scripts its own, and `bot/tables/kinds.py` says how it runs."""

from bot.addresses import Place
from bot.commands.opening import open_table, shuffling
from bot.commands.request import Reply, Request
from bot.delivery import prompts
from bot.tables import seats
from bot.tables.host import Host
from games.api.options import resolve
from games.api.text import strong, typed
from games.registry import DEFAULT_GAME, game_named


def tutorial(host: Host, request: Request) -> Reply:
    game = game_named(request.words) if request.words else DEFAULT_GAME
    lesson, person = game.ui.teaching.tutorial, request.person
    in_private = request._replace(place=Place(person.network, person.address, "#tutorial"))
    table = host.table_in(in_private.place)
    if table and table.traits.guided and table.game.name != game.name:
        with host.changing(table) as change:
            change.end("abandoned", "That lesson is over.")
    if table and table.traits.guided and table.playing:
        prompts.resend(host, table, 0, "You were in the middle of this one.")
    else:
        options = resolve(game.options, lesson.options)
        with open_table(host, in_private, game, "tutorial", options, lesson.seed) as change:
            change.say(f"{strong(game.title)}: a first game. {lesson.opening}")
            seats.deal(host, change, lesson.players, "easy")
        table = change.table
    if request.place.private or request.buttons:
        return shuffling(table)
    return Reply((f"Your tutorial is in our private chat. {typed('stop')} ends it there.",))
