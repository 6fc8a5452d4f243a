"""The `normal` computer player: it prices each move in clue, and takes the dearest."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product

from games.api.chance import Chance
from games.bizarre.rules.dice import FACES, odds
from games.bizarre.rules.moves import PRICE, foes, rivals_on
from games.bizarre.rules.squares import FLAMEWAR, NEWBIE_ZONE, OLDBIE_ZONE, RESTS, SQUARES, travel
from games.bizarre.rules.state import Board, Move, View

# What things are worth, in clue.
_SQUARE = 0.3
_CARD = {"clue_card": 2.5, "flame_card": -3.8, "volcano_card": -8.0}
_WIN = 40.0
_SKIP = -4.0  # the clue left unread, less the time saved
_RELURK = 1.0

_DUEL_PRIZE = 7  # on average


def choose(view: View, moves: Sequence[Move], chance: Chance) -> Move:
    return max(moves, key=lambda move: worth(view.board, move))


def worth(board: Board, move: Move) -> float:
    """What a move is worth to the active player, beside the others on offer."""
    player = board.players[board.active]
    match move.verb:
        case "flame":
            return _flame_worth(board, player.clue, move.target)
        case "buy":
            return _landing_worth(board, move.squares) - move.squares * PRICE
        case "skip":
            return _SKIP + _best_flame(board, player.clue, NEWBIE_ZONE)
        case "relurk":
            return _RELURK
        case "all":
            return 1  # each win pays for the next, so the poorest come first
        case _:
            return 0


def war_odds(board: Board, clue: int) -> float:
    """Roughly the active player's chance of winning the Flamewar, if they begin with this clue."""
    chance = 1.0
    for foe in board.poorest_first(foes(board)):
        chance *= odds(board.rules.dice, clue - board.players[foe].clue)
        clue += _DUEL_PRIZE
    return chance


def _landing_worth(board: Board, bought: int) -> float:
    player = board.players[board.active]
    clue = player.clue - bought * PRICE
    if not board.rolled + bought:
        return player.square * _SQUARE + _best_flame(board, clue, player.square)
    landing = travel(player.square, board.rolled + bought)
    if landing == FLAMEWAR:
        return OLDBIE_ZONE * _SQUARE + _WIN * war_odds(board, clue)
    kind, value, _ = SQUARES[landing]
    found = value if kind == "clue" else _CARD.get(kind, 0)
    return RESTS[landing] * _SQUARE + found + _best_flame(board, clue, RESTS[landing])


def _best_flame(board: Board, clue: int, square: int) -> float:
    rivals = rivals_on(board, square) if square >= NEWBIE_ZONE else []
    return max([0, *(_flame_worth(board, clue, rival) for rival in rivals)])


def _flame_worth(board: Board, clue: int, rival: int) -> float:
    """What one rival loses counts for less, the more rivals there are."""
    ours, theirs = expected_gains(board.rules.dice, clue, board.players[rival].clue)
    return ours - theirs / (len(board.order) - 1)


@lru_cache(maxsize=4096)
def expected_gains(dice: str, clue: int, their_clue: int) -> tuple[float, float]:
    """The average change that a duel makes to each side's clue."""
    throws = list(product(FACES[dice], repeat=2))
    ours = theirs = 0
    for die, their_die in throws:
        prize = die + their_die
        if clue + die > their_clue + their_die:
            ours, theirs = ours + prize, theirs - min(prize, their_clue)
        elif clue + die < their_clue + their_die:
            ours, theirs = ours - min(prize, clue), theirs + prize
    return ours / len(throws), theirs / len(throws)
