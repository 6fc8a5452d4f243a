"""The printed rules, ruling by ruling."""

import pytest

from tests.games.bizarre.original.position import GAME, A, B, C, D, dealt, position


def test_after_twenty_ties_the_earliest_joiner_still_tied_starts():
    assert dealt(3).play("wait", 1, 3, 3, *[2, 2] * 19).board.order == [B, C, A]


def test_a_round_is_one_turn_each_played_or_lost():
    game = position("30/0 50/0 75/0")
    game.players[B].lost_turns, turn = 1, GAME.engine.turn(game.state)
    assert "B misses a turn." in game.roll(1, 1).told
    assert (game.asked, game.board.round) == ((C, "roll"), 1)
    game.roll(1, 1)
    assert (game.asked, game.board.round, GAME.engine.turn(game.state)) == (
        (A, "roll"),
        2,
        turn + 3,
    )


def test_only_the_player_who_is_asked_has_moves():
    assert not GAME.engine.legal(position("30/0 50/0").state, B)


@pytest.mark.parametrize(
    ("square", "offered"),
    [(0, False), (1, True), (21, True), (22, False), (23, False), (25, False)],
)
def test_where_the_skip_is_offered(square, offered):
    assert ("skip" in position(f"{square}/0 0/0").options) == offered


def test_reading_on_rolls_and_waives_the_skip_until_the_piece_is_next_on_0():
    game = position("1/0 0/0").play("read", 1, 2)
    assert (str(game), game.pass_to(A).options) == ("4/1 0/0", ["roll"])
    game.players[A].square = 35
    game.stack("volcano6").roll(1, 1).pass_to(A).roll(2)
    assert game.pass_to(A).options == ["roll", "skip", "read"]


@pytest.mark.parametrize(("start", "stop"), [(20, 24), (44, 48), (65, 72), (85, 95)])
def test_a_roll_halts_on_the_next_stop_and_gets_no_offer_to_buy(start, stop):
    game = position(f"{start}/50 0/0").roll(6, 6)
    assert (game.players[A].square, game.players[A].clue) == (stop, 50)
    assert game.board.stage != "buy"


def test_buying_nothing_obeys_the_free_landing():
    game = position("30/23 0/0").stack("volcano1").roll(3, 4).play("nothing")
    assert str(game) == "37/13 0/0"


def test_a_purchase_is_paid_for_before_the_flamewar():
    game = position("90/14 50/5").roll(2, 2).play("buy1", 3, 3)
    assert str(game) == "72/0 72/11"


def test_lurkers_do_not_flame():
    assert position("3/9 6/0").roll(1, 2).asked == (B, "skip")


def test_targets_are_poorest_first_then_in_turn_order_after_the_flamer():
    game = position("48/3 44/5 48/3 48/1").pass_to(B).roll(6, 6)
    assert game.options == ["flame D", "flame C", "flame A", "pass"]
    assert str(game.play("pass")) == "48/3 48/5 48/3 48/1"


def test_a_flamer_can_lose_and_the_winner_gains_in_full():
    assert str(position("44/2 48/3").roll(6, 6).play("flame B", 4, 6)) == "48/0 48/13"


def test_the_turn_that_loses_turns_still_has_its_flame():
    game = position("58/5 60/0").stack("volcano2").roll(1, 1)
    assert game.asked == (A, "flame")


def test_a_player_who_is_missing_turns_is_flamed_and_moved_and_still_misses_them():
    game = position("93/9 60/0 80/20")
    game.players[B].lost_turns = 3
    game.roll(1, 1).play("all", 1, 1, 1, 1)
    assert (game.players[B].square, game.players[B].lost_turns) == (48, 2)


def test_a_card_that_moves_a_piece_onto_a_rival_allows_a_flame():
    assert position("58/5 24/0").stack("volcano5").roll(1, 1).options == ["flame B", "pass"]


def test_with_nobody_to_fight_the_flamewar_is_won():
    game = position("93/0 23/30").roll(1, 1)
    assert game.places == [1, 2]
    assert "still lurking" in game.told


@pytest.mark.parametrize(
    ("square", "outflamed", "outflames"),
    [(24, None, 48), (47, None, 48), (48, 48, 72), (71, 48, 72), (72, 72, 72), (90, 72, 90)],
)
def test_what_the_flamewar_does_to_a_defender(square, outflamed, outflames):
    won, lost, tied = (
        position(f"93/5 {square}/5").roll(1, 1, *dice) for dice in [(2, 1), (1, 2), (3, 3)]
    )
    assert (won.players[B].square if B in GAME.engine.still_in(won.state) else None) == outflamed
    assert won.places == [1, 2]
    assert (str(lost), lost.asked) == (f"72/2 {outflames}/8", (B, "roll"))
    assert (str(tied), tied.asked) == (f"72/5 {square}/5", (B, "roll"))


def test_the_flamer_picks_the_order_and_the_last_foe_is_fought_unasked():
    game = position("93/9 50/1 60/2 80/3").roll(1, 1)
    assert game.play("D", 1, 1).options == ["all", "B", "C"]
    assert str(game.play("C", 1, 1, 1, 1)) == "95/15 48/0 48/0 72/1"
    assert game.places == [1, 3, 3, 2]


def test_earlier_duels_stand_when_the_flamewar_is_lost():
    game = position("93/9 30/1 60/30 80/40").roll(1, 1).play("all", 1, 1, 1, 1)
    assert (str(game), game.asked) == ("72/9 30/0 72/32 80/40", (C, "roll"))
    assert GAME.engine.still_in(game.state) == [A, C, D]


def test_the_blasted_place_by_their_flamewar_and_leavers_last_to_leave_first():
    game = position("93/9 30/0 5/0 5/0 60/30 1/0 1/0").leave(5).leave(6)
    game.roll(1, 1).play("all", 1, 1, 1, 1)
    game.players[A].square, game.players[A].clue = 93, 99
    game.players[C].square, game.players[D].square = 30, 40
    game.pass_to(A).roll(1, 1).play("all", *[1] * 6)
    assert game.places == [1, 5, 3, 3, 2, 7, 6]


def test_the_last_one_in_wins():
    game = position("90/9 3/0 50/4").leave(A).leave(C)
    assert game.places == [3, 1, 2]


def test_leaving_ends_ones_own_turn_and_takes_the_piece_off_the_board():
    game = position("57/23 58/0 0/0").roll(1, 2)
    assert game.asked == (A, "buy")
    game.players[A].square = 61
    assert game.leave(A).roll(1, 2).asked == (C, "roll")


def test_a_flamer_who_leaves_ends_the_flamewar_and_what_happened_stands():
    game = position("93/9 50/1 60/2 80/3").roll(1, 1).play("B", 1, 1).leave(A)
    assert (game.asked, game.players[B].square, game.board.foes) == ((B, "roll"), 48, [])


def test_a_flame_offer_is_rebuilt_without_a_leaver():
    game = position("44/5 48/1 48/2 0/0").roll(6, 6)
    assert game.leave(B).options == ["flame C", "pass"]
    assert game.leave(C).asked == (D, "roll")


def test_a_flamewar_goes_on_without_a_leaver():
    game = position("93/9 50/1 60/2 80/3").roll(1, 1)
    assert game.leave(B).options == ["all", "C", "D"]
    assert game.leave(C, 1, 1).places == [1, 4, 3, 2]


@pytest.mark.parametrize(
    ("places", "dice", "default"),
    [
        ("0/0 0/0", (), "roll"),
        ("5/0 0/0", (), "read"),
        ("11/0 0/0", (1, 1), "stay"),
        ("30/23 0/0", (3, 4), "nothing"),
        ("44/5 48/1", (6, 6), "pass"),
        ("93/9 50/1 60/2", (1, 1), "all"),
    ],
)
def test_what_is_chosen_when_time_runs_out(places, dice, default):
    game = position(places)
    if dice:
        game.roll(*dice)
    assert game.options[game.moves.index(GAME.engine.default(game.state, A))] == default
