"""The computer players, and whole games beside the model that the rules were chosen on."""

import pytest

from bot.computers import simulate as simulation
from bot.computers.levels import choose
from bot.computers.simulate import simulate
from games.api.options import resolve
from games.bizarre import GAME
from games.bizarre.rules.state import PICKS, Move

STANDARD = resolve(GAME.options, "")


def share(level, seats, games):
    return simulate(GAME, [level, *["normal"] * (seats - 1)], games, 7, STANDARD).by_player[0].share


@pytest.mark.parametrize(
    ("seats", "games", "rounds"), [(2, 60, 15.9), (4, 40, 13.7), (12, 15, 12.6)]
)
def test_a_game_is_short_and_full_of_choices_at_any_size(seats, games, rounds):
    pace = simulate(GAME, ["normal"] * seats, games, 7, STANDARD).pace
    assert pace["rounds"] == pytest.approx(rounds, rel=0.1)
    assert (pace["fewest_prompts"] >= 12, pace["minutes"] <= 6, pace["empty_share"]) == (1, 1, 0)
    assert all(pace[f"{pick}_share"] > 0.15 for pick in PICKS)


@pytest.mark.parametrize("level", ["first", "last", "easy"])
def test_normal_beats_a_fixed_or_careless_player(level):
    assert share(level, 3, 90) < 0.9


def test_normal_beats_the_habit_of_taking_the_biggest_number(monkeypatch):
    def greedy(game, state, seat, level, chance):
        if level == "hard" and state.board.stage == "race":
            return Move(max(PICKS, key=lambda pick: state.board.outcome(seat, pick).gain))
        return choose(game, state, seat, level, chance)

    monkeypatch.setattr(simulation, "choose", greedy)
    assert share("hard", 3, 90) < 0.8


def test_hard_beats_normal():
    assert share("hard", 2, 300) > 1.05
