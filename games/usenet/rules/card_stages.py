"""One card, from being paid for to taking effect.

A card passes through stages. Each stage asks some players, or none, and `close` runs once they
have all answered:

    vote -> loss or gain
    loss -> return, once for each time that a `fart` sends a loss back -> effect
    gain, take -> effect
    rant, which takes effect before its window opens
"""

from games.usenet.rules.cards import CARDS
from games.usenet.rules.effects import end_thread, show_hand, take_effect
from games.usenet.rules.events import CredChanged, Event, OfPlayer, OfTable, Proposed, Stolen, Voted
from games.usenet.rules.paying import ANSWER_POWER, able, pay
from games.usenet.rules.placings import leader
from games.usenet.rules.state import NOBODY, Board, Move, Settling, Stage, State


def play(state: State, seat: int, move: Move, log: list[Event]) -> None:
    board = state.board
    pay(state, seat, move, log)
    settling = board.settling = Settling(seat, move)
    match move.card:
        case "kabal":
            settling.stage = "vote"
            settling.asked = board.rivals(seat) if len(board.still_in) > 2 else []
            log.append(Proposed(seat, move.target, move.choice))
        case "cracker":
            settling.stage, settling.asked = "take", [seat]
            show_hand(state, seat, move, log)
        case "rant":
            take_effect(state, seat, move, log)
            outsiders = [other for other in board.still_in if other not in board.thread]
            _open(state, settling, "rant", [] if is_discussion(board) else outsiders)
        case "fake":
            victims = [rival for rival in board.rivals(seat) if rival not in board.holders("pgp")]
            log += [
                OfPlayer("shielded", rival) for rival in board.rivals(seat) if rival not in victims
            ]
            _change_cred(state, settling, victims, -1)
        case "tnhd":
            _change_cred(state, settling, published(board, seat), 2)
        case card if cred := board.rules.cards[card].cred:
            change = cred if cred > 0 else -loss_from(board, move)
            if (target := move.target) == NOBODY:
                log.append(OfPlayer("stung", target := leader(board, without=seat)))
            _change_cred(state, settling, [target], change)


def published(board: Board, seat: int) -> list[int]:
    """Those who gain by this seat's `tnhd`."""
    authors = board.holders("jargon")
    return sorted({seat, *authors}) if board.rules.punchy else authors


def pay_thread(state: State, log: list[Event]) -> None:
    board = state.board
    board.settling = Settling(board.active, None)
    log.append(OfTable("thread pays"))
    _change_cred(state, board.settling, board.thread, len(board.thread))


def is_discussion(board: Board) -> bool:
    """Whether the advanced rule has ended the game."""
    return board.rules.three_rants and board.rants >= 3 and len(board.players) >= 3


def close(state: State, settling: Settling, log: list[Event]) -> None:
    """Play the answers to this stage, and go on to the next or finish the card."""
    board = state.board
    answers = _collect(state) if state.answers else {}
    match settling.stage, settling.move:
        case "effect", _:
            _finish(state, settling, log)
        case "vote", Move() as move:
            _count_votes(state, settling, move, answers, log)
        case "take", Move() as move:
            _take(state, settling.seat, move.target, answers[settling.seat].card, log)
            _finish(state, settling, log)
        case "rant", _:
            for seat, answer in answers.items():
                if answer.card and not is_discussion(board):
                    _play_answer(state, seat, answer, log)
            board.settling = None
        case "gain", _:
            for seat, answer in answers.items():
                if answer.card and answer.target in settling.cred:
                    _play_answer(state, seat, answer, log)
                    del settling.cred[answer.target]
                    log.append(OfPlayer("no gain", answer.target))
            _finish(state, settling, log)
        case "loss", _:
            for seat, answer in answers.items():
                if answer.card:
                    _play_answer(state, seat, answer, log)
                    del settling.cred[seat]
                if answer.card == "fart":
                    settling.returned.append((settling.seat, seat))
                elif answer.card:
                    log.append(OfPlayer("no loss", seat))
            _next_return(state, settling, log)
        case "return", Move() as move:
            facing, sender = settling.returned.pop(0)
            if facing in answers and answers[facing].card:
                _play_answer(state, facing, answers[facing], log)
                log.append(OfPlayer("volleys", facing))
                settling.returned.insert(0, (sender, facing))
            else:
                settling.cred[facing] = settling.cred.get(facing, 0) - loss_from(board, move)
                if facing == settling.seat:
                    board.players[sender].harm += loss_from(board, move)
            _next_return(state, settling, log)


def loss_from(board: Board, attack: Move) -> int:
    """What a harmful attack costs each victim. `kabal` and `fake` have no target's loss printed."""
    if attack.card == "bug" and board.rules.punchy:
        return 3 if "freeware" in board.players[attack.target].table else 1
    return -CARDS[attack.card].cred or 1


def _collect(state: State) -> dict[int, Move]:
    """The answers, clockwise from the active player, whatever order they came in."""
    answers, state.answers = state.answers, {}
    order = state.board.clockwise(state.board.active)
    return {seat: answers[seat] for seat in order if seat in answers}


def _open(state: State, settling: Settling, stage: Stage, seats: list[int]) -> None:
    settling.stage = stage
    settling.asked = [seat for seat in seats if able(state, seat, ANSWER_POWER)]


def _change_cred(state: State, settling: Settling, seats: list[int], change: int) -> None:
    settling.cred = dict.fromkeys(seats, change)
    if change < 0:
        _open(state, settling, "loss", [seat for seat in seats if seat != settling.seat])
    else:
        _open(state, settling, "gain", [seat for seat in state.board.still_in if seats != [seat]])


def _play_answer(state: State, seat: int, answer: Move, log: list[Event]) -> None:
    pay(state, seat, answer, log)
    take_effect(state, seat, answer, log)


def _next_return(state: State, settling: Settling, log: list[Event]) -> None:
    if settling.returned:
        _open(state, settling, "return", [settling.returned[0][0]])
    else:
        _finish(state, settling, log)


def _count_votes(
    state: State, settling: Settling, move: Move, answers: dict[int, Move], log: list[Event]
) -> None:
    votes = [move.choice]
    for seat, answer in answers.items():
        votes.append(answer.choice)
        log.append(Voted(seat, answer.choice))
    lead = votes.count("gain") - votes.count("lose")
    gains = lead > 0 or (lead == 0 and move.choice == "gain")
    _change_cred(state, settling, [move.target], 1 if gains else -1)


def _take(state: State, thief: int, victim: int, card: str, log: list[Event]) -> None:
    log.append(OfPlayer("takes" if card else "takes nothing", thief))
    if card:
        state.hands[victim].remove(card)
        state.hands[thief].append(card)
        log.append(Stolen(thief, victim, card))


def _finish(state: State, settling: Settling, log: list[Event]) -> None:
    board, move = state.board, settling.move
    for seat, change in settling.cred.items():
        player = board.players[seat]
        log.append(CredChanged(seat, player.cred, player.cred + change))
        player.cred += change
        if change < 0 and seat != settling.seat:
            board.players[settling.seat].harm -= change
    if move is None:
        end_thread(board)
    elif move.card == "jargon" and not settling.cred:
        board.players[settling.seat].pile.append("jargon")
    else:
        take_effect(state, settling.seat, move, log)
    board.settling = None
