"""How computers guess at rivals' picks, and what each of their own is then worth, in heat.

A rival is taken to weigh the picks as the computer does, or else to have a habit: always the same
pick, or always the biggest number. Each round's picks make one or the other likelier.
"""

import math
from collections.abc import Sequence
from functools import lru_cache

from games.bizarre.rules.state import PICKS, Board

Three = tuple[float, ...]  # a number for each of post, flame and lurk

TEMPERATURE = 1.5  # in heat: how much less a pick may be worth, and still be made now and then
_PASSES = 12
_CARDS = {"clue": 2.5, "flame": -3.8, "volcano": -9.0, None: 0.0}  # on average
# How often a rival with no habit would seem to keep each, and how often one who has it does.
_BY_CHANCE = {"post": 0.45, "flame": 0.3, "lurk": 0.25, "biggest": 0.6}
_BY_HABIT = 0.92
_ODDS_OF_A_HABIT = 0.1  # before any pick has been seen


def softmax(worths: Sequence[float], temperature: float) -> Three:
    most = max(worths)
    weights = [math.exp((worth - most) / temperature) for worth in worths]
    return tuple(weight / sum(weights) for weight in weights)


def worths(board: Board, seat: int) -> Three:
    place, gains, stake = board.ladder.index(seat), _gains(board), _stake(board)
    return _worths(gains[place], _odds(gains, _habits(board), stake), place, stake)


def guess(board: Board, seat: int) -> Three:
    """The chance that this player makes each pick."""
    return _odds(_gains(board), _habits(board), _stake(board))[board.ladder.index(seat)]


def _stake(board: Board) -> float:
    """What a flame is worth. A rival's loss counts for less, the more rivals there are."""
    return board.stake * (1 + 1 / (len(board.ladder) - 1))


def _gains(board: Board) -> tuple[Three, ...]:
    """What the board gives for each pick, down the ladder."""

    def gain(seat: int, pick: int) -> float:
        outcome = board.outcome(seat, PICKS[pick])
        if outcome.deck == "volcano" and seat != board.ladder[0]:
            return outcome.gain - _CARDS["volcano"] / (len(board.ladder) - 1)
        return outcome.gain + _CARDS[outcome.deck]

    return tuple(tuple(gain(seat, pick) for pick in range(3)) for seat in board.ladder)


def _habits(board: Board) -> tuple[Three, ...]:
    """Down the ladder, the chance that each pick is made out of habit."""
    habits = []
    for seat in board.ladder:
        history = board.players[seat].history
        biggest = max(PICKS, key=lambda pick: board.outcome(seat, pick).gain)
        odds = dict.fromkeys(PICKS, 0.0)
        for habit, by_chance in _BY_CHANCE.items():
            kept = sum(was if habit == "biggest" else pick == habit for pick, was in history)
            for_it = (_BY_HABIT / by_chance) ** kept
            against = ((1 - _BY_HABIT) / (1 - by_chance)) ** (len(history) - kept)
            means = next((pick for pick in PICKS if pick == habit), biggest)
            odds[means] += _ODDS_OF_A_HABIT * for_it * against
        habits.append(tuple(each / (1 + sum(odds.values())) for each in odds.values()))
    return tuple(habits)


@lru_cache(maxsize=64)  # every computer at a table asks the same
def _odds(gains: tuple[Three, ...], habits: tuple[Three, ...], stake: float) -> list[Three]:
    """Down the ladder, the chance of each pick, once everyone has allowed for everyone else."""
    odds: list[Three] = [(1 / 3,) * 3] * len(gains)
    for _ in range(_PASSES):
        replies = [
            softmax(_worths(own, odds, n, stake), TEMPERATURE) for n, own in enumerate(gains)
        ]
        odds = [
            tuple(
                (old + by_habit + (1 - sum(habit)) * new) / 2
                for old, by_habit, new in zip(before, habit, reply, strict=True)
            )
            for before, habit, reply in zip(odds, habits, replies, strict=True)
        ]
    return odds


def _worths(gains: Three, odds: Sequence[Three], place: int, stake: float) -> Three:
    target, hunter = odds[place - 1], odds[(place + 1) % len(odds)]
    post, flame, lurk = gains
    flamed, catch = stake * hunter[1], stake * (target[0] - target[2])
    return post - flamed, flame + catch, lurk + flamed
