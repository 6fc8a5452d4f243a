"""The tutorial, tips, reasons and table talk."""

import pytest

from bot.computers.levels import choose
from games.api.chance import QuickChance, SecretChance
from games.api.loadout import Entrant, Setup
from games.api.options import PRESETS, resolve
from games.api.text import render, who
from games.usenet import GAME
from games.usenet.rules.decks import CARDS
from games.usenet.rules.state import Move
from tests.games.usenet.position import dealt, guarded, position

TEACHING = GAME.ui.teaching


def tips(seat):
    return [tip.key for tip in TEACHING.tips(seat.view, seat.legal)]


def reason(seat, card):
    return TEACHING.reason(seat.view, seat.plays(card)[0])


def tutorial(level, seed):
    """The ideas that a pupil of this level is told, one a prompt, and the number of prompts."""
    lesson = TEACHING.tutorial
    table, players = SecretChance(lesson.seed), QuickChance(seed)
    state, _ = GAME.engine.deal(
        Setup([Entrant()] * 2, resolve(GAME.options, lesson.options)), table
    )
    told, prompts = [], 0
    while waiting := GAME.engine.waiting(state):
        seat = min(waiting)
        if seat == 0:
            due = TEACHING.tips(GAME.engine.view(state, 0), GAME.engine.legal(state, 0))
            told += [tip.key for tip in due if tip.key not in told][:1]
            prompts += 1
        GAME.engine.apply(
            state, seat, choose(GAME, state, seat, "easy" if seat else level, players), table
        )
    return told, prompts


@pytest.mark.usefixtures("original_deck")
@pytest.mark.parametrize("seed", range(5))
def test_the_tutorial_shows_the_main_ideas(seed):
    told, _ = tutorial("normal", seed)
    assert told[0] == "paying"
    assert {"trap", "aol", "refill", "sites"} <= set(told)


@pytest.mark.usefixtures("original_deck")
@pytest.mark.parametrize("level", ["random", "easy", "normal"])
def test_the_tutorial_is_short_however_it_is_played(level):
    assert max(tutorial(level, seed)[1] for seed in range(20)) <= 30


@pytest.mark.parametrize("preset", PRESETS)
def test_every_legal_move_has_a_short_reason_and_every_tip_is_short(preset):
    chance = QuickChance(0)
    for seed in range(12):
        game, *_ = dealt(2 + seed % 3, preset, seed)
        while not game.over:
            seat = game.to_move or game.asked[0]
            view = seat.view
            for move in seat.legal:
                words = render(TEACHING.reason(view, move), {})
                assert words.endswith(".") and ". " not in words and len(words) <= 90
                assert "-1" not in words  # the seat of nobody
            assert all(len(tip.text) <= 170 for tip in TEACHING.tips(view, seat.legal))
            game.apply(seat, chance.pick(seat.legal))


def test_a_tip_waits_until_its_idea_matters():
    game, a, b = position("time", "")
    a.hand.remove("risks")
    assert (tips(a), tips(b)) == (["paying"], [])
    a.hand += ["fart", "lawyers"]
    a.has_sites("mit netcom aol")
    a.site("mit").up, a.site("mit").jammed = False, True
    game.board.round = 14
    assert tips(a) == ["paying", "guard", "jam", "september", "aol", "sites"]
    a.hand.append("archive")  # which it cannot play, with every pile empty
    assert tips(a)[-1] == "discard"


@pytest.mark.parametrize(
    ("card", "hand", "key"),
    [
        ("time", "fart", "fart"),
        ("time", "", "bluff"),
        ("bug", "debug", "debug"),
        ("fame", "trog", "trog"),
        ("rant", "rant", "rant"),
        ("kabal", "", "vote"),
    ],
)
def test_a_window_explains_itself(card, hand, key):
    game, a, b, _ = guarded(card, hand, "")
    b.has_on_table("freeware")
    game.apply(a, a.plays(card)[0])
    assert tips(b) == [key]


def test_the_reason_for_an_attack_fits_the_position():
    _, a, b = position("again", "")
    assert reason(a, "again").endswith("down to 8, with no site up that could answer.")
    b.has_up("mit")
    assert reason(a, "again").endswith("down to 8, unless it is answered.")
    b.cred = 2
    assert reason(a, "again").endswith(f"puts {who(b.number)} out.")


def test_table_talk_is_only_for_moves_that_are_public_at_once():
    answers = [Move("play", card) for card in ("fart", "trog", "debug", "rant")]
    sealed = [Move("pass"), Move("lapse"), Move("vote", choice="lose"), Move("take", "worm")]
    assert not any(map(TEACHING.talk, answers + sealed))
    assert sum(bool(TEACHING.talk(Move("play", card))) for card in CARDS) > len(CARDS) / 2


@pytest.mark.usefixtures("original_deck")
@pytest.mark.parametrize("seed", range(5))
def test_the_pupils_trap_fires_and_a_knockout_decides_the_tutorial(seed):
    lesson, players = TEACHING.tutorial, QuickChance(seed)
    setup = Setup([Entrant()] * 2, resolve(GAME.options, lesson.options))
    state, events = GAME.engine.deal(setup, table := SecretChance(lesson.seed))
    while waiting := GAME.engine.waiting(state):
        move = choose(GAME, state, seat := min(waiting), "easy" if seat else "normal", players)
        events += GAME.engine.apply(state, seat, move, table)
    assert (0, "fart") in GAME.ai.cards_played(events)
    assert (GAME.engine.placings(state), GAME.ai.ending(state)) == ([1, 2], "knockout")
