"""The game at a glance: the track, the ladder of heat, and how it was won."""

from games.api.scene import Layout, Row, seat_letter
from games.api.text import Text, who
from games.bizarre.rules.state import Board, View
from games.bizarre.ui.prompts import prospects
from games.bizarre.ui.track import lanes, on_the_track

_TRACK = lanes(as_written=False)


def layout(view: View) -> Layout:
    """The track, and the players from the most heat down."""
    board = view.board
    rows = [_runner(board, seat) for seat in board.by_heat()]
    rows += [Row(seat, who(seat), out="left") for seat in board.leavers]
    return on_the_track(board.round, _heading(board), rows, _TRACK)


def _heading(board: Board) -> Text:
    if board.stage == "race":
        return f"Round {board.round}. The dice are {board.dice[0]} and {board.dice[1]}."
    return "The All Out Flamewar" + (" is over." if board.stage == "over" else ".")


def _runner(board: Board, seat: int) -> Row:
    player = board.players[seat]
    details = [prospects(board, seat)] if board.stage == "race" else []
    piece, square = seat_letter(seat), player.square
    return Row(seat, who(seat), player.heat, "heat", details=details, piece=piece, square=square)


def story(view: View) -> Text:
    board = view.board
    if len(board.ladder) == 1:
        return "Never has so much been won by not unsubscribing."
    first, second = (board.players[seat].heat for seat in board.ladder[:2])
    if first == second:
        return f"Level on {first} heat, so it goes to whoever was ahead before the Flamewar."
    thrown = board.players[board.ladder[0]].thrown
    how = f"from behind with a throw of {thrown}" if board.upset else "from the front"
    return f"Won {how}, by {first} heat to {second}."
