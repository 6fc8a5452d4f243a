"""The computer players, and whole games against the figures that the rules were balanced on."""

import copy

import pytest

from bot.computers.levels import choose
from bot.computers.simulate import simulate
from games.api.chance import QuickChance
from games.api.loadout import Item
from tests.games.bizarre.original.position import AS_WRITTEN, GAME, A, B, position
from tests.games.bizarre.original.secrets import census

MEDIAN_TURNS = {3: 53, 4: 68, 6: 96, 10: 150}  # of random play, by the number of players


def choice(game, level):
    move = choose(GAME, game.state, A, level, QuickChance(0))
    return game.options[game.moves.index(move)]


@pytest.mark.parametrize("players", MEDIAN_TURNS)
def test_random_games_last_about_as_long_as_the_rules_say(players):
    report = simulate(GAME, ["random"] * players, games=150, seed=1, options=AS_WRITTEN)
    assert report.median_turns == pytest.approx(MEDIAN_TURNS[players], rel=0.1)


def test_normal_wins_at_least_45_in_100_against_three_random_players_at_the_printed_prices():
    report = simulate(GAME, ["normal", *["random"] * 3], games=400, seed=1, options=AS_WRITTEN)
    assert report.wins[0] >= 0.45 * report.games


@pytest.mark.parametrize("level", ["normal", "hard"])
@pytest.mark.parametrize(
    ("places", "dice", "best"),
    [
        ("44/9 48/4", (6, 6), "flame B"),
        ("44/9 48/13", (6, 6), "pass"),
        ("88/45 90/20", (3, 3), "buy1"),  # a sure win
        ("88/15 75/12", (3, 3), "nothing"),  # a sure loss
    ],
)
def test_plain_choices_are_made_well(places, dice, best, level):
    assert choice(position(places).roll(*dice), level) == best


def test_an_imagined_state_fits_the_view_and_shares_nothing_with_the_table():
    game = position("41/0 0/0", house=[Item("clue move 1", "x")]).roll(1, 1)
    before = copy.deepcopy(game.state)
    imagined, other = (GAME.ai.search.sample(game.view, QuickChance(seed)) for seed in (1, 2))
    assert (imagined.board, census(imagined)) == (game.board, census(game.state))
    assert imagined.decks != other.decks
    GAME.engine.apply(imagined, B, game.moves[0], QuickChance(0))
    assert game.state == before


def test_prospects_add_up_and_favour_clue_and_a_late_lead():
    state = position("80/20 80/5 50/5 30/0").leave(3).state
    rich, poor, behind, gone = (GAME.ai.search.evaluate(state, seat) for seat in range(4))
    assert rich > poor > behind > gone == 0
    assert rich + poor + behind == pytest.approx(1)


@pytest.mark.parametrize("players", [3])
def test_normal_beats_easy(players):
    levels = ["normal", *["easy"] * (players - 1)]
    report = simulate(GAME, levels, games=600, seed=1, options=AS_WRITTEN)
    assert report.by_player[0].share > 1.05
