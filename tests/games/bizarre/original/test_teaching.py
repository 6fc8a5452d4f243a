"""The tutorial's game, tips and the reasons given with hints."""

import statistics
from collections import Counter

import pytest

from bot.computers.levels import choose
from games.api.chance import QuickChance, SecretChance
from games.api.loadout import Entrant, Setup
from games.api.options import resolve
from games.bizarre import GAME
from tests.games.bizarre.original.position import A, plain, position

TEACHING = GAME.ui.teaching


def tutorial(luck):
    """The tips met, and the inputs made, by a newcomer who follows the hints."""
    lesson = TEACHING.tutorial
    entrants = [Entrant(person=seat == A) for seat in range(lesson.players)]
    chance, wits = SecretChance(lesson.seed), QuickChance(luck)
    state, _ = GAME.engine.deal(Setup(entrants, resolve(GAME.options, lesson.options)), chance)
    tips, inputs = set(), 0
    while waiting := GAME.engine.waiting(state):
        (seat,) = waiting
        if seat == A and waiting[A].clock != "auto":
            tips |= {
                tip.key
                for tip in TEACHING.tips(GAME.engine.view(state, A), GAME.engine.legal(state, A))
            }
            inputs += 1
        level = "normal" if seat == A else "easy"
        GAME.engine.apply(state, seat, choose(GAME, state, seat, level, wits), chance)
    return tips, inputs


def test_the_tutorial_is_short_and_usually_shows_every_idea():
    games = [tutorial(luck) for luck in range(40)]
    met = Counter(tip for tips, _ in games for tip in tips)
    ideas = ["skip", "lurk", "newbie", "flame", "buy", "oldbie"]
    assert all(met[idea] >= 30 for idea in ideas)
    assert statistics.median(inputs for _, inputs in games) <= 30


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
