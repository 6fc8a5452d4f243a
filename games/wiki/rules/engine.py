"""Takes one input, and runs the game on until somebody must decide."""

from games.api.chance import Chance
from games.wiki.rules import articles, editors, turns
from games.wiki.rules.events import Event, OfPlayer
from games.wiki.rules.moves import free_moves, is_free
from games.wiki.rules.placings import check_for_a_winner, put_out
from games.wiki.rules.state import Move, State


def apply(state: State, seat: int, move: Move, chance: Chance) -> list[Event]:
    """Make a move, which the caller has checked is open to this seat."""
    board = state.board
    log: list[Event] = []
    if move.verb == "leave":
        _leave(state, seat, log)
    elif board.question:
        state.answers[seat] = move.verb == "yes"
        articles.decide(state, board.question, log)
        check_for_a_winner(board, log)
    elif move.verb == "end":
        turns.end(state, log)
    else:
        board.turn.moves += 1
        board.turn.spent += not is_free(board, move)
        _play(state, move, chance, log)
    if board.moves_left == 0 and not (board.question or board.over or free_moves(board)):
        turns.end(state, log)
    return log


def _play(state: State, move: Move, chance: Chance, log: list[Event]) -> None:
    board = state.board
    match move.verb:
        case "vandalize":
            editors.vandalize(board, board.piles[move.topic], move.card, log)
        case "run":
            articles.run(state, move, log)
            check_for_a_winner(board, log)
        case "revert":
            editors.revert(state, board.piles[move.topic], log)
            check_for_a_winner(board, log)
        case "editor":
            editors.play(state, move.card, chance, log)
        case "request" | "offer":
            articles.ask(state, move, log)
        case "end" | "yes" | "no" | "leave":
            raise ValueError("`apply` deals with these")


def _leave(state: State, seat: int, log: list[Event]) -> None:
    board = state.board
    log.append(OfPlayer("leaves", seat))
    put_out(state, seat, log)
    if seat == board.active or len(board.still_in) == 1:
        articles.close(state)
    elif board.question and seat in board.question.asked:
        state.answers[seat] = False
        articles.decide(state, board.question, log)
    check_for_a_winner(board, log)
    if seat == board.active and not board.over:
        turns.pass_on(state, log)
