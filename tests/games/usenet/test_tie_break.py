"""The tie-break is on show when it might decide the game, and only then."""

import pytest

from games.api.text import who
from games.usenet import GAME
from tests.games.usenet.position import position


def table(creds, harms=(4, 5, 0), options=""):
    game, *seats = position("time", *[""] * (len(creds) - 1), options=options)
    for seat, cred, harm in zip(seats, creds, harms, strict=False):
        seat.cred, seat.player.harm = cred, harm
    return game, *seats


@pytest.mark.parametrize(
    ("creds", "round", "options", "shown"),
    [
        ((6, 6, 2), 3, "", True),
        ((5, 6, 2), 3, "", True),
        ((4, 6, 2), 3, "", False),  # there is a clear leader
        ((6, 6, 4), 3, "", False),  # nobody is near a knockout
        ((6, 6, 2), 1, "", False),
        ((2, 2), 3, "", False),  # a knockout leaves one player
        ((6, 6, 2), 3, "sudden_death=off", False),
        ((6, 9), 5, "round_cap=5", True),
        ((5, 9), 5, "round_cap=5", False),
        ((6, 9), 4, "round_cap=5", False),
        ((2, 2), 15, "", True),  # September is about to take 2
        ((2, 2), 14, "", False),
    ],
)
def test_the_table_and_the_prompt_show_it_when_it_might_decide(creds, round, options, shown):
    game, a, *_ = table(creds, options=options)
    game.board.round = round
    words = f"Most harm done wins a tie: {who(0)} 4, {who(1)} 5."
    for text in (GAME.ui.layout(a.view).heading, GAME.ui.question(a.view).with_facts):
        assert (words in text, "tie" in text) == (shown, shown)


@pytest.mark.parametrize(
    ("cred", "harm", "site", "warning", "places"),
    [
        (6, 3, "mit", f"ends the game level, with {who(1)} ahead on harm done", [2, 1, 3]),
        (6, 4, "mit", "ends the game level, with a shared win", [1, 1, 3]),
        (6, 5, "mit", "ends the game level, with you ahead on harm done", [1, 2, 3]),
        (7, 3, "mit", "ends the game, with you ahead", [1, 2, 3]),
        (7, 3, "aol", f"ends the game level, with {who(1)} ahead on harm done", [2, 1, 3]),
        (6, 9, "aol", f"ends the game, with {who(1)} ahead", [2, 1, 3]),
    ],
)
def test_a_last_blow_says_truly_who_would_win(cred, harm, site, warning, places):
    game, a, _, c = table((cred, 6, 1), (harm, 5, 0))
    a.has_sites(site)
    assert a.steps(a.plays("time")[1])[1].effect == f"1 cred: {warning}"
    a.play("time", c)
    assert game.places == places
    assert "tie" not in GAME.ui.layout(a.view).heading
