"""Who must decide, and what they may choose. Declining is always listed last."""

from collections.abc import Mapping, Sequence

from games.api.engine import Ask
from games.bizarre.original.rules.dice import FACES, odds
from games.bizarre.original.rules.state import Board, Move, Player, Stage, State
from games.bizarre.original.rules.travel import NEXT_STOP, travel
from games.bizarre.rules.squares import NEWBIE_ZONE

RITUAL_SECONDS = 60
ROLL_SECONDS = 10
FEWEST = 3  # players
PRICE = 10  # in clue, of one extra square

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


def waiting(state: State) -> Mapping[int, Ask]:
    board = state.board
    return {} if board.stage == "over" else {board.active: ask(board)}


def ask(board: Board) -> Ask:
    """What the table waits for, while the game lasts."""
    if board.stage == "roll":
        if board.players[board.active].person:
            return _ROLL_BY_HAND
        if board.turn % 2:  # so turns are told in pairs, with time to read them
            return _ROLL_AFTER_PAUSE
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
            rivals = targets(board, player.square)
            return (*[Move("flame", seat) for seat in rivals], PASS)
        case "skip":
            return (ROLL, SKIP, READ_ON)
        case "lurk":
            return (RELURK, STAY)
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
    most = min(player.clue // PRICE, NEXT_STOP[player.square] - landing)
    return range(1, most + 1)


def targets(board: Board, square: int) -> list[int]:
    """Whom the active player may flame from this square, the poorest first."""
    if square < NEWBIE_ZONE:
        return []
    rivals = []
    for seat in board.order:  # in every turn, where a loop beats a comprehension
        if board.players[seat].square == square and seat != board.active:
            rivals.append(seat)
    return rivals and board.poorest_first(rivals)


def foes(board: Board) -> list[int]:
    """Whom the active player would have to beat in the All Out Flamewar."""
    rivals = (seat for seat in board.order if seat != board.active)
    return [seat for seat in rivals if board.players[seat].square >= NEWBIE_ZONE]


def odds_against(board: Board, rival: int) -> float:
    """The active player's chance in a duel."""
    return odds(board.rules.dice, board.players[board.active].clue - board.players[rival].clue)
