"""The computer players. These samples are small: the docs give larger ones."""

import copy
import dataclasses
import random

import pytest

from bot.computers.levels import choose
from bot.computers.simulate import simulate
from games.api.chance import QuickChance
from games.api.loadout import Entrant, Item
from games.api.options import resolve
from games.wiki import GAME
from games.wiki.rules.editors import risks_a_block
from games.wiki.rules.moves import NO, YES
from tests.games.wiki import secrets
from tests.games.wiki.position import dealt, decisions, position

STANDARD = resolve(GAME.options, "")
_SEARCH = dataclasses.replace(GAME.ai.search, budget=100)
HASTY = dataclasses.replace(GAME, ai=dataclasses.replace(GAME.ai, search=_SEARCH))


@pytest.mark.parametrize(
    ("stronger", "weaker", "least"),
    [("normal", "random", 0.9), ("normal", "easy", 0.6), ("easy", "random", 0.6)],
)
def test_each_level_beats_the_one_below(stronger, weaker, least):
    report = simulate(GAME, [stronger, weaker], games=150, seed=1, options=STANDARD)
    assert report.wins[0] >= least * report.games


def newcomer(view, moves, chance):
    """Plays any card or revert that it can, heeds the strike warning, and otherwise guesses."""
    plain_gains = [move for move in moves if move.verb in ("editor", "run", "request", "revert")]
    safe = [m for m in moves if m.verb != "vandalize" or not risks_a_block(view.board, 0, m.card)]
    return chance.pick(plain_gains or safe)


def newcomers_wins(games, seed):
    chance, wins = QuickChance(seed), 0
    for number in range(games):
        state = dealt(2, seed=f"{seed} {number}")

        def player(view, moves, chance, state=state):
            return (
                choose(GAME, state, 1, "easy", chance)
                if view.seat
                else newcomer(view, moves, chance)
            )

        list(decisions(state, chance, player))
        wins += GAME.engine.placings(state)[0] == 1
    return wins


def test_a_newcomer_beats_easy_about_half_the_time():
    assert 50 <= newcomers_wins(150, seed=1) <= 100


@pytest.mark.parametrize(
    ("rules", "top", "card", "answer"),
    [("standard", "b", "ga", YES), ("as-written", "b", "ga", YES), ("as-written", "a", "fa", NO)],
)
def test_normal_approves_unless_that_loses_the_game(top, card, answer, rules):
    table, ann, bob, _ = position(3, rules)
    table.pile(top, ann)
    ann.has(card)
    table.begin()
    ann.play("request #1")
    assert GAME.ai.heuristic(bob.view, bob.moves, QuickChance(0)) == answer


def test_normal_neither_builds_its_partner_a_win_nor_walks_into_a_block():
    table, ann, bob, cy = position(3)
    table.pile("ga", ann, bob)
    table.pile("stub", bob)
    table.pile("a", cy)
    ann.has("a", strikes=3)
    table.begin()
    assert GAME.ai.heuristic(ann.view, ann.moves, QuickChance(0)) == ann.move("end")


def test_hard_refuses_an_approval_that_would_let_a_rival_finish_first():
    table, ann, bob = position()
    table.pile("b", ann)
    table.pile("a", bob)
    ann.has("ga a fa", approved=["fa"], shown=["a", "fa"], strikes=3)
    bob.has("fa", approved=["fa"])
    table.begin()
    ann.play("request #1")
    levels = ("normal", "hard")
    assert [choose(HASTY, table.state, 1, level, QuickChance(0)) for level in levels] == [YES, NO]


@pytest.mark.parametrize("players", [2, 5])
def test_an_imagined_state_fits_the_view_whatever_the_decks(players):
    odd = Entrant(True, [Item("stub9 dyk9 start9 cu4 sock9")])
    state = dealt(players, "copies=off", players, [odd, *[Entrant()] * (players - 1)])
    chance = QuickChance(0)
    for view, moves in decisions(state, QuickChance(1)):
        imagined = GAME.ai.search.sample(view, chance)
        assert (GAME.engine.view(imagined, view.seat), GAME.engine.legal(imagined, view.seat)) == (
            view,
            moves,
        )
        assert set(GAME.ai.search.shortlist(view, moves)) <= set(moves)
        assert sum(GAME.ai.search.evaluate(imagined, s) for s in range(players)) == pytest.approx(1)


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_no_level_is_swayed_by_secrets(level):
    state, rng = dealt(3, seed=3), random.Random(0)
    for view, _ in decisions(state, QuickChance(3), GAME.ai.heuristic):
        twin = copy.deepcopy(state)
        secrets.scramble(twin, view.seat, rng)
        first, second = (choose(HASTY, s, view.seat, level, QuickChance(0)) for s in (state, twin))
        assert first == second


def test_the_report_names_endings_and_counts_every_card():
    report = simulate(
        GAME, ["normal:rough", "normal", "normal"], games=40, seed=1, options=STANDARD
    )
    assert {"solo pile", "combined pile"} <= set(report.endings)
    assert all(use.plays for use in report.cards.values())
