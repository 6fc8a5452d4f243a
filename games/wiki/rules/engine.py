"""Takes one input, and runs the game on until somebody must decide."""

from games.api.chance import Chance
from games.wiki.rules import articles, digging, editors, turns
from games.wiki.rules.events import Event, OfPlayer
from games.wiki.rules.moves import is_free
from games.wiki.rules.placings import check_for_a_winner, put_out
from games.wiki.rules.state import Move, State


def apply(state: State, seat: int, move: Move, chance: Chance) -> list[Event]:
    """Make a move, which the caller has checked is open to this seat."""
    board = state.board
    log: list[Event] = []
    if move.verb not in ("leave", "yes", "no", "end"):
        board.turn.moves += 1
        board.turn.spent += not is_free(board, move)
    match move.verb:
        case "leave":
            _leave(state, seat, chance, log)
        case "yes" | "no":
            state.answers[seat] = move.verb == "yes"
            articles.decide(state, log)
        case "end":
            turns.end(state, chance, log)
        case "vandalize":
            editors.vandalize(board, board.piles[move.topic], move.card, log)
        case "run":
            articles.run(state, move, log)
        case "revert":
            editors.revert(state, board.piles[move.topic], log)
        case "editor":
            editors.play(state, move.card, chance, log)
        case "dig":
            digging.dig(state, move, log)
        case "request" | "offer":
            articles.ask(state, move, log)
    if not board.over:
        check_for_a_winner(board, log)
    return log


def _leave(state: State, seat: int, chance: Chance, log: list[Event]) -> None:
    board = state.board
    log.append(OfPlayer("leaves", seat))
    put_out(state, seat, log)
    if seat == board.active or len(board.still_in) == 1:
        articles.close(state)
    elif board.question and seat in board.question.asked:
        state.answers[seat] = False
        articles.decide(state, log)
    check_for_a_winner(board, log)
    if seat == board.active and not board.over:
        turns.pass_on(state, chance, log)
