"""The game at a glance: the track, the players, and how it was won."""

from functools import lru_cache

from games.api.scene import Cover, Hop, Lane, Layout, Row, Tag, seat_letter
from games.api.text import Text, counted, ordinal, who
from games.bizarre.rules.moves import ask
from games.bizarre.rules.options import Rules
from games.bizarre.rules.racing import DECK_OF
from games.bizarre.rules.squares import FLAMEWAR, SIDE, SQUARES, ZONES, rank, value_of
from games.bizarre.rules.state import Board, View

_SIGNS = {"clue": Tag("?", "special"), "flame": Tag("!", "hot"), "volcano": Tag("/^\\", "hot")}
_KEY = (
    Tag("+ clue", "good"),
    Tag("» on", "good"),
    Tag("« back", "bad"),
    *(Tag(f"{sign.text} {deck} card", sign.tone) for deck, sign in _SIGNS.items()),
)
_ICONS = tuple((sign.text, Cover(deck, f"bizarre/{deck}")) for deck, sign in _SIGNS.items())
_FINISH = Cover("flamewar", "bizarre/flamewar")
_MOST_PIECES_NAMED = 4  # more would overfill a line of IRC


def sign_of(square: int, rules: Rules) -> Tag:
    """What a square shows on the track."""
    kind, value = SQUARES[square].kind, value_of(square, rules)
    if kind in DECK_OF:
        return _SIGNS[DECK_OF[kind]]
    if kind in ("zone", "flamewar"):
        return Tag("[Z]") if kind == "zone" else Tag("WAR", "hot")
    if kind == "clue":
        return Tag(f"{value:+}", "good")
    if value < 0:
        return Tag(f"«{-value}", "bad" if kind == "move" else "spent")
    return Tag(f"»{value}", "good") if value else Tag("", "spent")


def art_of(square: int) -> str:
    if square == FLAMEWAR:
        return _FINISH.art
    subject = rank(square) if square in ZONES else DECK_OF.get(SQUARES[square].kind, "square")
    return f"bizarre/{subject}"


@lru_cache(maxsize=16)
def _track(rules: Rules) -> tuple[Lane, ...]:
    signs = tuple(sign_of(square, rules) for square in range(len(SQUARES)))
    return tuple(Lane(rank(zone), signs[zone : zone + SIDE], art_of(zone)) for zone in ZONES)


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
    track = _track(board.rules)
    heading = _heading(board)
    return Layout(
        "TALK.BIZARRE", max(1, board.round), heading, rows, 0, track, _KEY, _ICONS, _FINISH, hop
    )


def _heading(board: Board) -> Text:
    if board.stage == "ritual":
        return "The pieces are being left alone."
    if board.stage == "over":
        return f"Over after {counted(board.round, 'round')}."
    limit = "" if board.rules.as_written else f" of {board.rules.last_round}"
    return f"Round {board.round}{limit}, {who(board.active)} to {ask(board).verb}."


def _runner(board: Board, seat: int) -> Row:
    player = board.players[seat]
    return Row(
        seat,
        who(seat),
        player.clue,
        "clue",
        notes=[Tag(f"misses {player.lost_turns}", "bad")] if player.lost_turns else [],
        details=[f"plays as {player.piece}"] if len(board.players) <= _MOST_PIECES_NAMED else [],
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
