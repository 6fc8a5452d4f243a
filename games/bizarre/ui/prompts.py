"""What the active player is asked, and how each answer is shown and typed."""

from games.api.text import Text, counted, listed, typed, who
from games.api.ui import Step, seat_key
from games.bizarre.ai.heuristic import war_odds
from games.bizarre.rules.cards import instruction
from games.bizarre.rules.moves import odds_against, targets
from games.bizarre.rules.racing import DECK_OF
from games.bizarre.rules.squares import FLAMEWAR, RESTS, SIDE, SQUARES, STOPS, travel, value_of
from games.bizarre.rules.state import Board, Move, View

_CLUE_A_SIDE = 5  # that a lurker finds after the first move, at the printed values
_DRAWS = {
    "flame": "a flame card: lose some clue",
    "clue": "a clue card: gain some",
    "volcano": "a volcano: a disaster",
}
_LURK_NAMES = ("lurk more", "lurk again", "back", "go back", "go back 10", "yes")
_STEPS = {
    "wait": Step("wait", "wait"),
    "roll": Step("roll", "roll", names=("throw", "dice", "roll dice", "roll the dice", "go")),
    "skip": Step(
        "skip", "skip to 24", "(saves 2 or 3 turns)", ("skip ahead", "skip to 24", "race")
    ),
    "read": Step("read", "read on", "(roll, and stop asking)", ("read on", "pass", "no")),
    "stay": Step("stay", "stay", names=("pass", "no", "stay here", "stay put")),
    "pass": Step("pass", "pass", names=("no", "nobody", "decline")),
    "all": Step("all", "all", "(poorest first)", ("everyone", "everybody")),
}


def prompt(view: View) -> Text:
    board = view.board
    if board.stage == "ritual":
        return question(view)
    player = board.players[view.seat]
    facts = f"You are on {player.square} with {player.clue} clue"
    if board.stage == "buy":
        best = max(board.players[seat].clue for seat in board.order if seat != view.seat)
        facts += f", and the best rival has {best}"
    return (
        f"{facts}."
        if board.stage == "roll" and player.square % SIDE
        else f"{facts}. {question(view)}"
    )


def question(view: View) -> Text:
    board = view.board
    match board.stage:
        case "ritual":
            return "The pieces are being left alone."
        case "skip":
            return "Read on for clue, or skip ahead in the race?"
        case "buy":
            return f"Add to the roll of {board.rolled}, at {board.rules.price} clue a square?"
        case "lurk":
            return "Lurk some more?"
        case "flame":
            return "Start a flame? The winner gains both dice in clue; the loser pays."
        case "war":
            return "Who is next? One loss or tie ends the Flamewar."
        case _ if board.players[view.seat].square % SIDE:
            return "Throw the dice."
        case _:
            return "From a Zone you roll one die, not two."


def steps(view: View, move: Move) -> list[Step]:
    board = view.board
    match move.verb:
        case "roll" if board.stage == "roll":  # the only way to be done with the turn
            roll = _STEPS["roll"]
            return [roll._replace(names=(*roll.names, "pass"))]
        case "read" if not board.rules.as_written:
            read, gain = _STEPS["read"], _CLUE_A_SIDE * board.rules.lurker_clue
            names = (*read.names, "roll", "lurk")
            return [read._replace(detail=f"(about {gain} more clue by square 24)", names=names)]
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
    player, distance = board.players[board.active], board.rolled + squares
    landing = travel(player.square, distance)
    clue = player.clue - squares * board.rules.price
    outlook = _outlook(board, landing, clue) if distance else str(landing)
    if not squares:
        return Step(
            "nothing", "buy nothing", f"(to {outlook})", ("buy nothing", "pass", "no", "none")
        )
    names = (f"buy {squares}", f"buy {counted(squares, 'square')}")
    only = ("yes",) if len(board.choices) == 2 else ()
    return Step(f"buy{squares}", names[0], f"(to {outlook})", (*names, *only))


def _outlook(board: Board, landing: int, clue: int) -> Text:
    """What would come of landing on a square, with this much clue."""
    kind, value = SQUARES[landing].kind, value_of(landing, board.rules)
    rest = RESTS[landing]
    if kind in DECK_OF:
        outlook = f"{landing}, {_DRAWS[DECK_OF[kind]]}"
    elif kind == "clue":
        outlook = f"{landing}, {instruction(kind, value)}"
    else:
        way = "on" if rest > landing else "back"
        outlook = str(landing) if rest == landing else f"{landing}, then {way} to {rest}"
        outlook += f", {STOPS[rest]}" if rest in STOPS else ""
    if rest == FLAMEWAR:
        return f"{outlook}, about {war_odds(board, clue):.0%} to win"
    rivals = targets(board, rest, clue)
    return f"{outlook}, may flame {listed(map(who, rivals), 'or')}" if rivals else outlook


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
