"""Every game that the bot hosts. The first is the default."""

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


def game_named(word: str) -> AnyGame:
    names = {name: (name, game.title) for name, game in GAMES.items()}
    if len(found := match(fold(word), names)) != 1:
        raise Refusal(f"There is no game {echo(word)}. I host {listed(GAMES)}.")
    return GAMES[found[0]]
