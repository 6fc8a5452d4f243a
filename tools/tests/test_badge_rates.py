import pytest

from games.registry import GAMES
from tools import badge_rates


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_real_play_reaches_every_badge_and_a_first_game_earns_one(chat, game):
    unreached = {badge.key for badge in game.badges}
    for seed in range(400):
        earned = badge_rates.play(chat.host, f"p{seed}", game, "normal", seed)
        assert earned
        if not (unreached := unreached - {badge.key for badge in earned}):
            break
    assert not unreached
