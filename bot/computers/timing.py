"""Says which moves a table makes without asking, and how long it pauses before them.

Real tables and the pace of a simulation both go by these.
"""

import math
from typing import Any

from bot.config import TablesConfig
from games.api.engine import Ask
from games.api.game import AnyGame


def is_forced(game: AnyGame, state: Any, seat: int, ask: Ask) -> bool:
    """Whether a person's only move is made for them at once."""
    return ask.skippable and len(game.engine.legal(state, seat)) == 1


def pause_before(ask: Ask, settings: TablesConfig) -> float:
    """Return the seconds to wait before an automatic step or a computer's move."""
    pause = settings.computer_seconds
    has_own_time = ask.clock == "auto" and pause and math.isfinite(settings.turn_seconds)
    return max(pause, ask.seconds) if has_own_time else pause


def needs_pause(game: AnyGame, ask: Ask, made: int) -> bool:
    """Whether such a move waits, when `made` of them have been made since the last pause."""
    return not 0 < made < game.ui.beat or (ask.clock == "auto" and ask.seconds > 0)
