"""Who must decide, and what they may choose. Declining is always listed last."""

from collections.abc import Mapping, Sequence

from games.api.engine import Ask
from games.bizarre.rules.dice import FACES, odds, reach
from games.bizarre.rules.squares import NEWBIE_ZONE, NEXT_STOP, RESTS, SQUARES, travel
from games.bizarre.rules.state import Board, Move, Player, Stage, State

RITUAL_SECONDS = 60
ROLL_SECONDS = 10
PITY = 1  # the clue that the poorest player gains before each roll, in the standard game
_MOST_SQUARES = 3  # for sale at once, in the standard game
_USEFUL_GAIN = 4  # the squares by which a purchase must pay off, if nothing else recommends it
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
    elif board.stage == "war" and not board.rules.as_written:
        return _NEXT_DUEL
    return ASKS[board.stage]


def legal(state: State, seat: int) -> tuple[Move, ...]:
    board = state.board
    return board.choices if seat == board.active else ()


def default(state: State, seat: int) -> Move:
    """Decline, or fight on. A lurker reads on, so an absent one holds the table up only once."""
    board = state.board
    return board.choices[0 if board.stage == "war" else -1]


def pose(board: Board, stage: Stage) -> None:
    """Put this question to the active player."""
    board.stage, board.choices = stage, _choices(board, stage)


def _choices(board: Board, stage: Stage) -> tuple[Move, ...]:
    match stage:
        case "roll":
            return (ROLL,)
        case "buy":
            return (*[Move("buy", squares=n) for n in _for_sale(board)], BUY_NOTHING)
        case "flame":
            player = board.players[board.active]
            rivals = targets(board, player.square, player.clue)
            return (*[Move("flame", seat) for seat in rivals], PASS)
        case "skip" if not board.rules.as_written:
            return (SKIP, READ_ON)
        case "skip":
            return (ROLL, SKIP, READ_ON)
        case "lurk":
            return (RELURK, STAY)
        case "war" if not board.rules.as_written:
            return (Move("duel", board.poorest_first(board.foes)[0]),)
        case "war":
            return (ALL, *[Move("duel", seat) for seat in board.poorest_first(board.foes)])
        case "ritual":
            return (WAIT,)
        case _:
            return ()


def may_skip(board: Board, player: Player) -> bool:
    """Whether to offer the skip: not on 0, nor where the lowest roll would reach 24 anyway."""
    return not player.reading and 0 < player.square < NEWBIE_ZONE - 2 * FACES[board.rules.dice][0]


def _for_sale(board: Board) -> Sequence[int]:
    """How many squares may be added to the roll, fewest first."""
    player = board.players[board.active]
    landing = travel(player.square, board.rolled)
    most = min(player.clue // board.rules.price, NEXT_STOP[player.square] - landing)
    if not board.rules.as_written:
        most = min(most, _MOST_SQUARES) if player.square >= NEWBIE_ZONE else 0
        return [n for n in range(1, most + 1) if _is_useful(board, player, landing, n)]
    return range(1, most + 1)


def _is_useful(board: Board, player: Player, landing: int, squares: int) -> bool:
    """Whether the standard game offers this purchase."""
    # A piece that throws 0 stays where it is, and does not obey its square again.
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
    """The clue that a player gains before rolling in the standard game, for having the least."""
    if player.square < NEWBIE_ZONE:
        return 0
    for seat in board.order:
        if board.players[seat].clue < player.clue:
            return 0
    return PITY


def targets(board: Board, square: int, clue: int) -> list[int]:
    """Whom the active player may flame from this square, with this much clue."""
    if square < NEWBIE_ZONE:
        return []
    rivals = []
    for seat in board.order:  # in every turn, where a loop beats a comprehension
        if board.players[seat].square == square and seat != board.active:
            rivals.append(seat)
    if rivals and not board.rules.as_written:
        gap = reach(board.rules.dice)
        rivals = [seat for seat in rivals if abs(board.players[seat].clue - clue) <= gap]
    return rivals and board.poorest_first(rivals)


def foes(board: Board) -> list[int]:
    """Whom the active player would have to beat in the All Out Flamewar."""
    rivals = (seat for seat in board.order if seat != board.active)
    return [seat for seat in rivals if board.players[seat].square >= NEWBIE_ZONE]


def odds_against(board: Board, rival: int) -> float:
    """The active player's chance in a duel."""
    return odds(board.rules.dice, board.players[board.active].clue - board.players[rival].clue)
