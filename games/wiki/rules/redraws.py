"""Swapping spare cards. A redraw digs deep for the next cards; a tidy keeps the later ones too."""

from collections.abc import Sequence

from games.wiki.rules.cards import ARTICLES, NEXT_ARTICLE, NEXT_RANK, ORDER, in_order
from games.wiki.rules.events import Event, OfPlayer, Swapped
from games.wiki.rules.options import MOST_SPARES
from games.wiki.rules.state import Board, State

# How many of the articles that follow the tallest solo pile are kept.
_LOOKAHEAD = {"redraw": 3, "tidy": len(ARTICLES)}


def may_redraw(board: Board) -> bool:
    turn = board.turn
    if not board.rules.redraw or (turn.reverts and not board.powers(board.active).multitasks):
        return False
    return turn.redraws < 1 + (board.round == 1 and board.sits_late(board.active))


def tidy_differs(board: Board, hand: Sequence[str]) -> bool:
    """Whether a tidy would swap anything, and not just what a redraw would."""
    tidied = spares(board, hand, "tidy")
    return bool(tidied) and tidied != spares(board, hand, "redraw")


def spares(board: Board, hand: Sequence[str], verb: str) -> list[str]:
    """The cards that the player on turn would put under the deck, in card order."""
    seat, lead = board.active, 0
    wanted = {NEXT_RANK[board.players[seat].rank]}
    for pile in board.piles.values():
        if seat not in pile.owners:
            continue
        if pile.combined:
            wanted.add(NEXT_ARTICLE[pile.height + (pile.topped_by == seat)])
        elif pile.height > lead:
            lead = pile.height
    wanted.update(NEXT_ARTICLE[lead : lead + _LOOKAHEAD[verb]])
    highest_first = in_order(hand)[::-1]
    useless, useful = list[str](), list[str]()
    for card in highest_first:
        if card in wanted:
            wanted.remove(card)
        else:
            (useful if lead <= ORDER[card] < len(ARTICLES) else useless).append(card)
    chosen = in_order((useless + useful)[:MOST_SPARES])
    return chosen if chosen or verb == "tidy" else highest_first[:1]


def redraw(state: State, verb: str, log: list[Event]) -> None:
    board = state.board
    seat = board.active
    holding = state.holdings[seat]
    cards = spares(board, holding.hand, verb)
    holding.buried = min(holding.buried, len(holding.deck)) + len(cards)
    for card in cards:
        holding.hand.remove(card)
        holding.deck.insert(0, card)
    board.players[seat].shown.clear()
    board.turn.redraws += 1
    log.append(OfPlayer("redraws", seat))  # the same for a tidy, which would hint at the hand
    log.append(Swapped(seat, cards, holding.draw(len(cards))))
