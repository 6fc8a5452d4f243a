"""How long games last, and how well the levels play."""

from collections import Counter

import pytest

from bot.computers.levels import choose
from bot.computers.simulate import simulate
from games.api.chance import QuickChance
from games.api.options import resolve
from games.usenet import GAME
from games.usenet.rules.decks import PLAY_DECK
from tests.games.usenet.position import position

pytestmark = pytest.mark.usefixtures("original_deck")

STANDARD = resolve(GAME.options, "")
MEDIAN_TURNS = {2: 23, 3: 31, 4: 40, 6: 76}  # of random play, by the number of players


@pytest.mark.parametrize("players", MEDIAN_TURNS)
def test_random_games_keep_to_the_intended_length(players):
    options = resolve(GAME.options, "sudden_death=off")
    report = simulate(GAME, ["random"] * players, games=100, seed=1, options=options)
    assert report.median_turns == pytest.approx(MEDIAN_TURNS[players], rel=0.15)


@pytest.mark.parametrize(
    ("level", "below", "rate"),
    [("easy", "random", 0.75), ("normal", "easy", 0.65), ("normal", "random", 0.9)],
)
def test_a_level_beats_a_lower_one(level, below, rate):
    report = simulate(GAME, [level, below], games=200, seed=1, options=STANDARD)
    assert report.wins[0] >= rate * report.games


def plays_out_the_turn(game, seat, level):
    chance = QuickChance(1)
    while game.to_move == seat:
        game.apply(seat, choose(GAME, game.state, seat.number, level, chance))


@pytest.mark.parametrize(("level", "wins"), [("normal", False), ("hard", True)])
def test_only_hard_sees_a_win_that_takes_two_cards(level, wins):
    game, a, b = position("congress again oops", "", options="sudden_death=off")
    a.has_sites("netcom hamp")
    game.stack_sites("hamp")
    a.hand.remove("risks")  # which would sting
    b.cred = 3
    deal_the_rest(game)
    plays_out_the_turn(game, a, level)
    assert game.over == wins


def deal_the_rest(game):
    """Search counts cards, so it needs real decks in place of the position's stand-ins."""
    for seat in game.seats:
        seat.deck[:] = (Counter(PLAY_DECK) - Counter(seat.hand)).elements()
