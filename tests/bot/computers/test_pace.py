"""The pace of each game, as `simulate` reports it."""

import pytest

from bot.computers.simulate import simulate
from games.api.options import resolve
from games.registry import GAMES
from tests.games.example_game import GAME as LAST_WORD


def pace(game, seats, options=""):
    return simulate(game, ["normal"] * seats, 60, 13, resolve(game.options, options)).pace


def test_a_game_of_one_prompt_a_turn_takes_eight_seconds_a_move():
    report = simulate(LAST_WORD, ["normal"] * 2, 1, 1, {})
    assert report.pace["minutes"] == pytest.approx(report.moves * 8 / 60)
    assert (report.pace["prompts"], report.pace["wait_seconds"]) == (report.moves / 2, 8)


def test_it_sees_empty_prompts_and_a_long_wait_for_whoever_is_out():
    slow = pace(GAMES["usenet"], 8, "as-written cred=10")
    assert slow["empty_share"] > 0.1 and slow["idle_minutes"] > 2 and slow["wait_seconds"] > 60


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_prompt_is_a_choice_and_the_lobby_tells_the_length(game):
    for seats in (2, 4, game.players[-1]):
        felt = pace(game, seats)
        assert felt["empty_share"] <= 0.02 and felt["idle_minutes"] <= 2
        assert game.ui.minutes(seats) == pytest.approx(felt["minutes"], rel=0.25, abs=1)
