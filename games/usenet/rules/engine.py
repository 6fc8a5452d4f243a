"""Takes one input, then runs the game on until somebody must decide."""

from typing import cast

from games.api.chance import Chance
from games.api.loadout import Setup
from games.usenet.rules import card_stages, turns
from games.usenet.rules.decks import house_cards
from games.usenet.rules.events import Event, OfCard, OfPlayer, OfTable, ShuffledIn
from games.usenet.rules.moves import standing_answer
from games.usenet.rules.options import CROWDED_CARDS
from games.usenet.rules.paying import able
from games.usenet.rules.placings import end_by_cred, put_out
from games.usenet.rules.state import Mode, Move, Pending, State

_LAPSES_ALLOWED = 2


def deal(setup: Setup, chance: Chance) -> tuple[State, list[Event]]:
    house = house_cards(setup.house_cards)
    state = turns.set_up(len(setup.entrants), setup.options, chance, house)
    log: list[Event] = [] if state.board.rules.as_written else [OfTable("premise")]
    log += [ShuffledIn(len(house))] if house else []
    _run(state, chance, log)
    return state, log


def apply(state: State, seat: int, move: Move, chance: Chance) -> list[Event]:
    """Make a move, which the caller has checked is open to this seat."""
    board = state.board
    player = board.players[seat]
    log: list[Event] = []
    if move.verb == "leave":
        player.leaving = True
        log.append(OfPlayer("leaves", seat))
        if board.pending is None:
            put_out(board, log)
    elif move.verb == "windows":
        player.mode, player.lapses = cast(Mode, move.choice), 0
    elif board.pending:
        _answer(state, seat, move, log)
    elif move.verb == "play":
        card_stages.play(state, seat, move, log)
    elif move.verb == "discard":
        state.hands[seat].remove(move.card)
        player.pile.append(move.card)
        board.discarded = True
        log.append(OfCard("discards", seat, move.card))
    else:
        board.step = "end"
        log.append(OfPlayer("ends" if player.played else "lurks", seat))
    _run(state, chance, log)
    return log


def _answer(state: State, seat: int, move: Move, log: list[Event]) -> None:
    state.answers[seat] = move
    player = state.board.players[seat]
    if move.verb in ("play", "pass"):
        player.lapses = 0
    elif move.verb == "lapse":
        player.lapses += 1
        if player.lapses == _LAPSES_ALLOWED:
            player.mode = "never"
            log.append(OfPlayer("windows shut", seat))


def _run(state: State, chance: Chance, log: list[Event]) -> None:
    board = state.board
    while not board.over:
        if pending := board.pending:
            if pending.asked and not _all_answered(state, pending):
                return
            card_stages.close(state, pending, log)
            if board.pending is None:
                _after_card(state, log)
        elif board.step == "moves":
            played = board.players[board.active].played
            done = played >= CROWDED_CARDS and board.rules.is_crowd(len(board.players))
            if not done and able(state, board.active, 1):
                return
            if not played:
                log.append(OfPlayer("stuck", board.active))
            board.step = "end"
        elif board.step == "end":
            turns.end(board, log)
        elif board.step == "start":
            turns.start(state, log)
        else:
            turns.draw(state, chance, log)


def _all_answered(state: State, pending: Pending) -> bool:
    for seat in pending.asked:
        if seat not in state.answers and (answer := standing_answer(state, pending, seat)):
            state.answers[seat] = answer
    return len(state.answers) == len(pending.asked)


def _after_card(state: State, log: list[Event]) -> None:
    board = state.board
    if card_stages.is_discussion(board):
        log.append(OfTable("discussion"))
        end_by_cred(board)
        return
    put_out(board, log)
    if board.step == "moves" and not board.over:
        turns.restart_supercomputers(board)
