"""One card, from being paid for to taking effect.

A card passes through stages. Each stage asks some players, or none, and `close` runs once they
have all answered:

    vote -> loss or gain
    loss -> return, once for each time that an answer sends the loss back -> effect
    gain, take -> effect
    rant, which takes effect before its window opens
"""

from games.usenet.rules.card import Card
from games.usenet.rules.decks import RETURNS, cards_under, under
from games.usenet.rules.effects import end_thread, show_hand
from games.usenet.rules.events import (
    CredChanged,
    Event,
    OfPlayer,
    OfTable,
    Proposed,
    Stolen,
    TookEffect,
    Voted,
)
from games.usenet.rules.paying import ANSWER_POWER, able, pay
from games.usenet.rules.placings import leader
from games.usenet.rules.state import NOBODY, Board, Move, Pending, Stage, State


def play(state: State, seat: int, move: Move, log: list[Event]) -> None:
    board = state.board
    pay(state, seat, move, log)
    pending = board.pending = Pending(seat, move)
    card = cards_under(board.rules)[move.card]
    match card.opens:
        case "vote":
            pending.stage = "vote"
            pending.asked = board.rivals(seat) if len(board.still_in) > 2 else []
            log.append(Proposed(seat, move.target, move.choice))
        case "take":
            pending.stage, pending.asked = "take", [seat]
            show_hand(state, seat, move, log)
        case "rant":
            _take_effect(state, seat, move, log)
            outsiders = [other for other in board.still_in if other not in board.thread]
            _open(state, pending, "rant", [] if is_discussion(board) else outsiders)
        case _ if card.cred:
            seats = card.reaches(board, seat) if card.reaches else [move.target]
            if seats == [NOBODY]:
                seats = [leader(board, without=seat)]
                log.append(OfPlayer("stung", *seats))
            if safe := shielded(board, card):
                log += [OfPlayer("shielded", each) for each in seats if each in safe]
                seats = [each for each in seats if each not in safe]
            change = card.cred if card.cred > 0 else -loss_from(board, move)
            _change_cred(state, pending, seats, change)


def shielded(board: Board, card: Card) -> list[int]:
    """Those whom this card cannot touch."""
    return under(board, "no forgery") if card.tag == "forgery" else []


def pay_thread(state: State, log: list[Event]) -> None:
    board = state.board
    board.pending = Pending(board.active, None)
    log.append(OfTable("thread pays"))
    _change_cred(state, board.pending, board.thread, len(board.thread))


def is_discussion(board: Board) -> bool:
    """Whether the advanced rule has ended the game."""
    return board.rules.three_rants and board.rants >= 3 and len(board.players) >= 3


def close(state: State, pending: Pending, log: list[Event]) -> None:
    """Play the answers to this stage, and go on to the next or finish the card."""
    board, move = state.board, pending.move
    answers = _collect(state) if state.answers else {}
    match pending.stage:
        case "effect":
            _finish(state, pending, log)
        case "vote" if move:
            _count_votes(state, pending, move, answers, log)
        case "take" if move:
            _take(state, pending.seat, move.target, answers[pending.seat].card, log)
            _finish(state, pending, log)
        case "rant":
            for seat, answer in answers.items():
                if answer.card and not is_discussion(board):
                    _play_answer(state, seat, answer, log)
            board.pending = None
        case "gain":
            for seat, answer in answers.items():
                if answer.card and answer.target in pending.cred:
                    _play_answer(state, seat, answer, log)
                    del pending.cred[answer.target]
                    log.append(OfPlayer("no gain", answer.target))
            _finish(state, pending, log)
        case "loss":
            for seat, answer in answers.items():
                if answer.card:
                    _play_answer(state, seat, answer, log)
                    del pending.cred[seat]
                if answer.card in RETURNS:
                    pending.returned.append((pending.seat, seat))
                elif answer.card:
                    log.append(OfPlayer("no loss", seat))
            _next_return(state, pending, log)
        case "return" if move:
            facing, sender = pending.returned.pop(0)
            if facing in answers and answers[facing].card:
                _play_answer(state, facing, answers[facing], log)
                log.append(OfPlayer("volleys", facing))
                pending.returned.insert(0, (sender, facing))
            else:
                pending.cred[facing] = pending.cred.get(facing, 0) - loss_from(board, move)
                if facing == pending.seat:
                    board.players[sender].harm += board.loss_to(facing, loss_from(board, move))
            _next_return(state, pending, log)


def loss_from(board: Board, attack: Move) -> int:
    """What a harmful attack costs each victim. A lost vote costs 1."""
    card = cards_under(board.rules)[attack.card]
    return (-card.cred or 1) + (card.extra_loss(board, attack) if card.extra_loss else 0)


def _take_effect(state: State, seat: int, move: Move, log: list[Event]) -> None:
    """Apply all but the card's change of cred, and leave the card where it belongs."""
    card = cards_under(rules := state.board.rules)[move.card]
    if card.outcome:
        log.append(TookEffect(move.subject(seat), card.id, rules.as_written))
    for effect in card.effect:
        effect(state, seat, move, log)
    card.goes(state, seat, move, log)


def _collect(state: State) -> dict[int, Move]:
    """The answers, clockwise from the active player, whatever order they came in."""
    answers, state.answers = state.answers, {}
    order = state.board.clockwise(state.board.active)
    return {seat: answers[seat] for seat in order if seat in answers}


def _open(state: State, pending: Pending, stage: Stage, seats: list[int]) -> None:
    pending.stage = stage
    pending.asked = [seat for seat in seats if able(state, seat, ANSWER_POWER)]


def _change_cred(state: State, pending: Pending, seats: list[int], change: int) -> None:
    pending.cred = dict.fromkeys(seats, change)
    if change < 0:
        _open(state, pending, "loss", [seat for seat in seats if seat != pending.seat])
    else:
        _open(state, pending, "gain", [seat for seat in state.board.still_in if seats != [seat]])


def _play_answer(state: State, seat: int, answer: Move, log: list[Event]) -> None:
    pay(state, seat, answer, log)
    _take_effect(state, seat, answer, log)


def _next_return(state: State, pending: Pending, log: list[Event]) -> None:
    if pending.returned:
        _open(state, pending, "return", [pending.returned[0][0]])
    else:
        _finish(state, pending, log)


def _count_votes(
    state: State, pending: Pending, move: Move, answers: dict[int, Move], log: list[Event]
) -> None:
    votes = [move.choice]
    for seat, answer in answers.items():
        votes.append(answer.choice)
        log.append(Voted(seat, answer.choice))
    lead = votes.count("gain") - votes.count("lose")
    gains = lead > 0 or (lead == 0 and move.choice == "gain")
    _change_cred(state, pending, [move.target], 1 if gains else -1)


def _take(state: State, thief: int, victim: int, card: str, log: list[Event]) -> None:
    log.append(OfPlayer("takes" if card else "takes nothing", thief))
    if card:
        state.hands[victim].remove(card)
        state.hands[thief].append(card)
        log.append(Stolen(thief, victim, card))


def _finish(state: State, pending: Pending, log: list[Event]) -> None:
    board, move = state.board, pending.move
    for seat, due in pending.cred.items():
        player, change = board.players[seat], -board.loss_to(seat, -due)
        if change:
            log.append(CredChanged(seat, player.cred, player.cred + change))
        if change != due:
            log.append(OfPlayer("spared", seat))
        player.cred += change
        if change < 0 and seat != pending.seat:
            board.players[pending.seat].harm -= change
    if move is None:
        end_thread(board)
    else:
        _take_effect(state, pending.seat, move, log)
    board.pending = None
