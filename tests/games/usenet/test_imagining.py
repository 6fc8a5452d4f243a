"""The states that search imagines."""

import pytest

from games.api.chance import QuickChance
from games.api.options import PRESETS
from games.usenet import GAME
from tests.games.usenet.position import dealt
from tests.games.usenet.secrets import census


@pytest.mark.parametrize("preset", PRESETS)
def test_an_imagined_game_has_the_real_games_cards(preset):
    chance = QuickChance(0)
    for seed in range(6):
        game, *_ = dealt(2 + seed % 3, preset, seed)
        while not game.over:
            seat = game.to_move or game.asked[0]
            assert census(GAME.ai.search.sample(seat.view, chance)) == census(game.state)
            game.apply(seat, chance.pick(seat.legal))


def test_a_rivals_hand_is_imagined_afresh_each_time():
    _, a, b = dealt(2)
    chance = QuickChance(0)
    hands = {tuple(GAME.ai.search.sample(a.view, chance).hands[b.number]) for _ in range(10)}
    assert len(hands) == 10
