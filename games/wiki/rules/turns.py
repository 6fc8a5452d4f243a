"""The deal, and the passing of turns."""

import msgspec

from games.api.chance import Chance
from games.api.loadout import Entrant, Setup
from games.wiki.rules.cards import DIE, MAIN
from games.wiki.rules.decks import DEFAULT_PRESET, PRESETS, read_deck
from games.wiki.rules.events import Event, OfPlayer, OfRound, RolledToStart, RoundBegan
from games.wiki.rules.options import REFILL_TO, Rules
from games.wiki.rules.placings import finish
from games.wiki.rules.state import Board, Holding, Player, State, Turn
from games.wiki.rules.topics import TOPICS

OPENING_HAND = 5
_MOST_REROLLS = 20
# Extra cards, by the number of players and the place in turn order, to even out the wins.
_CATCH_UP = {2: (0, 0), 3: (0, 0, 1), 4: (0, 0, 1, 1), 5: (0, 0, 0, 1, 1), 6: (0, 0, 0, 1, 0, 2)}


def deal(setup: Setup, chance: Chance) -> tuple[State, list[Event]]:
    seats, log = len(setup.entrants), list[Event]()
    holdings = [_shuffled_deck(entrant, chance) for entrant in setup.entrants]
    first_topic = chance.below(len(TOPICS))
    starter = roll_for_start(seats, chance, log)
    order = [(starter + position) % seats for position in range(seats)]
    rules = msgspec.convert(setup.options, Rules)
    board = Board(rules, [Player() for _ in order], order, starter, first_topic)
    for seat in order:
        extra = _CATCH_UP[seats][board.position(seat)] if rules.catch_up else 0
        holdings[seat].draw(OPENING_HAND + extra)
        if setup.entrants[seat].person and not setup.entrants[seat].items:
            log.append(OfPlayer("default deck", seat))
    state = State(board, holdings)
    _begin_round(state, log)
    return state, log


def roll_for_start(seats: int, chance: Chance, log: list[Event]) -> int:
    tied = list(range(seats))
    for attempt in range(1 + _MOST_REROLLS):
        dice = {seat: chance.below(DIE) + 1 for seat in tied}
        log.append(RolledToStart(dice, again=attempt > 0))
        tied = [seat for seat in tied if dice[seat] == max(dice.values())]
        if len(tied) == 1:
            break
    return tied[0]


def pass_on(state: State, log: list[Event]) -> None:
    """Begin the next turn, unless this one completes the game's last round."""
    board = state.board
    position = board.position(board.active)
    for seat in board.still_in:
        if board.position(seat) > position:
            begin_turn(state, seat, log)
            return
    if board.quiet or board.round == board.rules.rounds:
        log.append(OfRound("quiet" if board.quiet else "deadline", board.round))
        finish(board)
    else:
        _begin_round(state, log)


def _shuffled_deck(entrant: Entrant, chance: Chance) -> Holding:
    if entrant.items:
        deck_list = read_deck(entrant.items[0].rules)
    else:
        deck_list = PRESETS[DEFAULT_PRESET if entrant.person else chance.pick(list(PRESETS))].cards
    deck = list(deck_list)
    chance.shuffle(deck)
    return Holding(deck_list, deck)


def _begin_round(state: State, log: list[Event]) -> None:
    board = state.board
    board.round += 1
    board.quiet = not any(holding.deck for holding in state.holdings)
    if board.round > 1:
        scores = {seat: board.players[seat].score for seat in board.still_in}
        log.append(RoundBegan(board.round, scores))
    if board.round == board.rules.rounds:
        log.append(OfRound("last round", board.round))
    begin_turn(state, board.still_in[0], log)


def begin_turn(state: State, seat: int, log: list[Event]) -> None:
    board, holding = state.board, state.holdings[seat]
    board.active = seat
    board.turns += 1
    board.turn = Turn([MAIN, *board.players[seat].rogues])
    holding.draw(max(1, REFILL_TO - len(holding.hand)) if board.rules.refill else 1)
    log.append(OfPlayer("turn", seat))
