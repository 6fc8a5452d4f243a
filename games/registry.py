"""Every game that the bot hosts. The first is the default."""

from datetime import date

from games import bizarre, usenet, wiki
from games.api.game import AnyGame
from games.api.names import match
from games.api.text import Refusal, echo, fold, listed

GAMES: dict[str, AnyGame] = {
    "usenet": usenet.GAME,
    "bizarre": bizarre.GAME,
    "wiki": wiki.GAME,
}
DEFAULT_GAME = next(iter(GAMES.values()))

# The games that take turns as the daily, from each date on. To add one, add a line with a date that
# is still to come: editing a line would change the days that it has already dealt.
DAILY_ROTATIONS = {
    date.min: ("usenet", "bizarre", "wiki"),
}


def daily_game(day: int) -> AnyGame:
    """Return the game of the daily on this day, which is numbered as by `date.toordinal`."""
    names = DAILY_ROTATIONS[max(since for since in DAILY_ROTATIONS if since.toordinal() <= day)]
    return GAMES[names[day % len(names)]]


def game_named(word: str) -> AnyGame:
    names = {name: (name, game.title) for name, game in GAMES.items()}
    if len(found := match(fold(word), names)) != 1:
        raise Refusal(f"There is no game {echo(word)}. I host {listed(GAMES)}.")
    return GAMES[found[0]]
