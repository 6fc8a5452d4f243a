"""The `normal` computer player: gives each move an urgency, and makes the most urgent.

A turn then runs: editor, revert, build, ask, redraw, build again, vandalize, end.
"""

from collections.abc import Sequence

from games.api.chance import Chance
from games.wiki.rules.articles import is_cleared, run_of
from games.wiki.rules.cards import CHECKUSER, MAIN, NEXT_ARTICLE, NEXT_RANK
from games.wiki.rules.editors import is_traceable, is_traced, risks_a_block
from games.wiki.rules.moves import NO, YES
from games.wiki.rules.placings import winner_after
from games.wiki.rules.state import Move, Pile, View

_WIN, _EDITOR, _REVERT, _BUILD, _OFFER, _REDRAW, _MEND, _VANDALIZE, _END, _NEVER = range(
    9000, -1000, -1000
)
_WORTH_A_STRIKE = 31


def choose(view: View, moves: Sequence[Move], chance: Chance) -> Move:
    if question := view.board.question:
        agrees = _approves if question.move.verb == "request" else _allows
        return YES if agrees(view, view.board.piles[question.move.topic]) else NO
    # Vandalism comes last and has the most moves, so it is weighed only when its time has come.
    move = _most_urgent(view, [move for move in moves if move.verb != "vandalize"], chance)
    if move.verb == "end":
        return _most_urgent(view, [m for m in moves if m.verb in ("vandalize", "end")], chance)
    return move


def _most_urgent(view: View, moves: Sequence[Move], chance: Chance) -> Move:
    if len(moves) == 1:
        return moves[0]
    urgencies = [_urgency(view, move) for move in moves]
    most = max(urgencies)
    return chance.pick([m for m, urgency in zip(moves, urgencies, strict=True) if urgency == most])


def _urgency(view: View, move: Move) -> float:
    board = view.board
    match move.verb:
        case "vandalize":
            return _vandalism(view, board.piles[move.topic], move.card)
        case "editor":
            return _EDITOR + (2 if move.card in NEXT_RANK else move.card != CHECKUSER.code)
        case "run" | "request":
            return _building(view, move)
        case "revert":
            return _reverting(view, board.piles[move.topic])
        case "offer":
            pile = board.piles[move.topic]
            return _OFFER + pile.height if _wants_partner(view, pile.height) else _NEVER
        case "redraw":
            return _REDRAW
        case "tidy":
            return _REDRAW - 1  # weighing one against the other is left to the search
        case _:
            return _END


def _building(view: View, move: Move) -> float:
    board = view.board
    if not move.topic:
        return _BUILD
    pile = board.piles[move.topic]
    gain = board.gain(pile, len(run_of(board, view.hand, move)) if move.verb == "run" else 1)
    if (winner := winner_after(board, pile, gain)) is not None:
        return _WIN - (move.verb == "request") if winner == view.seat else _NEVER
    return _BUILD + board.worth(pile)


def _reverting(view: View, pile: Pile) -> float:
    board = view.board
    worth = board.worth(pile)
    if (winner := winner_after(board, pile, worth)) is not None:
        return _WIN if winner == view.seat else _NEVER
    # A revert may cost the redraw, so it waits until the pile can be built on.
    lead = max(map(board.worth, board.owned(view.seat)))
    ready = pile.needs in view.hand and not (pile.combined and pile.topped_by == view.seat)
    if (ready and worth * 2 >= lead) or board.powers(view.seat).multitasks:
        return _REVERT + worth
    return _MEND + worth


def _vandalism(view: View, pile: Pile, card: str) -> float:
    board = view.board
    worth = board.worth(pile)
    if card == MAIN and worth < _WORTH_A_STRIKE and not _outscores_as_partner(view, pile):
        return _NEVER
    traced = any(is_traced(board, card, owner) for owner in pile.owners)
    if traced and risks_a_block(board, view.seat, card):
        return _NEVER
    return _VANDALIZE + worth - 0.2 * (card == MAIN) - 0.1 * is_traceable(card)


def _outscores_as_partner(view: View, target: Pile) -> bool:
    """Whether the target's owner would beat us to the win on a pile that we could finish."""
    board = view.board
    return any(
        pile.needs in view.hand and winner_after(board, pile, board.gain(pile)) in target.owners
        for pile in board.owned(view.seat)
        if pile.combined
    )


def _wants_partner(view: View, height: int) -> bool:
    """A shared pile wins one card sooner, but only for one of the two."""
    board = view.board
    if len(board.still_in) == 2:
        return False
    return all(pile.height <= height + 1 - pile.combined for pile in board.owned(view.seat))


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
    return bool(board.rules.barnstar) or not is_cleared(board, view.seat, pile.needs)
