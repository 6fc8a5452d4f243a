"""Whose turn it is, from the roll for first place to the end of the game."""

from games.api.chance import Chance
from games.bizarre.original.rules.dice import throw
from games.bizarre.original.rules.events import Event, GameOver, OfPlayer, Position, Recap
from games.bizarre.original.rules.moves import may_skip, pose
from games.bizarre.original.rules.state import Board, Ending

LAST_ROUND = 500  # the original has none, but a chat game must end
_MOST_ROLL_OFFS = 20
_TURNS_PER_RECAP = 12


def choose_starter(board: Board, chance: Chance, log: list[Event]) -> None:
    tied = board.order
    for _ in range(_MOST_ROLL_OFFS):
        throws = {seat: throw(board.rules.dice, chance) for seat in tied}
        best = max(throws.values())
        tied = [seat for seat in tied if throws[seat] == best]
        if len(tied) == 1:
            break
    first = board.order.index(tied[0])
    board.order = board.order[first:] + board.order[:first]
    board.stage = "done"
    log.append(OfPlayer("starts", tied[0]))


def begin_next(board: Board, log: list[Event]) -> None:
    """Pass over lost turns, and ask the next player to roll."""
    while board.to_play or _begin_round(board, log):
        board.turn += 1
        board.active = board.to_play.pop(0)
        player = board.players[board.active]
        if player.lost_turns:
            player.lost_turns -= 1
            log.append(OfPlayer("misses", board.active))
        else:
            pose(board, "skip" if may_skip(board, player) else "roll")
            return


def _begin_round(board: Board, log: list[Event]) -> bool:
    """Begin the next round. Returns False if the game ends instead."""
    if board.round >= LAST_ROUND:
        end_game(board, "round limit", log)
        return False
    if board.round and board.round % (_TURNS_PER_RECAP // len(board.order)) == 0:
        runners = ((seat, board.players[seat]) for seat in board.order)
        log.append(Recap(board.round, [Position(p.square, p.clue, seat) for seat, p in runners]))
    board.round += 1
    board.to_play = board.order.copy()
    return True


def remove(board: Board, seat: int) -> None:
    for seats in (board.order, board.to_play, board.foes):
        if seat in seats:
            seats.remove(seat)


def end_game(board: Board, ending: Ending, log: list[Event]) -> None:
    board.stage, board.choices, board.ending = "over", (), ending
    seat = board.active if ending == "flamewar" else board.order[0]
    log.append(GameOver(ending, seat, board.players[seat].piece, board.round))
