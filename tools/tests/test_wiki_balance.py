import statistics

import pytest

from games.api.options import resolve
from games.wiki import GAME
from tools import wiki_balance


def test_no_seat_or_preset_is_far_from_fair():
    groups, _ = wiki_balance.measure(3, 600, "quick", resolve(GAME.options, ""))
    assert all(0.8 < statistics.fmean(shares) < 1.2 for shares in groups.values())


@pytest.mark.parametrize("habit", [wiki_balance.never_shares, wiki_balance.never_plays_an_editor])
def test_sharing_and_editors_pay(habit):
    shares = wiki_balance.shares_with(habit, 3, 600, "quick", resolve(GAME.options, ""))
    assert statistics.fmean(shares) < 1
