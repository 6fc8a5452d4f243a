"""What the contract tests need to know about TALK.BIZARRE's hidden state."""

from collections import Counter

from games.bizarre.original.rules.dice import FACES
from games.bizarre.original.rules.travel import travel
from games.bizarre.rules.squares import SIDE, SQUARES


def scramble(state, seat, rng):
    """Change, in place, all that `seat` may not know: the order of the undrawn cards (B2)."""
    for cards in state.decks.values():
        rng.shuffle(cards)


def reveals(state, move):
    """Whether this legal move might land on a square that draws a card."""
    board = state.board
    square = board.players[board.active].square
    if move.verb == "buy":
        distances = [board.rolled + move.squares]
    elif move.verb in ("roll", "read"):
        dice = 2 if square % SIDE else 1
        distances = range(1, dice * FACES[board.rules.dice][-1] + 1)
    else:
        distances = []
    return any(SQUARES[travel(square, distance)].kind.endswith("_card") for distance in distances)


def census(state):
    """Every card under the deck that it belongs to, and every player, in the game or out."""
    board = state.board
    cards = [
        (deck, key)
        for deck, undrawn in state.decks.items()
        for key in undrawn + board.discards[deck]
    ]
    blasted = [seat for seat, player in enumerate(board.players) if player.blasted]
    return Counter([*cards, *board.order, *board.leavers, *blasted])
