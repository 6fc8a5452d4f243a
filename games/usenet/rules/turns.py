"""The deal, and the steps of a turn that need no decision."""

from collections.abc import Sequence

from games.api.chance import Chance
from games.api.options import Options
from games.usenet.rules.card_stages import pay_thread
from games.usenet.rules.decks import added_cards, after_lot, deck_with
from games.usenet.rules.effects import discard_from_table
from games.usenet.rules.events import (
    Event,
    OfCard,
    OfPlayer,
    RoundBegan,
    RoundCap,
    September,
)
from games.usenet.rules.options import CROWDED_CRED, Rules
from games.usenet.rules.placings import end_by_cred, put_out
from games.usenet.rules.sites import SITE_DECK
from games.usenet.rules.state import Board, Player, Site, State

HAND_SIZE = 7
_STARTING_SITES = 3


def set_up(seats: int, options: Options, chance: Chance, house_cards: Sequence[str]) -> State:
    rules = Rules.of(options)
    one_share = SITE_DECK.copy()
    given = []
    if not rules.as_written:
        given = ["mit", "netcom"]
        for site_id in given:
            one_share.remove(site_id)
        given.append(one_share.pop(chance.below(len(one_share))))
    site_deck = one_share * seats
    chance.shuffle(site_deck)
    state = State(Board(rules, [], list(range(seats))), [], [], site_deck)
    state.board.house_cards += house_cards
    cred = rules.cred + (CROWDED_CRED if rules.is_crowd(seats) else 0)
    for _ in range(seats):
        dealt = given or [site_deck.pop() for _ in range(_STARTING_SITES)]
        sites = [Site.new(site_id, up=rules.as_written) for site_id in dealt]
        state.board.players.append(Player(cred, sites, mode=rules.usual_mode))
        deck = deck_with(house_cards)
        deck = deck if rules.as_written else after_lot(deck, chance)
        chance.shuffle(deck)
        state.hands.append(deck[:HAND_SIZE])
        state.decks.append(deck[HAND_SIZE:])
    # These go in last, so that a new card changes no seeded deal's first hands.
    for card in added_cards(rules):
        for deck in state.decks:
            deck.insert(chance.below(len(deck) + 1), card)
    return state


def start(state: State, log: list[Event]) -> None:
    """Pass the turn on, and let the thread pay out."""
    board = state.board
    new_round = board.round == 0 or board.active >= board.still_in[-1]
    if new_round:
        _start_round(board, log)
        if board.over:
            return
    board.active = board.clockwise(0 if new_round else board.active + 1)[0]
    board.turn += 1
    board.step, board.discarded, board.rants = "draw", False, 0
    for player in board.players:
        player.played = 0
    log.append(OfPlayer("skips" if board.players[board.active].skip else "turn", board.active))
    if board.thread and board.thread[0] == board.active:
        pay_thread(state, log)


def draw(state: State, chance: Chance, log: list[Event]) -> None:
    board = state.board
    player, hand = board.players[board.active], state.hands[board.active]
    if player.skip:
        player.skip, board.step = False, "end"
        return
    deck = state.decks[board.active]
    missing = HAND_SIZE - len(hand)
    for _ in range(min(missing, 1) if board.rules.as_written and hand else missing):
        if not deck:
            deck += player.pile
            player.pile.clear()
            chance.shuffle(deck)
        if deck:
            hand.append(deck.pop())
    for site in player.sites:
        site.up = not site.jammed
    board.step = "moves"


def end(board: Board, log: list[Event]) -> None:
    player = board.players[board.active]
    for site in player.sites:
        site.jammed = site.super_spent = False
    for card in list(player.counters):
        player.counters[card] -= 1
        if not player.counters[card]:
            discard_from_table(board, board.active, card)
            log.append(OfCard("fades", board.active, card))
    board.step = "start"


def restart_supercomputers(board: Board) -> None:
    for site in board.players[board.active].sites:
        if site.super and not (site.up or site.jammed or site.super_spent):
            site.up = site.super_spent = True


def _start_round(board: Board, log: list[Event]) -> None:
    rules = board.rules
    if board.round == rules.round_cap:
        log.append(RoundCap(board.round))
        end_by_cred(board)
        return
    board.round += 1
    if loss := rules.september_loss(board.round):
        log.append(September(loss))
        for seat in board.still_in:
            board.players[seat].cred -= board.loss_to(seat, loss)
        put_out(board, log)
    if not board.over:
        creds = {seat: board.players[seat].cred for seat in board.still_in}
        log.append(RoundBegan(board.round, creds, board.round + 1 == rules.september))
