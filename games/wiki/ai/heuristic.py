"""The `normal` computer player: gives each move an urgency, and makes the most urgent.

A turn then runs: editor, revert, build, dig, offer, small articles, vandalize, end. In a standard
game it saves its strikes to stop a win, and draws cards sooner than write small articles.
"""

from collections.abc import Sequence

from games.api.chance import Chance
from games.wiki.rules.articles import is_cleared, run_of, winner_after
from games.wiki.rules.cards import CHECKUSER, MAIN, NEXT_ARTICLE, NEXT_RANK, WORTH
from games.wiki.rules.editors import is_traceable, is_traced, risks_a_block
from games.wiki.rules.moves import NO, YES
from games.wiki.rules.state import Move, Pile, View

_WIN, _STOP, _REVERT, _BUILD, _DIG, _OFFER, _EDITOR, _MINOR, _END, _NEVER = range(10000, 0, -1000)
_WORTH_A_STRIKE = 31  # points
_WORTH_SPOILING = 4  # cards


def choose(view: View, moves: Sequence[Move], chance: Chance) -> Move:
    if len(moves) == 1:
        return moves[0]
    if question := view.board.question:
        agrees = _approves if question.move.verb == "request" else _allows
        return YES if agrees(view, view.board.piles[question.move.topic]) else NO
    urgencies = [_urgency(view, move) for move in moves]
    most = max(urgencies)
    return chance.pick([m for m, urgency in zip(moves, urgencies, strict=True) if urgency == most])


def _urgency(view: View, move: Move) -> float:
    board = view.board
    match move.verb:
        case "vandalize":
            return _vandalism(view, board.piles[move.topic], move.card)
        case "editor":
            # Where moves are limited it comes early: it is free, and may make others free.
            urgency = _EDITOR if board.rules.as_written else _WIN - 100
            return urgency + (2 if move.card in NEXT_RANK else move.card != CHECKUSER.code)
        case "run" | "request":
            return _building(view, move)
        case "dig":
            return _DIG if move.card == board.piles[move.topic].needs else _END + 1
        case "revert":
            return _reverting(view, board.piles[move.topic])
        case "offer":
            pile = board.piles[move.topic]
            return _OFFER + pile.height if _wants_partner(view, pile.height) else _NEVER
        case _:
            return _END


def _is_main_pile(view: View, pile: Pile) -> bool:
    """Whether it is tall enough to be the player's way to the win."""
    return pile.shared or pile.height >= max(p.height for p in view.board.owned(view.seat))


def _building(view: View, move: Move) -> float:
    board = view.board
    if not move.topic:
        cards = len(run_of(board, view.hand, move))
        is_best = all(pile.height < cards or pile.shared for pile in board.owned(view.seat))
        return _BUILD if is_best else _minor(view) + board.rules.value(cards)
    pile = board.piles[move.topic]
    gain = board.gain(pile, len(run_of(board, view.hand, move)) if move.verb == "run" else 1)
    if (winner := winner_after(board, pile, gain)) is not None:
        return _WIN - (move.verb == "request") if winner == view.seat else _NEVER
    return _BUILD + board.worth(pile) if _is_main_pile(view, pile) else _minor(view) + gain


def _minor(view: View) -> int:
    """The urgency of a small article, which is worth a card only if its points may decide."""
    board = view.board
    may_decide = board.round == board.rules.rounds or board.rules.target > WORTH[-1]
    is_partner = any(pile.shared for pile in board.owned(view.seat))
    costs_a_card = board.moves_left and view.deck_sizes[view.seat]
    return _MINOR if may_decide or is_partner or not costs_a_card else _NEVER


def _reverting(view: View, pile: Pile) -> float:
    board = view.board
    worth = board.worth(pile)
    if (winner := winner_after(board, pile, worth)) is not None:
        return _WIN if winner == view.seat else _NEVER
    # A revert may cost a move, so it waits until the pile can be built on.
    ready = pile.needs in view.hand and not (pile.shared and pile.topped_by == view.seat)
    if (ready and _is_main_pile(view, pile)) or board.revert_is_free:
        return _REVERT + worth
    return _MINOR + worth


def _vandalism(view: View, pile: Pile, card: str) -> float:
    board = view.board
    worth = board.worth(pile)
    traced = any(is_traced(board, card, owner) for owner in pile.owners)
    if traced and risks_a_block(board, view.seat, card):
        return _NEVER
    stops_a_win = pile.review and winner_after(board, pile, board.gain(pile)) is not None
    spares_a_strike = worth < _WORTH_A_STRIKE or not board.rules.as_written
    is_petty = pile.height < _WORTH_SPOILING or (traced and spares_a_strike)
    if is_petty and not stops_a_win and not _outscores_as_partner(view, pile):
        return _NEVER
    # A move is wasted on an owner who reverts for nothing.
    if not stops_a_win and not pile.shared and board.powers(pile.owners[0]).free_reverts:
        return _NEVER
    risk = 0.2 * (card == MAIN) + 0.1 * is_traceable(card)
    return (_STOP if stops_a_win else _MINOR) + worth - risk


def _outscores_as_partner(view: View, target: Pile) -> bool:
    """Whether the target's owner would beat us to the win on a pile that we could finish."""
    board = view.board
    return any(
        pile.needs in view.hand and winner_after(board, pile, board.gain(pile)) in target.owners
        for pile in board.owned(view.seat)
        if pile.shared
    )


def _wants_partner(view: View, height: int) -> bool:
    """Whether sharing a pile of this height looks better than building alone."""
    board = view.board
    if len(board.still_in) == 2:
        return False
    return all(pile.height <= height + 1 - pile.shared for pile in board.owned(view.seat))


def _allows(view: View, pile: Pile) -> bool:
    following = NEXT_ARTICLE[pile.height : pile.height + 2]
    return len(view.board.still_in) > 2 and not all(card in view.hand for card in following)


def _approves(view: View, pile: Pile) -> bool:
    board = view.board
    gain = board.gain(pile)
    if (winner := winner_after(board, pile, gain)) is not None:
        return winner == view.seat
    if view.seat in pile.owners:
        return True
    return not board.rules.as_written or not is_cleared(board, view.seat, pile.needs)
