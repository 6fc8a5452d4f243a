import pytest

from games.registry import GAMES
from tools import badge_rates


@pytest.mark.parametrize(
    ("game", "seeds"), [("usenet", (14, 28)), ("bizarre", (16, 67)), ("wiki", (79,))]
)
def test_real_play_reaches_every_badge_and_a_first_game_earns_one(chat, game, seeds):
    """The seeds are those of `tools.badge_rates` that reach the most."""
    firsts = [badge_rates.play(chat.host, f"p{n}", GAMES[game], "normal", n) for n in seeds]
    assert all(firsts)
    assert {badge.key for each in firsts for badge in each} >= {b.key for b in GAMES[game].badges}
