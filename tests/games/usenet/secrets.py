"""What the contract tests need to know about Usenet's hidden state."""

from collections import Counter

from games.usenet import GAME
from games.usenet.rules.decks import LOTS
from games.usenet.rules.moves import LAPSE, standing_answer


def scramble(state, seat, rng):
    """Change, in place, all that `seat` may not know (U23). None is the public."""
    known = _known_hands(state, seat)
    for owner, (hand, deck) in enumerate(zip(state.hands, state.decks, strict=True)):
        _draw_lot_again(deck, rng)
        if owner in known:
            rng.shuffle(deck)
        else:
            cards, size = hand + deck, len(hand)
            rng.shuffle(cards)
            hand[:], deck[:] = cards[:size], cards[size:]
    rng.shuffle(state.site_deck)
    for other, answer in list(state.answers.items()):
        # Everyone can see a clock run out, so a lapse is no secret.
        if other != seat and answer != LAPSE:
            _answer_again(state, other, rng)


def reveals(state, move):
    """Whether the rules let the public result of this legal move depend on a secret."""
    draws_sites = move.verb == "play" and move.card in ("congress", "childhood")
    shows_answers = bool(state.answers) and len(GAME.engine.waiting(state)) == 1
    # Such a player answers from their hand in any window that the move opens.
    on_auto = any(
        player.mode == "auto" and any(site.up for site in player.sites)
        for player in (state.board.players[seat] for seat in state.board.still_in)
    )
    return draws_sites or shows_answers or on_auto


def census(state):
    """Every card in the game, wherever it is."""
    board = state.board
    cards = Counter(state.site_deck + board.removed_sites)
    for player, hand, deck in zip(board.players, state.hands, state.decks, strict=True):
        cards.update(hand + deck + player.pile + player.table)
        for site in player.sites:
            cards.update([site.id, *site.attached])
    pending = board.pending
    # A rant is on its player's table before its window opens.
    if pending and pending.move and pending.stage != "rant":
        cards[pending.move.card] += 1
    return cards


def by_kind(cards):
    """A census in which the cards of each lot are counted as one."""
    lots = {card: lot for lot in LOTS for card in lot}
    return Counter(lots.get(card, card) for card in cards.elements())


def _draw_lot_again(deck, rng):
    for lot in LOTS:
        deck[:] = [rng.choice(lot) if card in lot else card for card in deck]


def _known_hands(state, seat):
    if seat not in state.board.still_in:
        return set()
    pending = state.board.pending
    if pending and pending.stage == "take" and pending.seat == seat:
        return {seat, pending.move.target}
    return {seat}


def _answer_again(state, seat, rng):
    del state.answers[seat]
    answers = list(GAME.engine.legal(state, seat))
    rng.shuffle(answers)
    state.answers[seat] = standing_answer(state, state.board.pending, seat) or answers[0]
