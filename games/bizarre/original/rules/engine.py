"""Takes one input, then runs the game on until somebody must decide."""

from games.api.chance import Chance
from games.api.loadout import Setup
from games.bizarre.original.rules import flaming, racing, turns
from games.bizarre.original.rules.events import Called, Counted, Event, OfPiece, OfPlayer, Ritual
from games.bizarre.original.rules.moves import FEWEST, ask, pose
from games.bizarre.original.rules.state import Board, Move, Player, State
from games.bizarre.rules import pieces
from games.bizarre.rules.cards import DECKS, house_cards
from games.bizarre.rules.options import rules_of


def deal(setup: Setup, chance: Chance) -> tuple[State, list[Event]]:
    rules = rules_of(setup.options)
    players = [
        Player(piece, entrant.person)
        for entrant, piece in zip(setup.entrants, pieces.deal(setup.entrants, chance), strict=True)
    ]
    board = Board(rules, players, list(range(len(players))), {deck: [] for deck in DECKS})
    log: list[Event] = [OfPiece("dealt", n, player.piece) for n, player in enumerate(players)]
    if rules.blank_cards and setup.house_cards:
        board.house_cards = house_cards(setup.house_cards)
        log.append(Counted("house cards", len(board.house_cards)))
    board.active = 0
    pose(board, "ritual")
    return shuffled(board, chance), [*log, Ritual(over=False)]


def shuffled(board: Board, chance: Chance) -> State:
    """A state with this board, and the undrawn cards in any order."""
    decks = {deck: board.undrawn(deck) for deck in DECKS}
    for cards in decks.values():
        chance.shuffle(cards)
    return State(board, decks)


def apply(state: State, seat: int, move: Move, chance: Chance) -> list[Event]:
    """Make a move, which the caller has checked is open to this seat."""
    board = state.board
    log: list[Event] = []
    start = board.players[seat].square
    match move.verb:
        case "roll":
            racing.roll(state, chance, log)
        case "flame":
            flaming.duel(board, move.target, chance, log)
            board.stage = "done"
        case "pass" | "stay":
            log.append(OfPlayer("spares" if move.verb == "pass" else "stays", seat))
            board.stage = "done"
        case "read":
            board.players[seat].reading = True
            racing.roll(state, chance, log)
        case "skip":
            racing.skip(board, log)
        case "buy":
            racing.buy(state, move.squares, chance, log)
        case "relurk":
            racing.lurk_more(board, log)
        case "duel":
            flaming.fight_one(board, move.target, chance, log)
        case "all":
            flaming.fight_all(board, chance, log)
        case "wait":
            log.append(Ritual(over=True))
            turns.choose_starter(board, chance, log)
        case "leave":
            _leave(state, seat, chance, log)
    if (end := board.players[seat].square) != start:
        board.last_move = (seat, start, end)
    _run(board, log)
    return log


def _run(board: Board, log: list[Event]) -> None:
    """Begin the next turn if this one is done, and alert a person who is newly waited for."""
    if board.stage == "done":
        turns.begin_next(board, log)
    player = board.players[board.active]
    if not player.person or board.active == board.called or board.stage in ("ritual", "over"):
        return
    if (asked := ask(board)).clock != "auto":
        board.called = board.active
        log.append(Called(board.active, asked.verb))


def _leave(state: State, seat: int, chance: Chance, log: list[Event]) -> None:
    board = state.board
    board.leavers.append(seat)
    turns.remove(board, seat)
    log.append(OfPiece("leaves", seat, board.players[seat].piece))
    if board.stage == "ritual":
        board.active = board.order[0]
        if len(board.order) < FEWEST:
            turns.end_game(board, "called off", log)
    elif len(board.order) == 1:
        turns.end_game(board, "last one in", log)
    elif seat == board.active:
        board.stage, board.foes = "done", []
    # The open question may have been about the leaver, so it is put afresh.
    elif board.stage == "flame":
        flaming.offer(board, board.players[board.active])
    elif board.stage == "war":
        flaming.carry_on(board, chance, log)
    elif board.stage == "buy" and not racing.offer_squares(board):
        racing.buy(state, 0, chance, log)
