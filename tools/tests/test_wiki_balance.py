import statistics

from games.api.options import resolve
from games.wiki import GAME
from tools import wiki_balance


def test_no_seat_or_preset_is_far_from_fair():
    groups, _ = wiki_balance.measure(3, 600, "quick", resolve(GAME.options, ""))
    assert all(0.8 < statistics.fmean(shares) < 1.2 for shares in groups.values())
