"""The `tutorial` command. Each game scripts its own, and `bot/tables/kinds.py` says how it runs."""

from bot.addresses import Place
from bot.commands.opening import SHUFFLING, open_table
from bot.commands.request import Reply, Request
from bot.tables import seats
from bot.tables.host import Host
from games.api.options import resolve
from games.api.text import strong, typed
from games.registry import DEFAULT_GAME, game_named


def tutorial(host: Host, request: Request) -> Reply:
    game = game_named(request.words) if request.words else DEFAULT_GAME
    lesson, person = game.ui.teaching.tutorial, request.person
    in_private = request._replace(place=Place(person.network, person.address, "#tutorial"))
    with open_table(
        host, in_private, game, "tutorial", resolve(game.options, lesson.options), lesson.seed
    ) as change:
        change.say(f"{strong(game.title)}: a first game. {lesson.opening}")
        seats.deal(host, change, lesson.players, "easy")
    if request.place.private:
        return SHUFFLING
    return Reply((f"Your tutorial is in our private chat. {typed('stop')} ends it there.",))
