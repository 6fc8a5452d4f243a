"""Each player's chance of winning, judged at a glance as a turn begins.

The game is a race, so what counts most is how long each player must wait for the cards that finish
an article. A search calls this on sampled states only, so it may look through the decks.
"""

import math
from typing import NamedTuple

from games.api.ai import evaluator
from games.wiki.rules.articles import is_cleared, under_review
from games.wiki.rules.cards import (
    ARTICLES,
    BLOCKING_STRIKE,
    NEEDS_APPROVAL,
    NEXT_ARTICLE,
    NEXT_RANK,
)
from games.wiki.rules.editors import exposure
from games.wiki.rules.state import Board, Holding, Pile, State

_PACE = 3  # cards seen in a turn
_NEVER = 12.0  # rounds, for a race that cannot be finished


class Features(NamedTuple):
    """What is weighed of one player. Times are in rounds, and nearness halves with each round."""

    time: float  # for the quicker way to win
    nearness: float
    solo_nearness: float
    shared_nearness: float  # on a pile where they lead their partner
    rival_shared_nearness: float  # where they trail
    side_lead: float
    missing: float  # articles that their tallest pile needs and their hand lacks
    height: float
    marked: float
    marked_near: float
    rank: float
    free_reverts: float
    upgrade_held: float
    vandals: float
    strikes_to_spare: float
    may_strike: float
    hand: float


# Fitted to games among `normal` players by `python -m tools.fit wiki`.
# fmt: off
CROWD = Features(
    time=-0.11, nearness=-0.71, solo_nearness=2.44, shared_nearness=2.59,
    rival_shared_nearness=2.87, side_lead=0.85, missing=-0.02, height=-0.02, marked=0.03,
    marked_near=-0.26, rank=0.05, free_reverts=0.2, upgrade_held=0.17, vandals=0.12,
    strikes_to_spare=0.24, may_strike=0.0, hand=0.04,
)
HEAD_TO_HEAD = Features(
    time=0.05, nearness=1.6, solo_nearness=1.55, shared_nearness=0.25, rival_shared_nearness=-0.25,
    side_lead=0.49, missing=-0.08, height=0.11, marked=-0.15, marked_near=-0.13, rank=0.34,
    free_reverts=0.18, upgrade_held=0.27, vandals=0.57, strikes_to_spare=0.77, may_strike=0.76,
    hand=0.04,
)
# fmt: on


def features(state: State, seat: int) -> Features:
    board, holding = state.board, state.holdings[seat]
    player, piles = board.players[seat], board.owned(seat)
    lead = max((p for p in piles if not p.shared), key=lambda p: p.height, default=None)
    height = lead.height if lead else 0
    solo = _wait(board, seat) + _solo_time(board, holding, seat, lead)
    leading = trailing = _NEVER
    side_lead, chief = 0.0, lead
    for pile in piles:
        if pile.shared:
            time, margin = _shared_time(state, pile), _margin(board, pile, seat)
            if time < min(solo, leading, trailing):
                side_lead, chief = margin, pile
            if margin > 0:
                leading = min(leading, time)
            else:
                trailing = min(trailing, time)
    time, marked = min(solo, leading), bool(chief and chief.mark)
    to_spare = max(0, BLOCKING_STRIKE - 1 - exposure(board, seat))
    return Features(
        time=time,
        nearness=0.5**time,
        solo_nearness=0.5**solo,
        shared_nearness=0.5**leading,
        rival_shared_nearness=0.5**trailing,
        side_lead=math.tanh(side_lead / 8),
        missing=sum(card not in holding.hand for card in NEXT_ARTICLE[height:-1]),
        height=height,
        marked=marked,
        marked_near=marked * 0.5**time,
        rank=player.rank,
        free_reverts=board.powers(seat).free_reverts,
        upgrade_held=NEXT_RANK[player.rank] in holding.hand,
        vandals=min(len(player.rogues), 2),
        strikes_to_spare=to_spare,
        may_strike=bool(to_spare or player.rogues),
        hand=len(holding.hand),
    )


evaluate = evaluator(lambda state: state.board.still_in, features, HEAD_TO_HEAD, CROWD)


def _goal(board: Board, percent: int) -> int:
    """The height at which one pile wins, or else the greatest."""
    height = len(ARTICLES)
    while board.rules.value(height - 1, percent) >= board.rules.target:
        height -= 1
    return height


def _wait(board: Board, seat: int) -> float:
    """The part of a round before this seat's turn."""
    order = board.still_in
    return (order.index(seat) - order.index(board.active)) % len(order) / len(order)


def _drawing(holding: Holding, card: str) -> float:
    """The rounds that it takes to draw this card."""
    if card in holding.hand:
        return 0
    return (holding.deck[::-1].index(card) + 1) / _PACE if card in holding.deck else _NEVER


def _delay(board: Board, seat: int, card: str, pile: Pile | None) -> float:
    """The rounds that this card may wait for approval. A winning card gets none."""
    if card not in NEEDS_APPROVAL or is_cleared(board, seat, card):
        return 0
    if pile and pile.needs == card and (review := under_review(pile, seat)):
        next_round = board.round + (board.position(seat) < board.position(board.active))
        return max(0, review.due - next_round)
    return 1 if card == "fa" else 0


def _solo_time(board: Board, holding: Holding, seat: int, lead: Pile | None) -> float:
    time = 0.0
    for card in NEXT_ARTICLE[lead.height if lead else 0 : _goal(board, 100)]:
        time = max(time, _drawing(holding, card)) + _delay(board, seat, card, lead)
    return min(_NEVER, time)


def _shared_time(state: State, pile: Pile) -> float:
    board, placer, time = state.board, pile.topped_by, -1.0
    for card in NEXT_ARTICLE[pile.height : _goal(board, pile.percent)]:
        placer = pile.partner(placer)
        wait = _wait(board, placer)
        found = _drawing(state.holdings[placer], card) + _delay(board, placer, card, pile)
        time = wait + max(found, math.floor(time - wait) + 1)
    return min(_NEVER, time)


def _margin(board: Board, pile: Pile, seat: int) -> float:
    """A seat's lead over its partner on other piles. A tie goes to whoever places the last card."""
    partner, margin = pile.partner(seat), 0
    for other in board.piles.values():
        if not other.mark:
            margin += board.worth(other) * ((seat in other.owners) - (partner in other.owners))
    places_last = (pile.topped_by == seat) == ((_goal(board, pile.percent) - pile.height) % 2 == 0)
    return margin + (0.5 if places_last else -0.5)
