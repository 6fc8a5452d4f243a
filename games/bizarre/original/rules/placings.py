"""Who finishes where."""

from games.api.ranking import rank
from games.bizarre.original.rules.state import Board, State
from games.bizarre.rules.squares import SIDE


def placings(state: State) -> list[int]:
    board = state.board
    if board.ending == "called off":
        return []
    return list(rank({seat: _standing(board, seat) for seat in range(len(board.players))}).values())


def _standing(board: Board, seat: int) -> tuple[int, ...]:
    """A key that is greater for a better place."""
    player = board.players[seat]
    if seat in board.leavers:
        return (0, board.leavers.index(seat))
    if player.blasted:
        return (1, player.blasted)
    if board.ending == "flamewar" and seat == board.active:
        return (3,)
    return (2, player.square // SIDE, player.clue, player.square)
