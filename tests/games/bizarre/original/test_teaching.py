"""Tips, and the reasons given with hints."""

import pytest

from tests.games.bizarre.original.position import GAME, plain, position

TEACHING = GAME.ui.teaching


@pytest.mark.parametrize(
    ("places", "options", "keys"),
    [
        ("0/0 0/0", "", ["roll"]),
        ("5/0 0/0", "", ["skip"]),
        ("30/0 80/0", "", ["newbie", "danger"]),
        ("30/0 80/0", "newbie_blast=relurk", ["newbie"]),
        ("50/0 0/0", "", []),
        ("72/0 0/0", "", ["oldbie"]),
    ],
)
def test_tips_come_when_they_matter(places, options, keys):
    game = position(places, options)
    assert [tip.key for tip in TEACHING.tips(game.view, game.moves)] == keys


@pytest.mark.parametrize(
    ("places", "dice", "option", "words"),
    [
        ("5/0 0/0", (), "roll", "free clue"),
        ("5/9 24/0", (), "skip", "flame B"),
        ("11/0 0/0", (1, 1), "lurk", "more clue"),
        ("44/9 48/7", (6, 6), "flame B", "beat B 72%"),
        ("44/0 48/1", (6, 6), "flame B", "little to lose"),
        ("30/23 0/0", (3, 4), "buy1", "volcano"),
        ("30/23 0/0", (3, 4), "nothing", "worth 10 clue"),
        ("56/30 59/0", (1, 1), "buy1", "with B"),
        ("88/45 90/20", (3, 3), "buy1", "about 100%"),
        ("93/9 50/1 60/2", (1, 1), "all", "poorest"),
    ],
)
def test_the_reason_for_a_move_names_what_it_is_for(places, dice, option, words):
    game = position(places)
    if dice:
        game.roll(*dice)
    assert words in plain(TEACHING.reason(game.view, game.moves[game.options.index(option)]))
