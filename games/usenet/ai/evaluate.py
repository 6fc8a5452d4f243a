"""Each player's chance of winning, judged at a glance as a turn begins.

A player's odds are the exponential of a weighted sum of their features. The weights are fitted to
games among `normal` players: `python -m tools.fit usenet` prints them afresh.
"""

import math
from typing import NamedTuple

from games.api.ai import evaluator
from games.usenet.rules.decks import RETURNS, cards_under, under
from games.usenet.rules.state import State

_MOST_CRED = 20  # the fit has seldom seen more, so larger games are scaled down to this


class Features(NamedTuple):
    # Plain cred is left out. `normal` picks on the leader, so a fit would learn to throw it away.
    log_cred: float  # the last few are the dearest
    late_cred: float  # and all of it is dearer as September nears
    wait: float  # for the player's turn, from 0 to 1
    sites: float  # payments a turn, aol aside
    strong_sites: float  # those of power 2 or more
    lasting_sites: float  # both kinds again, times how long the game may last
    power_three: float
    aol: float
    jammed: float
    skip: float
    limited: float  # turns left of one card a turn
    guard: float  # a site left up for answers
    ready_returns: float
    thread: float  # what it is due to pay
    shielded: float
    wrecker: float  # this and the next three are cards in hand
    builders: float
    stallers: float
    returns: float
    lethal: float  # the hand could put a rival out in one turn


# fmt: off
HEAD_TO_HEAD = Features(
    log_cred=0.66, late_cred=0.51, wait=-0.46, sites=0.41, strong_sites=0.39, lasting_sites=0.46,
    power_three=0.20, aol=-0.23, jammed=-0.37, skip=-0.25, limited=-0.49, guard=-0.19,
    ready_returns=0.42, thread=0.14, shielded=0.32, wrecker=0.26, builders=0.74,
    stallers=0.38, returns=0.30, lethal=1.01,
)
CROWD = Features(
    log_cred=0.77, late_cred=0.06, wait=-0.32, sites=0.20, strong_sites=0.40, lasting_sites=-0.10,
    power_three=-0.03, aol=0.73, jammed=-0.13, skip=-0.47, limited=-0.04, guard=0.08,
    ready_returns=0.04, thread=0.08, shielded=0.37, wrecker=0.01, builders=0.34,
    stallers=-0.01, returns=0.09, lethal=0.26,
)
# fmt: on


def features(state: State, seat: int) -> Features:
    board = state.board
    player, cards = board.players[seat], cards_under(board.rules)
    hand = [cards[card] for card in state.hands[seat]]
    roles, returns = [card.role for card in hand], sum(card.id in RETURNS for card in hand)
    rival_creds = [board.players[rival].cred for rival in board.rivals(seat)]
    cred = player.cred * min(1, _MOST_CRED / max(player.cred, *rival_creds))
    wait = board.clockwise(board.active).index(seat)
    sites = strong = aol = jammed = guards = best = 0
    for site in player.sites:
        payments, power = 1 + site.super, site.power
        guards += wait > 0 and site.up and power >= 2
        jammed += payments * site.jammed
        if site.id == "aol":
            aol += payments
        else:
            sites, strong = sites + payments, strong + payments * (power >= 2)
            best = max(best, power)
    limits = [player.counters.get(c, 2) for c in player.table if cards[c].ongoing == "one card"]
    plays = 0 if player.skip else 1 if limits else sites + aol - jammed
    blow = -sum(sorted(card.cred for card in hand if card.cred < 0 and not card.need)[:plays])
    return Features(
        log_cred=math.log(max(1, cred)),
        late_cred=cred * min(board.round / (board.rules.september or board.rules.round_cap), 1),
        wait=wait / len(rival_creds),
        sites=sites,
        strong_sites=strong,
        lasting_sites=(sites + strong) * min(cred, max(rival_creds), 10) / 10,
        power_three=best >= 3,
        aol=aol,
        jammed=jammed,
        skip=player.skip,
        limited=sum(limits),
        guard=guards > 0,
        ready_returns=min(guards, returns),
        thread=len(board.thread) if seat in board.thread else 0,
        shielded=seat in under(board, "no forgery"),
        wrecker="wrecker" in roles,
        builders=roles.count("builder"),
        stallers=roles.count("staller"),
        returns=returns,
        lethal=any(board.loss_to(n, blow) >= board.players[n].cred for n in board.rivals(seat)),
    )


evaluate = evaluator(lambda state: state.board.still_in, features, HEAD_TO_HEAD, CROWD)
