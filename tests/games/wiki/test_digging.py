"""Digging, and the measure of players who are stuck."""

import pytest

from bot.computers.simulate import simulate
from games.api.options import resolve
from games.wiki import GAME
from tests.games.wiki.position import plain, position


def on_a_start(hand, deck="a fa c b", rules="standard", **facts):
    """Ann's best article needs a C, and she has just drawn the first card of this deck."""
    table, ann, _ = position(2, rules)
    table.pile("start", ann)
    table.pile("stub", ann)
    ann.has(hand, deck, **facts)
    table.begin()
    return table, ann


def test_a_dig_trades_the_three_lowest_spares_for_the_next_card_and_says_so():
    table, ann = on_a_start("stub b b a admin crat merc")
    step = GAME.ui.offer(ann.view, ann.move("dig #1")).steps[0]
    assert (step.label, step.effect) == ("dig up C", "discard Stub, B, A")
    ann.play("dig #1")
    assert (ann.hand, ann.deck, table.board.moves_left) == ("c b a admin crat merc", "fa b", 1)
    assert table.told() == "Ann discards Stub, B and A, and digs up the C that toaster needs."


def test_the_next_rank_and_one_of_each_card_needed_are_not_spare():
    _, ann = on_a_start("stub stub b ga roll admin")
    assert not ann.can("dig #1")
    assert "To dig, get 1 more card to discard." in plain(GAME.ui.question(ann.view).extra)
    _, ann = on_a_start("stub stub b ga roll", rank="roll")
    assert ann.can("dig #1")


def test_there_is_one_dig_a_turn_and_none_as_written():
    _, ann = on_a_start("stub " * 6)
    ann.play("dig #1")
    assert not ann.can("dig #1")
    _, ann = on_a_start("stub " * 6, rules="as-written")
    assert not ann.can("dig #1")


def test_a_dig_passes_over_cards_in_the_hand():
    _, ann = on_a_start("stub stub stub c")
    ann.play("dig #1, run #1")
    assert ann.player.score == 32


@pytest.mark.parametrize(("placed_last", "card"), [(1, "c"), (0, "b")])
def test_on_a_shared_article_a_player_digs_only_for_their_own_cards(placed_last, card):
    table, ann, bob, _ = position(3, "standard")
    table.pile("start", ann, bob).topped_by = placed_last
    ann.has("stub stub stub", "fa c b")
    table.begin()
    assert ann.move("dig #1").card == card


def test_no_dig_is_offered_for_a_card_that_the_deck_lacks():
    _, ann = on_a_start("stub stub stub", "a fa b")
    assert not ann.can("dig #1")
    assert not GAME.ai.can_advance(ann.view, ann.moves)


def test_a_dig_finds_a_card_that_a_strike_discarded_unseen():
    _, ann = on_a_start("stub stub stub", "a c")
    ann.holding.discards.append(ann.holding.deck.pop())
    ann.play("dig #1")
    assert (ann.hand, ann.holding.discards) == ("c a", [])


@pytest.mark.parametrize(("hand", "can"), [("c", True), ("stub " * 3, True), ("dyk roll", False)])
def test_only_the_best_article_counts_as_advancing(hand, can):
    _, ann = on_a_start(hand)
    assert GAME.ai.can_advance(ann.view, ann.moves) == can


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_few_players_are_stuck_and_a_game_is_as_long_as_the_lobby_says(seats):
    pace = simulate(GAME, ["normal"] * seats, 80, 1, resolve(GAME.options, "")).pace
    assert pace["stuck_share"] <= 0.25
    assert pace["minutes"] == pytest.approx(GAME.ui.minutes(seats), abs=1)
