"""The computer players, and whole games against the figures that the rules were balanced on."""

import copy

import pytest

from bot.computers.levels import choose
from bot.computers.simulate import simulate
from games.api.chance import QuickChance
from games.api.loadout import Item
from games.api.options import resolve
from games.bizarre import GAME
from tests.games.bizarre.original.position import AS_WRITTEN, A, B, position
from tests.games.bizarre.secrets import census

STANDARD = resolve(GAME.options, "")
MEDIAN_TURNS = {3: 53, 4: 68, 6: 96, 10: 150}  # of random play, by the number of players


def choice(game, level):
    move = choose(GAME, game.state, A, level, QuickChance(0))
    return game.options[game.moves.index(move)]


@pytest.mark.parametrize("players", MEDIAN_TURNS)
def test_random_games_last_about_as_long_as_the_rules_say(players):
    report = simulate(GAME, ["random"] * players, games=150, seed=1, options=AS_WRITTEN)
    assert report.median_turns == pytest.approx(MEDIAN_TURNS[players], rel=0.1)


def test_normal_wins_one_and_a_half_shares_against_three_random_players():
    report = simulate(GAME, ["normal", *["random"] * 3], games=800, seed=1, options=STANDARD)
    assert report.wins[0] >= 1.5 * report.games / 4


def test_normal_wins_at_least_45_in_100_against_three_random_players_at_the_printed_prices():
    report = simulate(GAME, ["normal", *["random"] * 3], games=400, seed=1, options=AS_WRITTEN)
    assert report.wins[0] >= 0.45 * report.games


def test_the_game_is_open_at_halfway_and_every_prompt_is_a_choice():
    pace = simulate(GAME, ["normal"] * 4, games=800, seed=1, options=STANDARD).pace
    assert pace["empty_share"] == 0
    assert pace["halfway_leader_wins"] <= 0.5
    assert pace["halfway_last_wins"] >= 0.1
    assert 0.25 < pace["halfway_furthest_wins"] < 0.5
    assert pace["duels_decided"] <= 0.4
    assert 0.3 < pace["purchases_made"] < 0.7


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


@pytest.mark.parametrize("players", [2, 4])
def test_normal_beats_easy(players):
    levels = ["normal", *["easy"] * (players - 1)]
    report = simulate(GAME, levels, games=600, seed=1, options=STANDARD)
    assert report.by_player[0].share > 1.05
