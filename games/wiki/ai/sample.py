"""Deals out the cards that a seat cannot see, in one of the ways that they might lie."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from msgspec import msgpack

from games.api.chance import Chance
from games.wiki.rules.cards import in_order
from games.wiki.rules.decks import PRESETS
from games.wiki.rules.state import Board, Holding, State, View

_BOARDS = msgpack.Decoder(Board)


def sample(view: View, chance: Chance) -> State:
    board = _BOARDS.decode(msgpack.encode(view.board))
    holdings = [
        _own(view, chance) if seat == view.seat else _rivals(view, seat, chance)
        for seat in range(len(board.players))
    ]
    return State(board, holdings, _answers(view, chance))


def _own(view: View, chance: Chance) -> Holding:
    played = view.board.players[view.seat].played
    unseen = _without(view.deck_list, [*view.hand, *played])
    chance.shuffle(unseen)
    size = view.deck_sizes[view.seat]
    return Holding(tuple(view.deck_list), unseen[:size], [*view.hand], unseen[size:])


def _rivals(view: View, seat: int, chance: Chance) -> Holding:
    """Guess a rival's cards. Their deck list is secret, so a preset stands in."""
    player = view.board.players[seat]
    seen = tuple(in_order(player.played + player.shown))
    unseen = [*chance.pick(_likeliest_remainders(seen))]
    chance.shuffle(unseen)
    hand = player.shown + [unseen.pop() for _ in range(view.hand_sizes[seat] - len(player.shown))]
    deck, discards = unseen[: view.deck_sizes[seat]], unseen[view.deck_sizes[seat] :]
    return Holding(tuple(in_order(hand + unseen + player.played)), deck, hand, discards)


@lru_cache(maxsize=64)
def _likeliest_remainders(seen: tuple[str, ...]) -> list[list[str]]:
    """What would be left of each preset that best explains the cards seen."""
    remainders = [_without(preset.cards, seen) for preset in PRESETS.values()]
    fewest = min(map(len, remainders))
    return [cards for cards in remainders if len(cards) == fewest]


def _without(cards: Sequence[str], taken: Sequence[str]) -> list[str]:
    return [*(Counter(cards) - Counter(taken)).elements()]


def _answers(view: View, chance: Chance) -> dict[int, bool]:
    """Guess the answers so far. A yes stays hidden only while someone ahead is yet to answer."""
    board, answers, open_ahead = view.board, {}, False
    for seat in board.question.asked if board.question else ():
        if seat in view.answered:
            answers[seat] = open_ahead and seat in board.still_in and bool(chance.below(2))
        else:
            open_ahead = True
    return answers
