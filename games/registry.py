"""Every game that the bot hosts. The first is the default."""

from games import usenet
from games.game import AnyGame

GAMES: dict[str, AnyGame] = {
    "usenet": usenet.GAME,
}
