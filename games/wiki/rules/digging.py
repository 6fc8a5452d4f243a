"""Digging: trading spare cards for one that a player's best article needs."""

from collections.abc import Sequence

from games.wiki.rules.articles import give_up, show
from games.wiki.rules.cards import NEXT_ARTICLE, NEXT_RANK, in_order
from games.wiki.rules.events import Dug, Event
from games.wiki.rules.options import SPARES
from games.wiki.rules.state import Board, Move, Pile, State


def spares(board: Board, hand: Sequence[str], pile: Pile) -> list[str]:
    """The cards that the player on turn would discard, to dig for this pile."""
    rest = in_order(hand)
    for card in (*NEXT_ARTICLE[pile.height :], NEXT_RANK[board.players[board.active].rank]):
        if card in rest:
            rest.remove(card)
    return rest[:SPARES]


def digs(board: Board, hand: Sequence[str], deck_list: Sequence[str]) -> list[Move]:
    """The dig that the player on turn may make, if any. It depends only on what they know."""
    seat = board.active
    if board.rules.as_written or board.turn.dug or not (pile := board.best(seat)):
        return []
    theirs = NEXT_ARTICLE[pile.height : -1]
    if pile.shared:  # the partner places every other card
        theirs = theirs[pile.topped_by == seat :: 2]
    card = next((card for card in theirs if card not in hand), "")
    is_left = deck_list.count(card) > board.players[seat].played.count(card)
    if is_left and len(spares(board, hand, pile)) == SPARES:
        return [Move("dig", card, pile.topic)]
    return []


def dig(state: State, move: Move, log: list[Event]) -> None:
    board = state.board
    holding = state.holdings[board.active]
    for card in (discarded := spares(board, holding.hand, board.piles[move.topic])):
        give_up(state, card)
    # A strike discards unseen, so a dig finds that card too and never comes up empty.
    (holding.deck if move.card in holding.deck else holding.discards).remove(move.card)
    holding.hand.append(move.card)
    show(board, move.card)
    board.turn.dug = True
    log.append(Dug(board.active, discarded, move.card, move.topic))
