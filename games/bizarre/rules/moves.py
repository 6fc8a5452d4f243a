"""Who must decide, and what they may choose. Declining is always listed last."""

from collections.abc import Mapping

from games.api.engine import Ask
from games.bizarre.rules.dice import FACES, odds
from games.bizarre.rules.squares import NEWBIE_ZONE, NEXT_STOP, RESTS, SQUARES, travel
from games.bizarre.rules.state import Board, Move, Player, State

PRICE = 10  # of a square, in clue
RITUAL_SECONDS = 60
ROLL_SECONDS = 10
_KEY_PURCHASES = 3  # the most squares on the short menu
_KEY_GAIN = 6  # squares by which a purchase must pay off, if nothing else recommends it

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


def waiting(state: State) -> Mapping[int, Ask]:
    board = state.board
    stage, seat = board.stage, board.active
    if stage == "roll" and board.players[seat].by_hand:
        return {seat: _ROLL_BY_HAND}
    return {} if stage == "over" else {seat: ASKS[stage]}


def legal(state: State, seat: int) -> tuple[Move, ...]:
    board = state.board
    return board.choices if seat == board.active else ()


def default(state: State, seat: int) -> Move:
    """For a lurker this is to read on, so that an absent one holds the table up only once."""
    return ALL if state.board.stage == "war" else state.board.choices[-1]


def may_skip(board: Board, player: Player) -> bool:
    """Not on the first move, nor when the lowest roll would get there anyway."""
    return not player.reading and 0 < player.square < NEWBIE_ZONE - 2 * FACES[board.rules.dice][0]


def purchases(board: Board, player: Player) -> list[Move]:
    """What may be added to the roll, fewest squares first."""
    landing = travel(player.square, board.rolled)
    most = min(player.clue // PRICE, NEXT_STOP[player.square] - landing)
    if board.rules.buy_menu == "full":
        return [Move("buy", squares=squares) for squares in range(1, most + 1)]
    if player.square < NEWBIE_ZONE:
        return []
    # A piece that throws 0 stays where it is, and does not obey its square again.
    free_rest = RESTS[landing] if board.rolled else landing
    in_danger = board.rolled > 0 and SQUARES[landing].kind == "volcano_card"
    listed = []
    for squares in range(1, min(most, _KEY_PURCHASES) + 1):
        rest = RESTS[landing + squares]
        if rest != free_rest and (
            in_danger
            or rest == NEXT_STOP[player.square]
            or rest >= free_rest + _KEY_GAIN
            or rivals_on(board, rest)
        ):
            listed.append(Move("buy", squares=squares))
    return listed


def rivals_on(board: Board, square: int) -> list[int]:
    """The active player's rivals on a square."""
    rivals = []
    for seat in board.order:  # in every turn, where a loop beats a comprehension
        if board.players[seat].square == square and seat != board.active:
            rivals.append(seat)
    return rivals


def targets(board: Board, player: Player) -> list[int]:
    """Whom the active player may flame."""
    if player.square < NEWBIE_ZONE or not (rivals := rivals_on(board, player.square)):
        return []
    if board.rules.hopeless_flames == "hide":
        rivals = [seat for seat in rivals if odds_against(board, seat)]
    return board.poorest_first(rivals)


def foes(board: Board) -> list[int]:
    """Whom the active player would have to beat in the All Out Flamewar."""
    rivals = (seat for seat in board.order if seat != board.active)
    return [seat for seat in rivals if board.players[seat].square >= NEWBIE_ZONE]


def odds_against(board: Board, rival: int) -> float:
    """The active player's chance in a duel."""
    return odds(board.rules.dice, board.players[board.active].clue - board.players[rival].clue)
