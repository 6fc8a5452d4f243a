"""Each player's chance of winning, judged at a glance.

Progress and clue both count for more, the further the leader has got.
"""

import math
from typing import NamedTuple

from games.api.ai import evaluator
from games.bizarre.original.rules.state import State
from games.bizarre.rules.squares import FLAMEWAR

_SQUARES_PER_TURN = 5


class Features(NamedTuple):
    progress: float
    late_progress: float  # the same, times how far the leader has got
    wealth: float
    late_wealth: float


# Fitted to games among `normal` players by `python -m tools.fit bizarre.original`.
HEAD_TO_HEAD = Features(progress=-1.32, late_progress=1.74, wealth=0.02, late_wealth=8.51)
CROWD = Features(progress=5.0, late_progress=5.73, wealth=0.78, late_wealth=3.08)


def features(state: State, seat: int) -> Features:
    board = state.board
    player, seats = board.players[seat], len(board.players)
    lateness = max(board.players[other].square for other in board.order) / FLAMEWAR
    turns_to_wait = player.lost_turns + (seat - board.active) % seats / seats
    progress = (player.square - turns_to_wait * _SQUARES_PER_TURN) / FLAMEWAR
    wealth = math.log1p(player.clue / 15)
    return Features(progress, progress * lateness, wealth, wealth * lateness)


evaluate = evaluator(lambda state: state.board.order, features, HEAD_TO_HEAD, CROWD)
