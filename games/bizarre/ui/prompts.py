"""What the active player is asked, and how each answer is shown and typed."""

from games.api.text import Text, counted, listed, typed, who
from games.api.ui import Step, seat_key
from games.bizarre.rules.cards import instruction
from games.bizarre.rules.moves import PRICE, foes, odds_against, rivals_on
from games.bizarre.rules.racing import DECK_OF
from games.bizarre.rules.squares import FLAMEWAR, RESTS, SIDE, SQUARES, STOPS, travel
from games.bizarre.rules.state import Board, Move, View

_LURK_NAMES = ("lurk more", "lurk again", "back", "go back", "go back 10", "yes")
_STEPS = {
    "wait": Step("wait", "wait"),
    "roll": Step("roll", "roll", names=("throw", "dice", "roll dice", "roll the dice", "go")),
    "skip": Step("skip", "skip to 24", "(no more free clue)", ("skip ahead", "skip to 24")),
    "read": Step("read", "read on", "(roll, and stop asking)", ("read on", "pass", "no")),
    "stay": Step("stay", "stay", names=("pass", "no", "stay here", "stay put")),
    "pass": Step("pass", "pass", names=("no", "nobody", "decline")),
    "all": Step("all", "all", "(poorest first)", ("everyone", "everybody")),
}


def prompt(view: View) -> Text:
    board = view.board
    player = board.players[view.seat]
    facts = f"{who(view.seat)} is on {player.square} with {player.clue} clue."
    match board.stage:
        case "ritual":
            return "The pieces are being left alone."
        case "skip":
            return f"{facts} Keep lurking?"
        case "buy":
            return f"{facts} Add to the {board.rolled}, at {PRICE} clue a square?"
        case "lurk":
            return f"{facts} Lurk some more?"
        case "flame":
            return f"{facts} Start a flame? The winner takes both dice in clue."
        case "war":
            return f"{facts} Who is next? One loss or tie ends the Flamewar."
        case _:
            return facts if player.square % SIDE else f"{facts} A Zone is left on one die."


def steps(view: View, move: Move) -> list[Step]:
    board = view.board
    match move.verb:
        case "roll" if board.stage == "roll":  # the only way to be done with the turn
            roll = _STEPS["roll"]
            return [roll._replace(names=(*roll.names, "pass"))]
        case "buy":
            return [_purchase(board, move.squares)]
        case "relurk":
            square = board.players[board.active].square
            label = f"lurk again from {travel(square, SQUARES[square].value)}"
            return [Step("lurk", label, names=_LURK_NAMES)]
        case "flame":
            return [_flame(board), _rival(board, move.target)]
        case "duel":
            return [_rival(board, move.target)]
        case verb:
            return [_STEPS[verb]]


def _purchase(board: Board, squares: int) -> Step:
    distance = board.rolled + squares
    landing = travel(board.players[board.active].square, distance)
    outlook = _outlook(board, landing) if distance else f"stay on {landing}"
    if not squares:
        return Step("nothing", "buy nothing", f"({outlook})", ("buy nothing", "pass", "no", "none"))
    names = (f"buy {squares}", f"buy {counted(squares, 'square')}")
    return Step(f"buy{squares}", names[0], f"({outlook})", names)


def _outlook(board: Board, landing: int) -> Text:
    """What would come of landing on a square."""
    kind, value, _ = SQUARES[landing]
    rest = RESTS[landing]
    if kind in DECK_OF:
        outlook = f"{landing}, {DECK_OF[kind]} card"
    elif kind == "clue":
        outlook = f"{landing}, {instruction(kind, value)}"
    else:
        outlook = str(landing) if rest == landing else f"{landing}, then {rest}"
        outlook += f", {STOPS[rest]}" if rest in STOPS else ""
    if rest == FLAMEWAR:
        return f"{outlook} against {len(foes(board))}"
    company = rivals_on(board, rest)
    return f"{outlook}, with {listed(map(who, company))}" if company else outlook


def _flame(board: Board) -> Step:
    """With one target, this step says it all, and the next is taken unasked."""
    rivals = [_rival(board, move.target) for move in board.choices if move.verb == "flame"]
    label = f"flame {listed([rival.label for rival in rivals], 'or')}"
    detail = rivals[0].detail if len(rivals) == 1 else ""
    return Step("flame", label, detail, ("yes", "attack"), "Flame whom?")


def _rival(board: Board, seat: int) -> Step:
    detail = f"({board.players[seat].clue} clue; {odds_against(board, seat):.0%} to win)"
    return Step(seat_key(seat), who(seat), detail)


def why_not(view: View, key: str) -> Text:
    return (
        "Cards and squares are not played here: a piece lands, and obeys. "
        f"{typed(f'card {key}')} shows that one."
    )
