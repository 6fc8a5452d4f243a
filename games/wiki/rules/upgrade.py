"""Makes a state of this version from one that an earlier version stored."""

from typing import Any

from msgspec import convert, to_builtins

from games.api.options import Options
from games.wiki.rules.options import MOVES, rules_of
from games.wiki.rules.state import State


def upgrade(stored: Any, options: Options) -> State:
    board = stored["board"]
    old_rules, turn = board["rules"], board["turn"]
    board["rules"] = to_builtins(rules_of(options))
    for pile in board["piles"].values():
        if len(pile["owners"]) > 1:  # it keeps its rate, so that no score changes
            pile.setdefault("percent", old_rules.get("shared", 200))
        if pile.get("mark"):
            pile["review"] = None
    if limit := old_rules.get("moves"):  # the player keeps the moves that they had left
        left = limit - turn.get("moves", 0) + turn.get("free_moves", 0)
        turn["spent"] = max(0, MOVES - left)
    return convert(stored, State)
