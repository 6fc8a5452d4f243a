"""The levels of computer player."""

from collections.abc import Sequence
from typing import Any

from bot.computers.search import best_move
from games.api.chance import Chance
from games.api.game import AnyGame
from games.api.text import Refusal, echo, fold, listed

LEVELS = ("random", "easy", "normal", "hard")
FIXED = ("first", "last")  # for measuring: they always take that option of a person's list
DEFAULT_LEVEL = "normal"
SEARCHING = "hard"


def read_level(word: str, known: Sequence[str] = LEVELS) -> str:
    if (level := fold(word)) not in known:
        raise Refusal(f"There is no level {echo(word)}. There are {listed(known)}.")
    return level


def choose(game: AnyGame, state: Any, seat: int, level: str, chance: Chance) -> Any:
    """Choose a move from the seat's own view and options. `chance` is never the table's."""
    moves = game.engine.legal(state, seat)
    if level == "random":
        return chance.pick(moves)
    view = game.engine.view(state, seat)
    if level in FIXED:
        return _fixed(game, view, moves, 0 if level == "first" else -1)
    if level == SEARCHING:
        return best_move(game, view, seat, moves, chance)
    if level == "easy":
        moves = _noticed(game, view, moves, chance)
    return game.ai.heuristic(view, moves, chance)


def _fixed(game: AnyGame, view: Any, moves: Sequence[Any], index: int) -> Any:
    """The move that this entry of the menu stands for, with its likeliest target."""
    offers = [(game.ui.offer(view, move), move) for move in moves]
    entry = offers[index][0].steps[0].key
    alike = [(offer.appeal, move) for offer, move in offers if offer.steps[0].key == entry]
    return max(alike, key=lambda each: each[0])[1]


def _noticed(game: AnyGame, view: Any, moves: Sequence[Any], chance: Chance) -> list[Any]:
    """The moves left once some entries of the menu are overlooked. The last is always seen."""
    entries = [game.ui.offer(view, move).steps[0].key for move in moves]
    missed = {entry for entry in dict.fromkeys(entries) if chance.below(100) < game.ai.oversight}
    missed.discard(entries[-1])
    return [move for move, entry in zip(moves, entries, strict=True) if entry not in missed]
