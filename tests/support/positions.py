"""Tables in the middle of a game, for drawing."""

from functools import partial

from bot.computers import levels
from bot.computers.playout import play_out
from bot.tables.table import Table
from games.api.chance import QuickChance
from games.api.loadout import Entrant, Setup
from games.api.options import resolve
from games.registry import GAMES
from storage.records import Seat, TableRecord

AWKWARD_NAMES = (
    "W" * 32,
    "山田太郎と愉快な仲間たちの大冒険",
    "Дмитрий Александрович",
    "محمد عبد الله",
    "🔥 xX_flame_Xx 👨\u200d👩\u200d👧 ❤\ufe0f",
    "김철수",
    "Z\u0351\u036ba\u0344\u036bl\u0360g\u0322o",
    "𝓠𝓾𝓮𝓮𝓷 𝓑𝓮𝓮",  # noqa: RUF001
    "प्रिया शर्मा",
    "al",
    "O'Brien",
    "12345",
)


def positions(name, names, seed=1, words=""):
    """One table, at the deal and after every move of a game between computers."""
    options, chance = resolve(GAMES[name].options, words), QuickChance(seed)
    game = GAMES[name].under(options)
    record = TableRecord(
        game=name,
        kind="quick",
        options=options,
        rules_version=game.engine.version,
        seed=b"",
        opened_at=0,
    )
    record.seats, record.status = [Seat(player) for player in names], "playing"
    table = Table(record)
    state, _ = game.engine.deal(Setup([Entrant() for _ in names], options), chance)
    table.state = state
    yield table
    choose = partial(levels.choose, game, state, level="normal", chance=chance)
    for _ in play_out(game, state, chance, choose):
        yield table
