"""The deal, and the passing of turns."""

from games.api.chance import Chance
from games.api.loadout import Entrant, Setup
from games.wiki.rules import events
from games.wiki.rules.articles import new_pile
from games.wiki.rules.cards import DIE, MAIN
from games.wiki.rules.decks import DEFAULT_PRESET, LENT_PRESETS, PRESET_NAMES, PRESETS, read_deck
from games.wiki.rules.editors import promote
from games.wiki.rules.events import Event
from games.wiki.rules.options import Rules, rules_of
from games.wiki.rules.placings import finish
from games.wiki.rules.state import Board, Holding, Player, State, Turn
from games.wiki.rules.topics import TOPICS

OPENING_HAND = 5
_MOST_REROLLS = 20


def deal(setup: Setup, chance: Chance) -> tuple[State, list[Event]]:
    seats, log = len(setup.entrants), list[Event]()
    rules = rules_of(setup.options)
    holdings = [_shuffled_deck(entrant, rules, chance) for entrant in setup.entrants]
    first_topic = chance.below(len(TOPICS))
    starter = roll_for_start(seats, chance, log)
    order = [(starter + position) % seats for position in range(seats)]
    board = Board(rules, [Player() for _ in order], order, starter, first_topic)
    for seat in order:
        third = 3 * board.position(seat) // seats  # later turns need more cards, to be fair
        holdings[seat].draw(OPENING_HAND if rules.as_written else OPENING_HAND - 1 + third)
        if setup.entrants[seat].person and not setup.entrants[seat].items:
            log.append(events.LentDeck(seat, PRESET_NAMES[holdings[seat].deck_list]))
    stubs = {} if rules.as_written else {seat: _first_stub(board, seat) for seat in order}
    log.append(events.Began(rules.target, stubs))
    state = State(board, holdings)
    _begin_round(state, chance, log)
    return state, log


def roll_for_start(seats: int, chance: Chance, log: list[Event]) -> int:
    tied = list(range(seats))
    for attempt in range(1 + _MOST_REROLLS):
        dice = {seat: chance.below(DIE) + 1 for seat in tied}
        log.append(events.RolledToStart(dice, again=attempt > 0))
        tied = [seat for seat in tied if dice[seat] == max(dice.values())]
        if len(tied) == 1:
            break
    return tied[0]


def end(state: State, chance: Chance, log: list[Event]) -> None:
    """End the turn, drawing a card for each unused move."""
    board = state.board
    if drawn := state.holdings[board.active].draw(board.moves_left or 0):
        log.append(events.Drew(board.active, drawn, "research"))
    elif not board.turn.moves:
        log.append(events.OfPlayer("idles", board.active))
    pass_on(state, chance, log)


def pass_on(state: State, chance: Chance, log: list[Event]) -> None:
    """Begin the next turn, unless this one completes the game's last round."""
    board = state.board
    position = board.position(board.active)
    for seat in board.still_in:
        if board.position(seat) > position:
            begin_turn(state, seat, chance, log)
            return
    if board.quiet or board.round == board.rules.rounds:
        log.append(events.OfRound("quiet" if board.quiet else "deadline", board.round))
        finish(board)
    else:
        _begin_round(state, chance, log)


def _shuffled_deck(entrant: Entrant, rules: Rules, chance: Chance) -> Holding:
    if entrant.items:
        deck_list = read_deck(entrant.items[0].rules)
    elif entrant.person and rules.as_written:
        deck_list = PRESETS[DEFAULT_PRESET].cards
    else:
        deck_list = PRESETS[chance.pick(LENT_PRESETS if entrant.person else [*PRESETS])].cards
    deck = list(deck_list)
    chance.shuffle(deck)
    return Holding(deck_list, deck)


def _first_stub(board: Board, seat: int) -> str:
    """Put a Stub from outside the deck into play, and return its topic."""
    pile = new_pile(board, seat)
    pile.height, pile.topped_by = 1, seat
    board.players[seat].score = board.worth(pile)
    return pile.topic


def _begin_round(state: State, chance: Chance, log: list[Event]) -> None:
    board = state.board
    board.round += 1
    board.quiet = not any(holding.deck for holding in state.holdings)
    if board.round > 1:
        scores = {seat: board.players[seat].score for seat in board.still_in}
        log.append(events.RoundBegan(board.round, scores))
    if board.round == board.rules.rounds:
        log.append(events.OfRound("last round", board.round))
    begin_turn(state, board.still_in[0], chance, log)


def begin_turn(state: State, seat: int, chance: Chance, log: list[Event]) -> None:
    board = state.board
    board.active = seat
    board.turns += 1
    board.turn = Turn([MAIN, *board.players[seat].rogues])
    state.holdings[seat].draw(1)
    if not board.rules.as_written:
        promote(state, chance, log)
    log.append(events.OfPlayer("turn", seat))
