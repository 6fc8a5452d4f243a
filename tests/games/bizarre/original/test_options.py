"""Each option, and what only the rules as written have."""

import pytest

from games.api.chance import QuickChance
from games.api.loadout import Item
from games.api.options import resolve
from games.api.text import Refusal
from games.bizarre.original.rules.dice import throw
from games.bizarre.original.rules.state import Move
from tests.games.bizarre.original.position import GAME, A, B, C, dealt, position

BY_HAND, AUTOMATIC = ("formality", 10), ("auto", 0)


def clock(game):
    return game.ask.clock, game.ask.seconds


@pytest.mark.parametrize("words", ["rolling=hand", "price=5", "dice=d8"])
def test_unknown_options_and_values_are_refused(words):
    with pytest.raises(Refusal):
        resolve(GAME.options, words)


def test_the_ritual_waits_a_minute_before_the_roll_for_first():
    game = dealt(3, people=3)
    assert (clock(game), GAME.engine.turn(game.state)) == (("auto", 60), 0)
    assert "@" not in game.told
    assert game.play("wait", 1, 5, 2).asked == (B, "roll")


def test_a_piece_that_leaves_during_the_ritual_does_not_roll_and_places_last():
    game = dealt(4).leave(A)
    assert game.play("wait", 1, 5, 2).leave(B).leave(C).places == [4, 3, 2, 1]


def test_too_few_pieces_after_the_ritual_call_the_game_off():
    assert dealt(3).leave(B).places == []


def test_a_game_that_has_begun_goes_on_with_fewer_players():
    assert position("0/0 0/0 0/0").leave(B).asked == (A, "roll")


@pytest.mark.parametrize(("people", "expected"), [(6, BY_HAND), (0, AUTOMATIC)])
def test_each_person_throws_their_own_dice(people, expected):
    assert clock(position("0/0 " * 6, people=people)) == expected


def test_a_real_decision_has_the_turn_clock():
    assert position("30/23 0/0", people=2).roll(3, 4).ask.clock == "turn"


def test_as_written_the_buy_menu_lists_all_that_is_affordable_up_to_the_stop():
    game = position("25/45 0/0").roll(1, 1)
    assert game.options == ["buy1", "buy2", "buy3", "buy4", "nothing"]
    lurker = position("20/45 0/0").roll(1, 1)
    assert lurker.options == ["buy1", "buy2", "nothing"]
    assert str(lurker.play("buy2")) == "24/25 0/0"


@pytest.mark.parametrize("places", ["44/0 48/50", "44/50 48/0"])
def test_as_written_any_rival_may_be_flamed_whatever_their_clue(places):
    assert position(places).roll(6, 6).options == ["flame B", "pass"]


def test_after_the_last_round_the_places_go_by_rank_then_clue_then_square():
    game = position("47/30 50/1 60/2 49/3 55/2")
    game.board.round = 499
    assert game.pass_to(4).roll(2, 2).asked == (A, "roll")
    game.players[4].square = 55
    assert game.pass_to(4).roll(2, 2).places == [5, 4, 2, 1, 3]


def test_the_win_at_the_round_limit_may_be_shared():
    game = position("6/3 0/0 0/0")
    game.board.round = 500
    assert game.pass_to(C).roll(6).places == [1, 3, 1]


def test_a_blasted_newbie_may_lurk_again_with_the_clue_that_is_left():
    game = position("93/20 30/9 60/40", "newbie_blast=relurk")
    game.players[B].reading = True
    game.roll(1, 1).play("all", 1, 1, 1, 1)
    assert (str(game), game.asked) == ("72/20 0/7 72/42", (B, "roll"))
    assert "skip" in game.roll(1).pass_to(B).options


def test_stirrers_throw_0_to_7_evenly():
    chance = QuickChance(0)
    throws = [throw("stirrers", chance) for _ in range(8000)]
    assert [throws.count(face) for face in range(8)] == pytest.approx([1000] * 8, rel=0.1)


def test_one_throw_of_the_stirrers_replaces_both_dice():
    game = position("24/0 24/6", "dice=stirrers").roll(0).play("flame B", 7, 0)
    assert str(game) == "24/7 24/0"
    assert str(game.roll(7).pass_to(B).roll(7)) == "24/7 30/0"


def test_a_throw_of_0_does_not_obey_the_square_again():
    game = position("60/9 0/0", "dice=stirrers").roll(0)
    assert (str(game), game.asked) == ("60/9 0/0", (B, "roll"))
    assert game.told == "A rolls 0 and stays on 60."


def test_a_throw_of_0_may_be_bought_up():
    game = position("47/10 0/0", "dice=stirrers").roll(0)
    assert str(game.apply(A, Move("buy", squares=1))) == "48/0 0/0"


def test_with_stirrers_the_skip_is_offered_to_the_end_of_the_side():
    assert "skip" in position("23/0 0/0", "dice=stirrers").options


@pytest.mark.parametrize(("options", "size"), [("", 12), ("blank_cards=off", 11)])
def test_house_cards_join_the_printed_ones_unless_switched_off(options, size):
    game = dealt(2, options, house=[Item("flame clue -3", "Ouch.")])
    assert len(game.state.decks["flame"]) == size
