"""Who must decide, what they may do, and what is done for them if they say nothing."""

from collections.abc import Sequence

from games.api.engine import Ask
from games.wiki.rules.articles import is_cleared, under_review
from games.wiki.rules.cards import CHECKUSER, NEXT_ARTICLE, NEXT_RANK, OFFERABLE, ROGUES
from games.wiki.rules.digging import digs
from games.wiki.rules.state import Board, Move, Pile, State

END, YES, NO, LEAVE = Move("end"), Move("yes"), Move("no"), Move("leave")
NEW_PILE = Move("run", NEXT_ARTICLE[0])

_MOVE = Ask("move", "turn", "play")
_FURTHER_MOVE = _MOVE._replace(skippable=True)
_ASKS = {
    "request": Ask("approve", "response", "approve or refuse"),
    "offer": Ask("join", "response", "allow or refuse"),
}


def waiting(state: State) -> dict[int, Ask]:
    board = state.board
    if board.over:
        return {}
    if board.question is None:
        is_further = board.turn.moves and not board.rules.as_written
        return {board.active: _FURTHER_MOVE if is_further else _MOVE}
    ask = _ASKS[board.question.move.verb]
    return {seat: ask for seat in board.question.asked if seat not in state.answers}


def default(state: State, seat: int) -> Move:
    return NO if state.board.question else END


def legal(state: State, seat: int) -> list[Move]:
    board = state.board
    if board.question:
        return [YES, NO] if seat in waiting(state) else []
    if board.over or seat != board.active:
        return []
    holding = state.holdings[seat]
    moves = plays(board, holding.hand, digs(board, holding.hand, holding.deck_list))
    if board.moves_left == 0:
        moves = [move for move in moves if is_free(board, move)]
    return [*moves, END]


def plays(board: Board, hand: Sequence[str], dig: Sequence[Move] = ()) -> list[Move]:
    """What the player on turn can do with their cards and to each pile, then dig or vandalize."""
    seat, turn = board.active, board.turn
    moves, vandalism = [], []
    if not turn.editor:
        player = board.players[seat]
        rank = NEXT_RANK[player.rank] if board.rules.as_written else ""  # or else it plays itself
        editors = (rank, *ROGUES, "" if player.checkuser else CHECKUSER.code)
        moves += [Move("editor", card) for card in editors if card in hand]
    if NEW_PILE.card in hand:
        moves.append(NEW_PILE)
    for topic, pile in board.piles.items():
        if pile.mark:
            if seat in pile.owners and turn.reverts < board.powers(seat).reverts:
                moves.append(Move("revert", "", topic))
            continue
        card = NEXT_ARTICLE[pile.height]
        if seat not in pile.owners:
            vandalism += [Move("vandalize", each, topic) for each in dict.fromkeys(turn.vandals)]
            if card in hand and _may_offer(board, pile):
                moves.append(Move("offer", card, topic))
        elif card in hand and not (pile.shared and pile.topped_by == seat):
            if is_cleared(board, seat, card, pile):
                moves.append(Move("run", card, topic))
            elif card not in turn.requests and not under_review(pile, seat):
                moves.append(Move("request", card, topic))
    return [*moves, *dig, *vandalism]


def is_free(board: Board, move: Move) -> bool:
    """Whether a move leaves the turn's limit untouched."""
    if move.verb == "revert":
        return board.revert_is_free
    return move.verb == "editor" or (move.verb == "vandalize" and move.card in ROGUES)


def _may_offer(board: Board, pile: Pile) -> bool:
    if not board.has_sharing or board.turn.offered or pile.shared or pile.needs not in OFFERABLE:
        return False
    return board.round >= board.players[board.active].snubbed.get(pile.owners[0], 0)
