"""What the active player is asked, and how each answer is shown and typed."""

from games.api.text import Text, counted, listed, who
from games.api.ui import Offer, Question, Step, seat_key
from games.bizarre.original.ai.heuristic import war_odds
from games.bizarre.original.rules.moves import PRICE, odds_against, targets
from games.bizarre.original.rules.state import Board, Move, View
from games.bizarre.original.rules.travel import RESTS, travel
from games.bizarre.rules.cards import instruction
from games.bizarre.rules.squares import DECK_OF, FLAMEWAR, SIDE, SQUARES, STOPS

_DRAWS = {"flame": "a card: lose clue", "clue": "a card: gain clue", "volcano": "a disaster"}
_ROLL_NAMES = ("throw", "dice", "roll dice", "roll the dice", "go")
_SKIP_NAMES = ("skip ahead", "skip to 24", "race")
_READ_NAMES = ("read on", "pass", "no")
_LURK_NAMES = ("lurk more", "lurk again", "back", "go back", "go back 10", "yes")
_STEPS = {
    "wait": Step("wait", "wait"),
    "roll": Step("roll", "roll", emoji="🎲", tone="special", names=_ROLL_NAMES),
    "skip": Step(
        "skip", "skip to 24", "saves 2 or 3 turns", emoji="⏩", tone="special", names=_SKIP_NAMES
    ),
    "read": Step(
        "read", "read on", "roll, and stop asking", emoji="📖", tone="good", names=_READ_NAMES
    ),
    "buy": Step("nothing", "buy nothing", names=("buy nothing", "pass", "no", "none")),
    "stay": Step("stay", "stay", names=("pass", "no", "stay here", "stay put")),
    "pass": Step("pass", "pass", names=("no", "nobody", "decline")),
    "all": Step("all", "all", "poorest first", names=("everyone", "everybody")),
}
_QUESTIONS = {
    "skip": "Read on for clue, or skip ahead in the race?",
    "lurk": "Lurk some more?",
    "flame": "Start a flame? The winner gains both dice in clue; the loser pays.",
    "war": "Who is next? One loss or tie ends the Flamewar.",
    "roll": "From a Zone you roll one die, not two.",
}


def question(view: View) -> Question:
    board, player = view.board, view.board.players[view.seat]
    facts = f"You are on {player.square} with {player.clue} clue"
    if board.stage == "ritual":
        return Question("The pieces are being left alone.")
    if board.stage == "roll" and player.square % SIDE:
        return Question("Throw the dice.", f"{facts}.")
    if board.stage == "buy":
        best = max(board.players[seat].clue for seat in board.order if seat != view.seat)
        text = f"Add to the roll of {board.rolled}, at {PRICE} clue a square?"
        return Question(text, f"{facts}, and the best rival has {best}. {text}")
    text = _QUESTIONS.get(board.stage, "")
    return Question(text, f"{facts}. {text}")


def offer(view: View, move: Move) -> Offer:
    step = _first_step(view.board, move)
    return Offer([step, _rival(view.board, move.target)] if move.verb == "flame" else [step])


def _first_step(board: Board, move: Move) -> Step:
    match move.verb:
        case "roll" if board.stage == "roll":  # the only way to be done with the turn
            return _STEPS["roll"]._replace(names=(*_ROLL_NAMES, "pass"))
        case "buy":
            return _purchase(board, move.squares)
        case "relurk":
            square = board.players[board.active].square
            label = f"lurk again from {travel(square, SQUARES[square].value)}"
            return Step("lurk", label, emoji="📖", tone="good", names=_LURK_NAMES)
        case "flame":
            return _flame(board)
        case "duel":
            return _rival(board, move.target)
        case verb:
            return _STEPS[verb]


def _purchase(board: Board, squares: int) -> Step:
    player, distance = board.players[board.active], board.rolled + squares
    landing, cost = travel(player.square, distance), squares * PRICE
    effect = f"to {_outlook(board, landing, player.clue - cost) if distance else landing}"
    if not squares:
        return _STEPS["buy"]._replace(effect=effect)
    only = ("yes",) if len(board.choices) == 2 else ()
    label = f"buy {squares} for {cost} clue"
    names = (f"buy {squares}", f"buy {counted(squares, 'square')}", label, *only)
    return Step(f"buy{squares}", label, effect, emoji="👟", tone="special", names=names)


def _outlook(board: Board, landing: int, clue: int) -> Text:
    """What would come of landing on a square, with this much clue."""
    kind, rest = SQUARES[landing].kind, RESTS[landing]
    parts = [str(landing)]
    if kind in DECK_OF:
        parts.append(_DRAWS[DECK_OF[kind]])
    elif kind == "clue":
        parts.append(instruction(kind, SQUARES[landing].value))
    elif rest != landing:
        parts.append(f"{'on' if rest > landing else 'back'} to {rest}")
    if rest in STOPS:
        parts.append(STOPS[rest])
    if rest == FLAMEWAR:
        parts.append(f"about {war_odds(board, clue):.0%} to win")
    elif rivals := targets(board, rest):
        parts.append(f"may flame {listed(map(who, rivals), 'or')}")
    return ", ".join(parts)


def _flame(board: Board) -> Step:
    """The choice to flame. With one target it says it all, and the next step is taken unasked."""
    rivals = [_rival(board, move.target) for move in board.choices if move.verb == "flame"]
    label = f"flame {listed([rival.label for rival in rivals], 'or')}"
    effect = rivals[0].effect if len(rivals) == 1 else ""
    names = ("yes", "attack")
    return Step("flame", label, effect, emoji="🔥", tone="bad", names=names, question="Flame whom?")


def _rival(board: Board, seat: int) -> Step:
    odds = f"{odds_against(board, seat):.0%} to win"
    return Step(seat_key(seat), who(seat), odds, emoji="🔥", tone="bad")
