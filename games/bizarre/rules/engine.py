"""Takes everyone's secret picks, and plays a round out once the last is in."""

from collections.abc import Mapping, Sequence
from typing import Literal, cast

from games.api.chance import Chance
from games.api.engine import Ask
from games.api.loadout import Setup
from games.bizarre.rules import events, pieces
from games.bizarre.rules.cards import CARDS, Card, Deck, house_cards
from games.bizarre.rules.events import Event
from games.bizarre.rules.options import rules_of
from games.bizarre.rules.squares import FLAMEWAR
from games.bizarre.rules.state import HANDFULS, LAST_ROUND, PICKS, Board, Move, Pick, Player, State

_ASKS = {"race": Ask("pick", "round", "pick"), "war": Ask("throw", "round", "choose their dice")}
_MOVES = {"race": tuple(map(Move, PICKS)), "war": tuple(Move("throw", n) for n in HANDFULS)}
_REVEAL = Ask("reveal", "auto", "throw", 3)


def deal(setup: Setup, chance: Chance) -> tuple[State, list[Event]]:
    players = [Player(piece) for piece in pieces.deal(setup.entrants, chance)]
    board = Board(players, list(range(len(players))))
    chance.shuffle(board.ladder)
    if rules_of(setup.options).blank_cards:
        board.house_cards = list(house_cards(setup.house_cards).values())
    log: list[Event] = [events.Dealt([each.piece for each in players], len(board.house_cards))]
    _begin_round(board, _best_two_of_three(chance), log)
    return State(board), log


def waiting(state: State) -> Mapping[int, Ask]:
    board = state.board
    if board.stage in _ASKS:
        return {
            seat: _ASKS[board.stage] for seat in sorted(board.ladder) if seat not in state.picks
        }
    return dict.fromkeys(board.to_reveal[:1], _REVEAL)


def legal(state: State, seat: int) -> Sequence[Move]:
    return _MOVES.get(state.board.stage, (Move("reveal"),)) if seat in waiting(state) else ()


def default(state: State, seat: int) -> Move:
    """Lurk, or throw four dice."""
    return {"race": Move("lurk"), "war": Move("throw", 4)}.get(state.board.stage, Move("reveal"))


def apply(state: State, seat: int, move: Move, chance: Chance) -> list[Event]:
    """Make a move, which the caller has checked is open to this seat."""
    board = state.board
    log: list[Event] = []
    up_next = board.to_reveal[:1]
    if move.verb == "leave":
        _leave(state, seat, log)
    elif move.verb == "reveal":
        _throw(board, seat, state.picks.pop(seat).dice, chance, log)
    else:
        state.picks[seat] = move
    if len(board.ladder) == 1 or (board.stage == "reveal" and not board.to_reveal):
        _end(board, log)
    elif len(state.picks) == len(board.ladder) and board.stage == "race":
        _play_round(state, chance, log)
    elif len(state.picks) == len(board.ladder) and board.stage == "war":
        board.stage, board.to_reveal = "reveal", board.ladder[::-1]
    if board.to_reveal and board.to_reveal[:1] != up_next:
        log.append(_up_next(board))
    return log


def placings(state: State) -> list[int]:
    order = [*state.board.ladder, *reversed(state.board.leavers)]
    return [order.index(seat) + 1 for seat in range(len(order))]


def _best_two_of_three(chance: Chance) -> tuple[int, int]:
    _, lower, higher = sorted(chance.below(6) + 1 for _ in range(3))
    return higher, lower


def _heats(board: Board) -> dict[int, int]:
    return {seat: board.players[seat].heat for seat in board.ladder}


def _begin_round(board: Board, dice: tuple[int, int], log: list[Event]) -> None:
    board.round, board.turn = board.round + 1, board.turn + len(board.ladder)
    board.dice, board.stake = dice, board.stake_now()
    log.append(events.RoundBegan(board.round, _heats(board)))


def _play_round(state: State, chance: Chance, log: list[Event]) -> None:
    board = state.board
    next_dice = _best_two_of_three(chance)  # first, so that no card shifts a daily's dice
    picks = {seat: cast(Pick, state.picks[seat].verb) for seat in board.ladder}
    outcomes = {seat: board.outcome(seat, pick) for seat, pick in picks.items()}
    in_vain = [seat for seat in picks if picks[seat] == picks[board.target(seat)] == "flame"]
    log.append(events.Shown(picks, {n: each.landing for n, each in outcomes.items()}, in_vain))
    for seat, outcome in outcomes.items():
        player = board.players[seat]
        biggest = all(board.outcome(seat, other).gain <= outcome.gain for other in PICKS)
        player.history.append((picks[seat], biggest))
        player.square, player.clue = outcome.rest, player.clue + outcome.clue
        if picks[seat] == "flame" and seat not in in_vain:
            _flame(board, seat, picks[board.target(seat)], log)
        elif picks[seat] == "lurk":
            log.append(events.Lurked(seat))
    for seat, outcome in outcomes.items():
        if outcome.deck and outcome.deck != "volcano":
            log.append(events.Drew(seat, _draw(board, seat, outcome.deck, chance)))
    if on_volcano := [seat for seat, outcome in outcomes.items() if outcome.deck == "volcano"]:
        leader = board.ladder[0]
        log.append(events.Drew(leader, _draw(board, leader, "volcano", chance), on_volcano))
    state.picks, board.ladder = {}, board.by_heat()
    arrivals = [seat for seat in board.ladder if board.players[seat].square == FLAMEWAR]
    if arrivals or board.round == LAST_ROUND:
        board.stage, board.turn = "war", board.turn + len(board.ladder)
        log.append(events.WarBegan(arrivals, _heats(board)))
    else:
        _begin_round(board, next_dice, log)


def _flame(board: Board, seat: int, targets_pick: Pick, log: list[Event]) -> None:
    target = board.target(seat)
    taken = board.stake if targets_pick == "post" else -board.stake
    board.players[seat].clue += taken
    board.players[target].clue -= taken
    log.append(events.Flamed(seat, target, targets_pick, board.stake))


def _draw(board: Board, seat: int, deck: Deck, chance: Chance) -> Card:
    card = chance.pick([c for c in (*CARDS.values(), *board.house_cards) if c.deck == deck])
    board.players[seat].clue += card.clue
    return card


def _throw(board: Board, seat: int, count: int, chance: Chance, log: list[Event]) -> None:
    dice, player = [chance.below(6) + 1 for _ in range(count)], board.players[seat]
    player.thrown = 0 if 1 in dice else sum(dice)
    board.to_reveal.remove(seat)
    leads, led = board.by_heat()[0] == seat, board.ladder[0] == seat
    log.append(events.Threw(seat, dice, player.heat, leads, led))


def _up_next(board: Board) -> events.UpNext:
    heats, seat = _heats(board), board.to_reveal[0]
    own = heats.pop(seat)
    # Those who are yet to throw stood higher, and so win a tie.
    needs = max(heat + (other in board.to_reveal) for other, heat in heats.items()) - own
    return events.UpNext(seat, own, needs, len(board.to_reveal) == 1)


def _leave(state: State, seat: int, log: list[Event]) -> None:
    board = state.board
    if board.stage == "race":
        state.picks.pop(board.hunter(seat), None)  # they have a new target, so they pick again
    board.ladder.remove(seat)
    board.leavers.append(seat)
    board.to_reveal = [other for other in board.to_reveal if other != seat]
    state.picks.pop(seat, None)
    log.append(events.OfPiece("leaves", seat, board.players[seat].piece))


def _end(board: Board, log: list[Event]) -> None:
    leader, board.ladder = board.ladder[0], board.by_heat()
    winner = board.ladder[0]
    board.stage, board.to_reveal, board.upset = "over", [], winner != leader
    what: Literal["wins", "last one in"] = "wins" if len(board.ladder) > 1 else "last one in"
    log.append(events.OfPiece(what, winner, board.players[winner].piece))
