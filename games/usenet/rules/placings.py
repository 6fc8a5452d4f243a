"""Going out, and the end of the game."""

from games.api.ranking import rank
from games.usenet.rules.events import Event, OfPlayer, OfTable
from games.usenet.rules.options import IN_REACH
from games.usenet.rules.state import Board


def put_out(board: Board, log: list[Event]) -> None:
    """Put out everyone with no cred, together, and then everyone who has left."""
    broke, leavers = [], []
    for seat in board.still_in:
        if board.players[seat].cred <= 0:
            broke.append(seat)
            log.append(OfPlayer("out", seat))
        elif board.players[seat].leaving:
            leavers.append(seat)
    if broke:
        _remove(board, broke)
    if leavers and not board.over:
        _remove(board, leavers)
    if broke and board.rules.sudden_death and not board.over:
        log.append(OfTable("sudden death"))
        end_by_cred(board)


def end_by_cred(board: Board) -> None:
    _place(board, board.still_in)
    board.over = True


def standing(board: Board, seat: int) -> tuple[int, int]:
    """What places go by: cred, and then the tie-break."""
    player = board.players[seat]
    return player.cred, player.harm if board.rules.sudden_death else 0


def leader(board: Board, *, without: int) -> int:
    """The best placed of the others, or the earliest seat of those who are level."""
    return max(board.rivals(without), key=lambda seat: standing(board, seat))


def might_tie(board: Board) -> list[int]:
    """Those between whom the tie-break might soon decide the game, if there are any."""
    rules, creds = board.rules, {seat: board.players[seat].cred for seat in board.still_in}
    if board.over or not rules.sudden_death:
        return []
    lowest, highest = min(creds.values()), max(creds.values())
    last_round = board.round == rules.round_cap or lowest <= rules.september_loss(board.round + 1)
    knockout_near = len(creds) > 2 and board.round > 1 and lowest <= IN_REACH
    # A last blow closes a gap of 1 if aol pays for it, or if it hits every rival.
    close = [seat for seat in creds if highest - creds[seat] <= (IN_REACH if last_round else 1)]
    return close if len(close) > 1 and (last_round or knockout_near) else []


def _remove(board: Board, seats: list[int]) -> None:
    _place(board, seats)
    board.still_in = [seat for seat in board.still_in if seat not in seats]
    board.thread = [seat for seat in board.thread if seat not in seats]
    if board.active in seats:
        board.step = "start"
    if len(board.still_in) <= 1:
        end_by_cred(board)


def _place(board: Board, seats: list[int]) -> None:
    """Give these seats the lowest open places."""
    standings = {seat: standing(board, seat) for seat in seats}
    best_open = len(board.still_in) - len(seats) + 1
    for seat, place in rank(standings, best_open).items():
        board.players[seat].place = place
