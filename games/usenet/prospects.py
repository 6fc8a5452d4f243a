"""Each player's chance of winning, judged at a glance as a turn begins."""

import math

from games.usenet.heuristic import WORTH
from games.usenet.state import State


def prospects(state: State, seat: int) -> float:
    still_in = state.board.still_in
    if seat not in still_in:
        return 0
    odds = [math.exp(_standing(state, other)) for other in still_in]
    return odds[still_in.index(seat)] / sum(odds)


def _standing(state: State, seat: int) -> float:
    player = state.board.players[seat]
    sites = sum(1 + site.super - 0.3 * site.jammed for site in player.sites)
    cards = sum(WORTH[card] for card in state.hands[seat])
    return 0.3 * (min(player.cred, 30) + 2.5 * sites + 0.3 * cards - 2.5 * player.skip)
