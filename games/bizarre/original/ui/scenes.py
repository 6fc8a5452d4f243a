"""The game at a glance: the track, the players, and how it was won."""

from games.api.scene import Hop, Layout, Row, Tag, seat_letter
from games.api.text import Text, counted, ordinal, who
from games.bizarre.original.rules.moves import ask
from games.bizarre.original.rules.state import Board, View
from games.bizarre.ui.track import lanes, on_the_track

_TRACK = lanes(as_written=True)


def layout(view: View) -> Layout:
    """The track and the players: those still in, the leader first, and then the rest."""
    board, players = view.board, view.board.players
    runners = sorted(board.order, key=lambda seat: (-players[seat].square, -players[seat].clue))
    rows = [_runner(board, seat) for seat in runners]
    rows += [
        Row(seat, who(seat), out="blasted" if player.blasted else "left")
        for seat, player in enumerate(players)
        if seat not in runners
    ]
    hop = Hop(*board.last_move) if board.last_move else None
    return on_the_track(max(1, board.round), _heading(board), rows, _TRACK)._replace(last_move=hop)


def _heading(board: Board) -> Text:
    if board.stage == "ritual":
        return "The pieces are being left alone."
    if board.stage == "over":
        return f"Over after {counted(board.round, 'round')}."
    return f"Round {board.round}, {who(board.active)} to {ask(board).verb}."


def _runner(board: Board, seat: int) -> Row:
    player = board.players[seat]
    return Row(
        seat,
        who(seat),
        player.clue,
        "clue",
        notes=[Tag(f"misses {player.lost_turns}", "bad")] if player.lost_turns else [],
        active=seat == board.active and board.stage != "over",
        piece=seat_letter(seat),
        square=player.square,
    )


def story(view: View) -> Text:
    board = view.board
    if board.ending == "last one in":
        return "Never has so much been won by not unsubscribing."
    if board.ending != "flamewar":
        rounds = counted(board.round, "round")
        return f"Nobody won the Flamewar in {rounds}, so rank decided, then clue, then square."
    clue = board.players[board.active].clue
    if blasted := sum(bool(player.blasted) for player in board.players):
        return f"It took {clue} clue, and cost the group {counted(blasted, 'newbie')}."
    return f"From lurker to the last word by the {ordinal(board.round)} round, on {clue} clue."
