"""The `normal` computer player: it prices each move in clue, and takes the dearest."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from statistics import fmean

from games.api.chance import Chance
from games.bizarre.original.rules.dice import FACES, odds, rolls
from games.bizarre.original.rules.moves import PRICE, foes, targets
from games.bizarre.original.rules.state import Board, Move, View
from games.bizarre.original.rules.travel import RESTS, travel
from games.bizarre.rules.squares import FLAMEWAR, OLDBIE_ZONE, SIDE, SQUARES

# What things are worth, in clue.
_TURN = (0.5, 2.5, 4.0)  # by the number of rivals: in a crowd, only the quick get a try
_CARD = {"clue_card": 2.5, "flame_card": -3.8, "volcano_card": -10.0}
_WIN, _WIN_LATER = 36.0, 16.0  # for a Flamewar now, and for one that a rival may forestall
_SURE_WIN = 1000.0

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
            return 1 if left_behind(board) else -1
        case "relurk":
            return -1 if left_behind(board) else 1
        case "all":
            return 1  # each win pays for the next, so the poorest come first
        case _:
            return 0


def left_behind(board: Board) -> bool:
    """Whether most rivals have stopped lurking, so that more clue may come too late."""
    return 2 * len(foes(board)) > len(board.order)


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
    rest, found = player.square, 0.0
    if distance := board.rolled + bought:
        landing = travel(player.square, distance)
        rest, kind = RESTS[landing], SQUARES[landing].kind
        found = SQUARES[landing].value if kind == "clue" else _CARD.get(kind, 0)
        if kind == "flame_card":
            found = max(found, -clue)
    if player.square >= OLDBIE_ZONE:
        chance = war_odds(board, clue)
        if rest == FLAMEWAR and chance == 1:
            return _SURE_WIN
        found += (_WIN if rest == FLAMEWAR else _WIN_LATER) * chance
    turn = _TURN[min(len(board.order) - 2, len(_TURN) - 1)]
    return found + _best_flame(board, clue, rest) - turn * _turns_left(board.rules.dice)[rest]


@lru_cache
def _turns_left(dice: str) -> list[float]:
    """The average turns from each square to the Flamewar, with no purchases and no cards."""
    faces, turns = FACES[dice], [0.0] * len(SQUARES)
    totals = [sum(each) for each in product(faces, repeat=rolls(dice, from_zone=False))]
    for _ in range(12):  # squares lead back as well as on, so it takes some passes to converge
        for square in reversed(range(FLAMEWAR)):
            distances = totals if square % SIDE else faces
            turns[square] = 1 + fmean(turns[RESTS[travel(square, each)]] for each in distances)
    return turns


def _best_flame(board: Board, clue: int, square: int) -> float:
    rivals = targets(board, square)
    return max([0, *(_flame_worth(board, clue, rival) for rival in rivals)])


def _flame_worth(board: Board, clue: int, rival: int) -> float:
    """The worth of a flame. What one rival loses counts for less, the more rivals there are."""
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
