"""The game at a glance: the board and the cards as pictures, and how it was won."""

from functools import lru_cache

from games.api.scene import Cover, Hop, Lane, Layout, Look, Row, Tag
from games.api.text import Text, counted, ordinal, who
from games.bizarre.rules.cards import CARDS
from games.bizarre.rules.options import STANDARD, Rules
from games.bizarre.rules.racing import DECK_OF
from games.bizarre.rules.squares import FLAMEWAR, SIDE, SQUARES, ZONES, rank, value_of
from games.bizarre.rules.state import Board, View
from games.bizarre.ui.reference import heading, letters_of

_SIGNS = {"clue": Tag("?", "special"), "flame": Tag("!", "hot"), "volcano": Tag("/^\\", "hot")}
_EMBLEMS = {"clue": Tag("💡", "special"), "flame": Tag("🔥", "bad"), "volcano": Tag("🌋", "hot")}
_KEY = (
    Tag("+ clue", "good"),
    Tag("» on", "good"),
    Tag("« back", "bad"),
    *(Tag(f"{sign.text} {deck} card", sign.tone) for deck, sign in _SIGNS.items()),
)
_ICONS = tuple((sign.text, Cover(deck, f"bizarre/{deck}")) for deck, sign in _SIGNS.items())
_FINISH = Cover("flamewar", "bizarre/flamewar")


def _sign(square: int, rules: Rules) -> Tag:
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


@lru_cache(maxsize=16)
def _track(rules: Rules) -> tuple[Lane, ...]:
    signs = tuple(_sign(square, rules) for square in range(len(SQUARES)))
    return tuple(Lane(rank(zone), signs[zone : zone + SIDE], look(str(zone)).art) for zone in ZONES)


def emblem(key: str) -> Tag:
    if key in CARDS:
        return _EMBLEMS[CARDS[key].deck]
    return Tag("🎲", _sign(int(key), STANDARD).tone)


def look(key: str) -> Look:
    if key in CARDS:
        return Look(f"bizarre/{CARDS[key].deck}")
    square = int(key)
    if square == FLAMEWAR:
        return Look(_FINISH.art)
    subject = rank(square) if square in ZONES else DECK_OF.get(SQUARES[square].kind, "square")
    return Look(f"bizarre/{subject}")


def layout(view: View) -> Layout:
    board = view.board
    letters = letters_of(board)
    rows = [_runner(board, seat, letter) for seat, letter in letters.items()]
    rows += [
        Row(seat, who(seat), "blasted" if player.blasted else "left", out=True)
        for seat, player in enumerate(board.players)
        if seat not in letters
    ]
    last_move = Hop(*board.last_move) if board.last_move else None
    track = _track(board.rules)
    return Layout("TALK.BIZARRE", heading(board), rows, track, _KEY, _ICONS, _FINISH, last_move)


def _runner(board: Board, seat: int, letter: str) -> Row:
    player = board.players[seat]
    return Row(
        seat,
        who(seat),
        f"{player.clue} clue",
        tags=[Tag(f"misses {player.lost_turns}", "bad")] if player.lost_turns else [],
        active=seat == board.active and board.stage != "over",
        piece=letter,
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
