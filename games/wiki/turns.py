"""The deal, the passing of turns, and the redraw."""

from collections.abc import Sequence

import msgspec

from games.chance import Chance
from games.kit import Entrant, Setup
from games.wiki.cards import (
    ARTICLES,
    DIE,
    MAIN,
    NEXT_ARTICLE,
    NEXT_RANK,
    ORDER,
    in_order,
)
from games.wiki.decks import DEFAULT_PRESET, PRESETS, read_deck
from games.wiki.options import MOST_SPARES, REFILL_TO, Rules
from games.wiki.placings import finish
from games.wiki.state import Board, Event, Holding, Player, State, Turn
from games.wiki.topics import TOPICS

OPENING_HAND = 5
_MOST_REROLLS = 20
LOOKAHEAD = 3  # articles after the tallest pile's top that a redraw keeps


def deal(setup: Setup, chance: Chance) -> tuple[State, list[Event]]:
    seats, log = len(setup.entrants), list[Event]()
    holdings = [_shuffled_deck(entrant, chance) for entrant in setup.entrants]
    first_topic = chance.below(len(TOPICS))
    starter = roll_for_start(seats, chance, log)
    order = [(starter + position) % seats for position in range(seats)]
    rules = msgspec.convert(setup.options, Rules)
    board = Board(rules, [Player() for _ in order], order, starter, first_topic)
    for seat in order:
        catches_up = rules.catch_up and seats > 2 and board.sits_late(seat)
        holdings[seat].draw(OPENING_HAND + catches_up)
        if setup.entrants[seat].person and not setup.entrants[seat].items:
            log.append(Event("default deck", seat))
    state = State(board, holdings)
    _begin_round(state, log)
    return state, log


def roll_for_start(seats: int, chance: Chance, log: list[Event]) -> int:
    tied = list(range(seats))
    for attempt in range(1 + _MOST_REROLLS):
        dice = {seat: chance.below(DIE) + 1 for seat in tied}
        rolls = tuple(number for roll in dice.items() for number in roll)
        log.append(Event("reroll" if attempt else "roll", numbers=rolls))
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
        log.append(Event("quiet" if board.quiet else "deadline", numbers=(board.round,)))
        finish(board)
    else:
        _begin_round(state, log)


def spares(board: Board, seat: int, hand: Sequence[str]) -> list[str]:
    """The cards that a redraw would put under the deck, in card order."""
    piles = board.owned(seat)
    lead = max([pile.height for pile in piles if not pile.combined], default=0)
    wanted = {NEXT_RANK[board.players[seat].rank], *NEXT_ARTICLE[lead : lead + LOOKAHEAD]}
    for pile in piles:
        if pile.combined and pile.needs:
            wanted.add(NEXT_ARTICLE[pile.height + (pile.topped_by == seat)])
    rest = in_order([*hand])[::-1]
    highest = rest[0]
    for card in wanted.intersection(hand):
        rest.remove(card)
    rest.sort(key=lambda card: lead <= ORDER[card] < len(ARTICLES))  # those still of use go last
    return in_order(rest[:MOST_SPARES]) or [highest]


def redraw(state: State, log: list[Event]) -> None:
    board = state.board
    seat = board.active
    holding = state.holdings[seat]
    cards = spares(board, seat, holding.hand)
    holding.buried = min(holding.buried, len(holding.deck)) + len(cards)
    for card in cards:
        holding.hand.remove(card)
        holding.deck.insert(0, card)
    board.players[seat].shown.clear()
    board.turn.redraws += 1
    log.append(Event("redraws", seat))
    log.append(Event("draws", seat, cards=holding.draw(len(cards))))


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
        scores = [n for seat in board.still_in for n in (seat, board.players[seat].score)]
        log.append(Event("round", numbers=(board.round, *scores)))
    if board.round == board.rules.rounds:
        log.append(Event("last round"))
    begin_turn(state, board.still_in[0], log)


def begin_turn(state: State, seat: int, log: list[Event]) -> None:
    board, holding = state.board, state.holdings[seat]
    board.active = seat
    board.turns += 1
    board.turn = Turn([MAIN, *board.players[seat].rogues])
    holding.draw(max(1, REFILL_TO - len(holding.hand)) if board.rules.refill else 1)
    log.append(Event("turn", seat))
