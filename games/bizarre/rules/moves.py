"""Who must decide, and what they may choose. Declining is always listed last."""

from collections.abc import Mapping

from games.api.engine import Ask
from games.bizarre.rules.dice import FACES, odds, reach
from games.bizarre.rules.squares import NEWBIE_ZONE, NEXT_STOP, RESTS, SQUARES, travel
from games.bizarre.rules.state import Board, Move, Player, State

RITUAL_SECONDS = 60
ROLL_SECONDS = 10
_SHORT_MENU = 3  # the most squares that it offers
# The squares by which a purchase must pay off, if nothing else recommends it.
_KEY_GAIN, _USEFUL_GAIN = 6, 4
_HAZARDS = ("flame_card", "volcano_card")

WAIT, ROLL, SKIP, READ_ON = Move("wait"), Move("roll"), Move("skip"), Move("read")
RELURK, STAY = Move("relurk"), Move("stay")
BUY_NOTHING, PASS, ALL = Move("buy"), Move("pass"), Move("all")

ASKS = {
    "ritual": Ask("ritual", "auto", "leave the pieces alone", RITUAL_SECONDS),
    "roll": Ask("roll", "auto", "roll"),
    "skip": Ask("skip", "turn", "roll or skip ahead"),
    "buy": Ask("buy", "turn", "buy squares or pass"),
    "lurk": Ask("lurk", "turn", "lurk more or stay"),
    "flame": Ask("flame", "turn", "flame or pass"),
    "war": Ask("war", "turn", "pick a foe"),
}
_ROLL_BY_HAND = Ask("roll", "formality", "roll", ROLL_SECONDS)
_ROLL_AFTER_PAUSE = Ask("roll", "auto", "roll", 3)
_NEXT_DUEL = Ask("war", "auto", "fight on", 4)


def waiting(state: State) -> Mapping[int, Ask]:
    board = state.board
    return {} if board.stage == "over" else {board.active: ask(board)}


def ask(board: Board) -> Ask:
    """What the table waits for, while the game lasts."""
    if board.stage == "roll":
        if board.players[board.active].by_hand:
            return _ROLL_BY_HAND
        if board.turn % 2:  # so turns are told in pairs, with time to read them
            return _ROLL_AFTER_PAUSE
    elif board.stage == "war" and board.rules.war_order == "auto":
        return _NEXT_DUEL
    return ASKS[board.stage]


def legal(state: State, seat: int) -> tuple[Move, ...]:
    board = state.board
    return board.choices if seat == board.active else ()


def default(state: State, seat: int) -> Move:
    """For a lurker this is to read on, so that an absent one holds the table up only once."""
    board = state.board
    return board.choices[0 if board.stage == "war" else -1]


def may_skip(board: Board, player: Player) -> bool:
    """Not on the first move, nor when the lowest roll would get there anyway."""
    return not player.reading and 0 < player.square < NEWBIE_ZONE - 2 * FACES[board.rules.dice][0]


def purchases(board: Board, player: Player) -> list[Move]:
    """What may be added to the roll, fewest squares first."""
    landing = travel(player.square, board.rolled)
    most = min(player.clue // board.rules.price, NEXT_STOP[player.square] - landing)
    if board.rules.buy_menu == "full":
        return [Move("buy", squares=squares) for squares in range(1, most + 1)]
    if player.square < NEWBIE_ZONE:
        return []
    offered = range(1, min(most, _SHORT_MENU) + 1)
    worthwhile = _is_key if board.rules.buy_menu == "key" else _is_useful
    return [Move("buy", squares=n) for n in offered if worthwhile(board, player, landing, n)]


def _is_key(board: Board, player: Player, landing: int, squares: int) -> bool:
    # A piece that throws 0 stays where it is, and does not obey its square again.
    free_rest, rest = RESTS[landing] if board.rolled else landing, RESTS[landing + squares]
    return rest != free_rest and (
        (board.rolled > 0 and SQUARES[landing].kind == "volcano_card")
        or rest == NEXT_STOP[player.square]
        or rest >= free_rest + _KEY_GAIN
        or bool(rivals_on(board, rest))
    )


def _is_useful(board: Board, player: Player, landing: int, squares: int) -> bool:
    free_rest, rest = RESTS[landing] if board.rolled else landing, RESTS[landing + squares]
    kind = SQUARES[landing + squares].kind
    if kind == "clue_card":
        return True
    if rest == free_rest or rest in RESTS[landing + 1 : landing + squares]:
        return False  # fewer squares lead to the same place
    escapes = board.rolled > 0 and SQUARES[landing].kind in _HAZARDS
    return (
        (escapes and kind not in _HAZARDS and rest > player.square)
        or (escapes and SQUARES[landing].kind == "volcano_card" and squares == 1)
        or rest == NEXT_STOP[player.square]
        or (rest >= free_rest + _USEFUL_GAIN and kind not in _HAZARDS)
        or bool(targets(board, rest, player.clue - squares * board.rules.price))
    )


def pity_for(board: Board, player: Player) -> int:
    """The clue that a player gains before rolling, for having the least."""
    if player.square < NEWBIE_ZONE:
        return 0
    for seat in board.order:
        if board.players[seat].clue < player.clue:
            return 0
    return board.rules.pity


def rivals_on(board: Board, square: int) -> list[int]:
    """The active player's rivals on a square."""
    rivals = []
    for seat in board.order:  # in every turn, where a loop beats a comprehension
        if board.players[seat].square == square and seat != board.active:
            rivals.append(seat)
    return rivals


def targets(board: Board, square: int, clue: int) -> list[int]:
    """Whom the active player may flame from this square, with this much clue."""
    if square < NEWBIE_ZONE or not (rivals := rivals_on(board, square)):
        return []
    gap = reach(board.rules.dice)
    if board.rules.hopeless_flames == "hide":
        rivals = [seat for seat in rivals if board.players[seat].clue <= clue + gap]
    if not board.rules.punching_down:
        rivals = [seat for seat in rivals if board.players[seat].clue >= clue - gap]
    return board.poorest_first(rivals)


def foes(board: Board) -> list[int]:
    """Whom the active player would have to beat in the All Out Flamewar."""
    rivals = (seat for seat in board.order if seat != board.active)
    return [seat for seat in rivals if board.players[seat].square >= NEWBIE_ZONE]


def odds_against(board: Board, rival: int) -> float:
    """The active player's chance in a duel."""
    return odds(board.rules.dice, board.players[board.active].clue - board.players[rival].clue)
