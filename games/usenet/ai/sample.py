"""Deals out the cards that a seat cannot see, in one of the ways that they might lie."""

from msgspec import msgpack

from games.api.chance import Chance
from games.usenet.rules.decks import added_cards, after_lot, deck_with
from games.usenet.rules.moves import default
from games.usenet.rules.sites import SITE_DECK
from games.usenet.rules.state import Board, State, View

_BOARDS = msgpack.Decoder(Board)


def sample(view: View, chance: Chance) -> State:
    board = _BOARDS.decode(msgpack.encode(view.board))
    hands = [list(view.hand) if seat == view.seat else [] for seat in range(len(board.players))]
    if view.shown and board.pending and board.pending.move:
        hands[board.pending.move.target] += view.shown
    unseen = _unseen(board, hands)
    hidden = [view.hand_sizes[s] - len(hand) + view.deck_sizes[s] for s, hand in enumerate(hands)]
    # The lot is secret, so it is drawn afresh, unless the numbers show that the decks are whole.
    if sum(map(len, dealt := [after_lot(cards, chance) for cards in unseen])) >= sum(hidden):
        unseen = dealt
    for cards in unseen:
        chance.shuffle(cards)
    _even_out(unseen, hidden, chance)
    for hand, size, cards in zip(hands, view.hand_sizes, unseen, strict=True):
        hand += [cards.pop() for _ in range(size - len(hand))]
    state = State(board, hands, unseen, _site_deck(board, chance))
    # The others in a window are taken not to have answered yet, which leaves their answers open.
    if board.pending and view.seat in board.pending.asked and not view.asked:
        state.answers[view.seat] = default(state, view.seat)
    return state


def _unseen(board: Board, hands: list[list[str]]) -> list[list[str]]:
    """What is left of each player's own deck, once every card in sight is crossed off."""
    deck = deck_with(board.house_cards) + added_cards(board.rules)
    unseen = [deck.copy() for _ in hands]
    strays = []  # cards that must have come from somebody else's deck
    for seat, hand in enumerate(hands):
        for card in hand + _face_up(board, seat):
            if card in unseen[seat]:
                unseen[seat].remove(card)
            else:
                strays.append(card)
    for card in strays:
        max((cards for cards in unseen if card in cards), key=len).remove(card)
    return unseen


def _face_up(board: Board, seat: int) -> list[str]:
    player, pending = board.players[seat], board.pending
    cards = player.pile + player.table
    for site in player.sites:
        cards += site.attached
    # A rant is on its player's table before its window opens.
    if pending and pending.move and pending.seat == seat and pending.stage != "rant":
        cards.append(pending.move.card)
    return cards


def _even_out(unseen: list[list[str]], sizes: list[int], chance: Chance) -> None:
    """Move cards between players until the numbers fit, since some have changed owners."""
    spare = []
    for cards, size in zip(unseen, sizes, strict=True):
        spare += cards[size:]
        del cards[size:]
    for cards, size in zip(unseen, sizes, strict=True):
        while len(cards) < size:
            cards.insert(chance.below(len(cards) + 1), spare.pop())


def _site_deck(board: Board, chance: Chance) -> list[str]:
    deck = [site_id for site_id in SITE_DECK for _ in board.players]
    for site_id in board.removed_sites + [s.id for player in board.players for s in player.sites]:
        deck.remove(site_id)
    chance.shuffle(deck)
    return deck
