"""Whole games, against the figures that the rules were balanced on."""

import statistics
from collections import defaultdict

import pytest

from bot.simulate import simulate
from games.chance import QuickChance
from games.kit import Entrant, Setup
from games.options import resolve
from games.usenet import GAME

STANDARD = resolve(GAME.options, "")
MEDIAN_TURNS = {2: 20, 3: 31, 4: 40, 6: 58}  # of random play, by the number of players


@pytest.mark.parametrize("players", MEDIAN_TURNS)
def test_random_games_last_about_as_long_as_the_rules_say(players):
    report = simulate(GAME, ["random"] * players, games=100, seed=1, options=STANDARD)
    assert report.median_turns == pytest.approx(MEDIAN_TURNS[players], rel=0.15)


def pick_a_card_and_then_a_target(moves, chance):
    by_card = defaultdict(list)
    for move in moves:
        by_card[move.card if move.verb == "play" else move].append(move)
    return chance.pick(chance.pick(list(by_card.values())))


@pytest.mark.parametrize("players", MEDIAN_TURNS)
def test_picking_the_card_first_matches_the_rules_closely(players):
    # The `random` level picks among whole moves, which favours a card with many targets. Those
    # are the harmful ones, so its games are shorter, and more so at a larger table.
    chance, turns = QuickChance(1), []
    for _ in range(100):
        state, _ = GAME.deal(Setup([Entrant()] * players, STANDARD), chance)
        while waiting := GAME.waiting(state):
            seat = min(waiting)
            move = pick_a_card_and_then_a_target(GAME.legal(state, seat), chance)
            GAME.apply(state, seat, move, chance)
        turns.append(GAME.turn(state))
    assert statistics.median(turns) == pytest.approx(MEDIAN_TURNS[players], rel=0.05)


def test_normal_beats_random_nine_times_in_ten():
    report = simulate(GAME, ["normal", "random"], games=300, seed=1, options=STANDARD)
    assert report.wins[0] >= 0.9 * report.games
