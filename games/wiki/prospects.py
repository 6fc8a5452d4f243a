"""Each player's chance of winning, judged at a glance as a turn begins.

The game is a race, so what counts most is how deep each player must dig for the cards that finish
an article. A search calls this on imagined states only, so it may look through the decks.
"""

import math
from operator import mul
from typing import NamedTuple

from games.wiki.articles import is_cleared, under_review
from games.wiki.cards import ARTICLES, BLOCKING_STRIKE, NEEDS_APPROVAL, NEXT_ARTICLE, NEXT_RANK
from games.wiki.editors import exposure
from games.wiki.state import Board, Holding, Pile, State
from games.wiki.turns import LOOKAHEAD

_PACE = 4  # cards seen in a turn
_NEVER = 12.0  # rounds, for a race that cannot be finished
_SHARED_GOAL = len(ARTICLES) - 1  # doubled points win one card sooner


class Assets(NamedTuple):
    """Times are in rounds. Nearness is 1 for a win now, and halves with each round to go."""

    time: float  # for the quicker way to win
    nearness: float
    solo_time: float
    solo_nearness: float
    shared_nearness: float  # on a pile where they lead their partner
    rival_shared_nearness: float  # where they trail
    side_lead: float
    missing: float  # articles that their tallest pile needs and their hand lacks
    height: float
    wait: float
    marked: float
    marked_near: float
    fa_reviewed: float
    ga_cleared: float
    rank: float
    multitasks: float
    upgrade_held: float
    vandals: float
    strikes_to_spare: float
    may_strike: float
    hand: float


# Fitted to games among `normal` players by `python -m tests.wiki.fit`.
HEAD_TO_HEAD = Assets(
    time=-0.29,
    nearness=1.07,
    solo_time=-0.05,
    solo_nearness=1.64,
    shared_nearness=-0.66,
    rival_shared_nearness=0.66,
    side_lead=-0.25,
    missing=0.01,
    height=0.15,
    wait=0.2,
    marked=-0.53,
    marked_near=1.66,
    fa_reviewed=0.62,
    ga_cleared=-0.07,
    rank=0.4,
    multitasks=0.05,
    upgrade_held=0.24,
    vandals=0.04,
    strikes_to_spare=0.31,
    may_strike=0.64,
    hand=0.03,
)
CROWD = Assets(
    time=-0.19,
    nearness=2.15,
    solo_time=0.08,
    solo_nearness=2.36,
    shared_nearness=1.75,
    rival_shared_nearness=4.14,
    side_lead=-0.04,
    missing=-0.02,
    height=0.07,
    wait=-0.17,
    marked=-0.07,
    marked_near=0.33,
    fa_reviewed=0.32,
    ga_cleared=0.12,
    rank=0.1,
    multitasks=0.19,
    upgrade_held=0.07,
    vandals=0.03,
    strikes_to_spare=0.07,
    may_strike=0.37,
    hand=0.05,
)


def prospects(state: State, seat: int) -> float:
    still_in = state.board.still_in
    if seat not in still_in:
        return 0
    weights = HEAD_TO_HEAD if len(still_in) == 2 else CROWD
    odds = [math.exp(sum(map(mul, weights, assets(state, other)))) for other in still_in]
    return odds[still_in.index(seat)] / sum(odds)


def assets(state: State, seat: int) -> Assets:
    board, holding = state.board, state.holdings[seat]
    player, piles = board.players[seat], board.owned(seat)
    wait = _wait(board, seat)
    lead = max((p for p in piles if not p.combined), key=lambda p: p.height, default=None)
    height = lead.height if lead else 0
    solo = wait + _solo_time(board, holding, seat, lead)
    leading = trailing = _NEVER
    side_lead, chief = 0.0, lead
    for pile in piles:
        if pile.combined:
            time, margin = _shared_time(state, pile), _margin(board, pile, seat)
            if time < min(solo, leading, trailing):
                side_lead, chief = margin, pile
            if margin > 0:
                leading = min(leading, time)
            else:
                trailing = min(trailing, time)
    time, marked = min(solo, leading), bool(chief and chief.mark)
    to_spare = max(0, BLOCKING_STRIKE - 1 - exposure(board, seat))
    return Assets(
        time=time,
        nearness=0.5**time,
        solo_time=solo,
        solo_nearness=0.5**solo,
        shared_nearness=0.5**leading,
        rival_shared_nearness=0.5**trailing,
        side_lead=math.tanh(side_lead / 8),
        missing=sum(card not in holding.hand for card in NEXT_ARTICLE[height:-1]),
        height=height,
        wait=wait,
        marked=marked,
        marked_near=marked * 0.5**time,
        fa_reviewed=bool(lead and lead.needs == "fa" and under_review(lead, seat)),
        ga_cleared=is_cleared(board, seat, "ga"),
        rank=player.rank,
        multitasks=board.powers(seat).multitasks,
        upgrade_held=NEXT_RANK[player.rank] in holding.hand,
        vandals=min(len(player.rogues), 2),
        strikes_to_spare=to_spare,
        may_strike=bool(to_spare or player.rogues),
        hand=len(holding.hand),
    )


def _wait(board: Board, seat: int) -> float:
    """The part of a round before this seat's turn."""
    order = board.still_in
    return (order.index(seat) - order.index(board.active)) % len(order) / len(order)


def _depth(holding: Holding, card: str, dug: int) -> int:
    """How many cards must be drawn to hold this one, if the first `dug` go back under the deck."""
    if not dug and card in holding.hand:
        return 0
    deck = holding.deck[::-1]
    try:
        return deck.index(card, max(0, dug - _PACE // 2)) + 1
    except ValueError:
        return len(deck) + _PACE


def _delay(board: Board, seat: int, card: str, pile: Pile | None) -> float:
    """The rounds that this card may wait for approval. A winning card gets none."""
    if card not in NEEDS_APPROVAL or is_cleared(board, seat, card):
        return 0
    if pile and pile.needs == card and (review := under_review(pile, seat)):
        next_round = board.round + (board.position(seat) < board.position(board.active))
        delayed = bool(pile.mark) and next_round == review.opened + 1
        return max(0, review.due - next_round) + delayed
    return 1 if card == "fa" else 0


def _solo_time(board: Board, holding: Holding, seat: int, lead: Pile | None) -> float:
    # A redraw keeps only the next few articles, so a later one must be found after its turn comes.
    depths = [0] * LOOKAHEAD
    delay = 0.0
    for card in NEXT_ARTICLE[lead.height if lead else 0 : -1]:
        depths.append(max(depths[-1], _depth(holding, card, depths[-LOOKAHEAD])))
        delay += _delay(board, seat, card, lead)
    return min(_NEVER, depths[-1] / _PACE + delay)


def _shared_time(state: State, pile: Pile) -> float:
    board, placer, time = state.board, pile.topped_by, -1.0
    for card in NEXT_ARTICLE[pile.height : _SHARED_GOAL]:
        placer = pile.partner(placer)
        wait = _wait(board, placer)
        found = _depth(state.holdings[placer], card, 0) / _PACE + _delay(board, placer, card, pile)
        time = wait + max(found, math.floor(time - wait) + 1)
    return min(_NEVER, time)


def _margin(board: Board, pile: Pile, seat: int) -> float:
    """A seat's lead over its partner on other piles. A tie goes to whoever places the last card."""
    partner, margin = pile.partner(seat), 0
    for other in board.piles.values():
        if not other.mark:
            margin += board.worth(other) * ((seat in other.owners) - (partner in other.owners))
    places_last = (pile.topped_by == seat) == ((_SHARED_GOAL - pile.height) % 2 == 0)
    return margin + (0.5 if places_last else -0.5)
