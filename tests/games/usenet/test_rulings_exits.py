"""Rulings U20 to U22: going out, placings and leaving."""

import pytest

from tests.games.usenet.position import guarded, position


def test_u20_a_player_who_goes_out_takes_their_table_but_not_what_they_gave():
    game, a, b, c = position("", "bunny", "again spam", options="sudden_death=off")
    a.end()
    b.play("bunny", a)
    b.has_on_table("moose bot")
    b.cred = 1
    b.end()
    c.play("again", b)
    game.all_pass()
    assert (b.cred, game.still_in, a.table) == (-1, [a, c], ["bunny"])
    assert (c.targets("spam"), c.payers("spam")) == ([a], {"netcom", "hamp"})


def test_u20_going_out_ends_ones_own_turn():
    game, a, b, c = guarded("oops", "fart", "", options="sudden_death=off")
    a.cred = 1
    a.play("oops", b)
    b.play("fart")
    a.passes()
    assert (game.still_in, game.to_move, a.legal) == ([b, c], b, [])
    b.end()
    c.end()
    assert (game.to_move, game.round) == (b, 4)


def test_u20_september_comes_before_the_thread_pays():
    game, a, b, c = position("", "", "", options="sudden_death=off")
    a.has_on_table("rant")
    a.cred = 1
    game.end_round(14)
    assert (game.creds, game.still_in, game.to_move) == ([0, 9, 9], [b, c], b)


def test_u21_a_later_exit_places_higher_whatever_the_cred():
    game, a, b, c = position("oops again", "", "", options="sudden_death=off")
    b.cred = c.cred = 1
    a.play("oops", b)
    a.play("again", c)
    assert (game.creds, game.places) == ([10, 0, -1], [1, 3, 2])


def test_u21_if_everyone_goes_out_together_the_best_wins():
    game, a, b, c = position("", "", "")
    a.cred, b.cred, c.cred = 1, 2, 2
    game.end_round(15)
    assert (game.creds, game.places) == ([-1, 0, 0], [3, 1, 1])


def test_u22_leaving_in_a_rivals_turn_takes_the_lowest_open_place():
    game, a, b, c, d = position("oops", "", "", "", options="sudden_death=off")
    b.cred, c.cred = 1, 20
    a.play("oops", b)
    c.leave()
    assert (game.to_move, game.still_in) == (a, [a, d])
    d.leave()
    assert game.places == [1, 4, 3, 2]


def test_u22_leaving_in_ones_own_turn_passes_it_on():
    game, a, b, _ = position("", "", "")
    a.leave()
    assert (game.to_move, game.round) == (b, 3)


def test_u22_leaving_in_the_last_turn_of_a_round_starts_the_next():
    game, a, _, c = position("", "", "")
    game.go_to(c, round=3)
    c.leave()
    assert (game.to_move, game.round) == (a, 4)


def test_u22_a_victim_who_leaves_passes_even_in_auto_mode():
    game, a, b, c = guarded("again fart", "fart fart", "")
    a.play("again", b)
    b.play("fart")
    b.set_windows("auto")
    b.leave()
    a.play("fart")
    assert (game.creds, game.still_in, game.to_move) == ([10, 8, 10], [a, c], a)


def test_u22_leaving_closes_a_window_that_waited_only_for_the_leaver():
    game, a, b, c = guarded("again", "fart", "")
    a.play("again", b)
    b.leave()
    assert (game.creds, game.still_in, game.to_move) == ([10, 8, 10], [a, c], a)


def test_u22_the_card_of_an_attacker_who_leaves_is_still_settled():
    game, a, b, c = guarded("again", "", "")
    a.play("again", b)
    a.leave()
    assert game.asked == [b]
    b.passes()
    assert (b.cred, game.still_in, game.to_move) == (8, [b, c], b)


def test_u22_an_answer_given_before_leaving_stands():
    game, a, b, c = guarded("fame", "trog", "")
    a.play("fame", a)
    b.play("trog", a)
    b.leave()
    c.passes()
    assert (a.cred, game.still_in) == (10, [a, c])


def test_u22_a_leaver_goes_out_after_those_whom_the_card_puts_out():
    game, a, b, c = guarded("oops", "", "")
    b.cred = 1
    a.play("oops", b)
    c.leave()
    b.passes()
    assert game.places == [1, 3, 2]


def test_u22_a_leaver_whose_card_ends_the_game_wins():
    game, a, b = guarded("oops", "")
    b.cred = 1
    a.play("oops", b)
    a.leave()
    b.passes()
    assert game.places == [1, 2]


def test_u22_a_leaver_whom_the_card_puts_out_is_ranked_with_its_other_victims():
    game, a, b, c = guarded("fake", "", "")
    b.cred = c.cred = 1
    a.play("fake")
    b.leave()
    c.passes()
    assert game.places == [1, 2, 2]


@pytest.mark.parametrize(("cred", "places"), [(10, [1, 2, 2]), (11, [1, 3, 2])])
def test_u22_those_who_leave_during_one_card_go_out_together(cred, places):
    game, a, b, c = guarded("fame", "", "")
    c.cred = cred
    a.play("fame", a)
    c.leave()
    b.leave()
    assert game.places == places


def test_u22_if_everyone_leaves_during_one_card_the_best_wins():
    game, a, b = guarded("again", "")
    a.play("again", b)
    a.leave()
    b.leave()
    assert game.places == [1, 2]


def test_u22_a_voter_who_leaves_casts_the_default_vote():
    game, a, b, c, d = position("kabal", "", "", "")
    a.play("kabal", b, choice="lose")
    b.leave()
    c.vote("gain")
    d.leave()
    a.passes()
    assert (b.cred, game.still_in) == (11, [a, c])


def test_u22_a_thief_who_leaves_takes_the_default_card():
    game, a, b, c = position("cracker", "oops epic", "")
    a.play("cracker", b)
    a.leave()
    assert "epic" not in b.hand
    assert (game.still_in, game.to_move) == ([b, c], b)


def test_u22_a_victim_who_leaves_can_still_be_robbed():
    game, a, b, c = position("cracker", "epic", "")
    a.play("cracker", b)
    b.leave()
    a.take("epic")
    assert (a.hand, game.still_in) == (["risks", "epic"], [a, c])


def test_u22_a_ranter_who_leaves_in_the_window_leaves_the_thread_to_those_who_join():
    game, a, b, c = guarded("rant", "rant", "")
    a.play("rant")
    a.leave()
    b.play("rant")
    c.passes()
    game.all_pass()
    assert (game.to_move, b.cred, game.thread) == (b, 11, [])


def test_u22_a_member_who_leaves_during_the_payout_counts_and_then_loses_the_turn():
    game, a, b, c = position("", "", "")
    b.has_on_table("rant")
    c.has_on_table("rant")
    a.end()
    b.leave()
    a.passes()
    assert (c.cred, game.still_in, game.to_move) == (12, [a, c], c)
