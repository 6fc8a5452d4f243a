"""The computer players, in every game."""

import copy
import importlib
import random
from dataclasses import replace

import pytest

from bot.computers.levels import LEVELS, choose, read_level
from bot.computers.search import best_move
from games.api.chance import QuickChance
from games.api.loadout import Entrant, Setup
from games.api.options import PRESETS, resolve
from games.api.text import Refusal
from games.registry import GAMES

every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
every_search = pytest.mark.parametrize(
    "game", [pytest.param(game, id=name) for name, game in GAMES.items() if game.ai.search]
)
every_preset = pytest.mark.parametrize("preset", PRESETS)


def hurried(game, **changes):
    """The same game, with a search that is over in a few playouts."""
    return (
        replace(game, ai=replace(game.ai, search=replace(game.ai.search, budget=40), **changes))
        if game.ai.search
        else game
    )


def decisions(game, preset="standard", count=40):
    """States with a seat that has a real choice, spread over small and larger random games."""
    options, chance = resolve(game.options, preset), QuickChance(preset)
    fewest, found = game.engine.fewest(options), []
    for players in (fewest, min(fewest + 2, game.players[-1])) * 2:
        state, _ = game.engine.deal(Setup([Entrant()] * players, options), chance)
        while waiting := game.engine.waiting(state):
            seat = chance.pick(list(waiting))
            moves = game.engine.legal(state, seat)
            # Few decisions are made by several at once, and those are where secrets are sealed.
            if len(moves) > 1 and (len(waiting) > 1 or chance.below(4) == 0):
                found.append((copy.deepcopy(state), seat))
            game.engine.apply(state, seat, chance.pick(moves), chance)
    assert found
    chance.shuffle(found)
    return found[:count]


@pytest.fixture(scope="module")
def samples():
    """`decisions`, made once for each game and preset. No test may change them."""
    return {(name, p): decisions(game, p) for name, game in GAMES.items() for p in PRESETS}


@every_game
@every_preset
@pytest.mark.parametrize("level", LEVELS)
def test_the_choice_is_the_same_whatever_the_secrets_are(samples, game, preset, level):
    scramble = importlib.import_module(f"tests.games.{game.name}.secrets").scramble
    game, rng = hurried(game), random.Random(0)
    for seed, (state, seat) in enumerate(samples[game.name, preset]):
        twin = copy.deepcopy(state)
        scramble(twin, seat, rng)
        choice = choose(game, state, seat, level, QuickChance(seed))
        assert choice == choose(game, twin, seat, level, QuickChance(seed))
        assert choice in game.engine.legal(state, seat)


@every_search
@every_preset
def test_an_imagined_state_fits_the_view(samples, game, preset):
    for seed, (state, seat) in enumerate(samples[game.name, preset]):
        view = game.engine.view(state, seat)
        imagined = game.ai.search.sample(view, QuickChance(seed))
        assert game.engine.view(imagined, seat) == view
        assert game.engine.legal(imagined, seat) == game.engine.legal(state, seat)
        assert game.engine.waiting(imagined)[seat] == game.engine.waiting(state)[seat]


@every_search
def test_playing_an_imagined_state_leaves_the_real_one_alone(samples, game):
    chance = QuickChance(0)
    for state, seat in samples[game.name, "standard"]:
        before = copy.deepcopy(state)
        imagined = game.ai.search.sample(game.engine.view(state, seat), chance)
        game.engine.apply(imagined, seat, chance.pick(game.engine.legal(imagined, seat)), chance)
        choose(hurried(game), state, seat, "hard", chance)
        assert state == before


@every_search
@every_preset
def test_the_shortlist_is_legal_and_prospects_are_chances(samples, game, preset):
    for state, seat in samples[game.name, preset]:
        moves = game.engine.legal(state, seat)
        assert all(
            move in moves for move in game.ai.search.shortlist(game.engine.view(state, seat), moves)
        )
        assert 0 <= game.ai.search.evaluate(state, seat) <= 1


@every_search
def test_a_search_that_gives_up_at_once_answers_as_normal_does(samples, game):
    for seed, (state, seat) in enumerate(samples[game.name, "standard"]):
        view, moves = game.engine.view(state, seat), game.engine.legal(state, seat)
        move = best_move(game, view, seat, moves, QuickChance(seed), give_up=lambda: True)
        assert move == choose(game, state, seat, "normal", QuickChance(seed))


@every_search
def test_easy_chooses_among_what_it_notices_and_always_notices_the_last_entry(samples, game):
    def noticed(state, seat, oversight):
        spy = hurried(game, oversight=oversight, heuristic=lambda view, moves, _: moves)
        return choose(spy, state, seat, "easy", QuickChance(1))

    for state, seat in samples[game.name, "standard"]:
        view, moves = game.engine.view(state, seat), list(game.engine.legal(state, seat))
        entries = {game.ui.offer(view, move).steps[0].key for move in noticed(state, seat, 100)}
        assert entries == {game.ui.offer(view, moves[-1]).steps[0].key}
        assert noticed(state, seat, 0) == moves


def test_a_level_is_read_in_any_case():
    assert read_level(" HARD ") == "hard"


def test_an_unknown_level_is_refused_with_the_list():
    with pytest.raises(Refusal, match="random, easy, normal and hard"):
        read_level("nightmare")
