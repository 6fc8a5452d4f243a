"""What the contract tests need to know about the Wikipedia game's hidden state."""

import copy
from collections import Counter

from games.api.chance import QuickChance
from games.registry import GAMES
from games.wiki.rules.cards import CARDS, MAIN, NEXT_RANK, in_order

GAME = GAMES["wiki"]
DECK_CARDS = [card for card in CARDS if card != MAIN]


def scramble(state, seat, rng):
    """Change, in place, all that `seat` may not know (W26). None is the public."""
    for owner, holding in enumerate(state.holdings):
        if owner == seat:
            _shuffle_unseen(holding, rng)
        else:
            _replace_hidden(holding, state.board.players[owner], rng)
    for other in state.answers:
        if other != seat and other in state.board.still_in:
            state.answers[other] = _may_have_agreed(state, other) and rng.random() < 0.5


def reveals(state, move):
    """Whether the rules let the public result of this legal move depend on a secret."""
    # A run places whatever follows on, a dig shows its discards, and an answer may bring earlier
    # ones to light.
    return move.verb in ("run", "dig") or bool(state.answers) or _promotes(state, move)


def _promotes(state, move):
    """Whether this move begins the turn of somebody whose next rank then plays itself."""
    if state.board.rules.as_written:
        return False
    after = copy.deepcopy(state)
    mover = next(s for s in GAME.engine.waiting(state) if move in GAME.engine.legal(state, s))
    GAME.engine.apply(after, mover, move, QuickChance(0))
    if after.board.turns == state.board.turns:
        return False
    seat = after.board.active
    before, player = state.board.players[seat], after.board.players[seat]
    return player.rank > before.rank or NEXT_RANK[player.rank] in after.holdings[seat].hand


def census(state):
    """Each player's cards, wherever they are."""
    return [
        Counter(holding.hand + holding.deck + holding.discards + player.played)
        for holding, player in zip(state.holdings, state.board.players, strict=True)
    ]


def _shuffle_unseen(holding, rng):
    unseen = holding.deck + holding.discards
    rng.shuffle(unseen)
    discarded = len(holding.discards)
    holding.discards, holding.deck = unseen[:discarded], unseen[discarded:]


def _replace_hidden(holding, player, rng):
    """A rival's deck list is secret too, so any cards at all may stand in."""
    holding.hand = player.shown + rng.choices(DECK_CARDS, k=len(holding.hand) - len(player.shown))
    holding.deck = rng.choices(DECK_CARDS, k=len(holding.deck))
    holding.discards = rng.choices(DECK_CARDS, k=len(holding.discards))
    cards = holding.hand + holding.deck + holding.discards + player.played
    holding.deck_list = tuple(in_order(cards))


def _may_have_agreed(state, seat):
    """The question would be closed if they had, unless somebody before them is yet to answer."""
    asked = state.board.question.asked
    return any(other not in state.answers for other in asked[: asked.index(seat)])
