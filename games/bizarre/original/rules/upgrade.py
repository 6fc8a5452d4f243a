"""Carries a stored game of an earlier version over to today's rules."""

from typing import Any

from msgspec import convert

from games.api.options import Options
from games.bizarre.original.rules.moves import pose
from games.bizarre.original.rules.state import State
from games.bizarre.rules.options import rules_of


def upgrade(stored: Any, options: Options) -> State:
    """Keep every piece, clue and card, and give the open question today's answers."""
    board = stored["board"] | {"rules": rules_of(options)}
    state = convert(stored | {"board": board}, State)
    pose(state.board, state.board.stage)
    return state
