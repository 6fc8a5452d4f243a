"""Rulings U12 to U17: answers, rants, votes and the one-card limit."""

import pytest

from tests.games.usenet.position import guarded, position


def test_u12_a_loss_lands_once_at_its_original_size():
    game, a, b = guarded("again fart", "fart fart")
    a.play("again", b)
    for seat in (b, a, b):
        assert (game.asked, game.creds) == ([seat], [10, 10])
        seat.play("fart")
    assert (game.to_move, game.creds) == (a, [8, 10])


def test_u12_debug_does_not_stop_a_returned_bug():
    game, a, b = guarded("bug fart debug", "fart debug")
    b.has_on_table("freeware")
    a.play("bug", b)
    b.play("fart")
    assert a.options == {"fart", "pass"}
    a.play("fart")
    assert (game.asked, b.options) == ([b], {"pass"})


def test_u12_pgp_does_not_stop_a_returned_forgery():
    game, a, b = guarded("fake", "fart")
    a.has_on_table("pgp")
    a.play("fake")
    b.play("fart")
    a.passes()
    assert game.creds == [9, 10]


def test_u12_a_loss_from_ones_own_attack_opens_no_window():
    game, a, _ = guarded("kabal fart", "")
    a.play("kabal", a, choice="lose")
    assert (game.to_move, a.cred) == (a, 9)


def test_u13_each_returned_fake_is_a_chain_of_its_own_and_the_losses_land_together():
    game, a, b, c, d = guarded("fake fart", "fart fart", "fart", "")
    a.play("fake")
    assert game.asked == [b, c, d]
    d.passes()
    c.play("fart")
    b.play("fart")
    assert (game.asked, b.pile, c.pile) == ([a], ["fart"], ["fart"])
    a.play("fart")
    assert (game.asked, game.creds) == ([b], [10, 10, 10, 10])
    b.play("fart")
    assert game.creds == [8, 10, 10, 9]


def test_u13_the_attacker_answers_with_the_cred_that_they_had():
    game, a, b, c = guarded("fake fart", "fart", "fart")
    a.has_sites("netcom aol")
    a.cred = 2
    a.play("fake")
    b.play("fart")
    c.play("fart")
    a.passes()
    a.play("fart")
    c.passes()
    assert (game.creds, game.still_in) == ([0, 10, 9], [b, c])


def test_u14_several_gainers_share_a_window_and_each_trog_stops_one():
    game, a, b, c = guarded("tnhd trog", "trog", "trog")
    a.has_on_table("jargon")
    b.has_on_table("jargon")
    a.play("tnhd")
    assert [seat.targets("trog") for seat in (a, b, c)] == [[b], [a], [a, b]]
    c.play("trog", b)
    game.all_pass()
    assert (game.creds, a.table, b.table, b.pile) == ([12, 10, 10], [], [], ["jargon"])


def test_u14_stopped_freeware_stays():
    _, a, b = guarded("freeware", "trog")
    a.play("freeware", a)
    b.play("trog", a)
    assert (a.cred, a.table) == (10, ["freeware"])


def test_u14_a_player_may_stop_their_own_punk_and_the_skip_remains():
    _, a, b = position("punk trog", "", options="as-written")
    a.play("punk", b)
    a.play("trog", b)
    assert (b.cred, b.player.skip) == (10, True)


def test_u15_joining_in_a_window_opens_no_other_but_joining_as_a_move_does():
    game, a, b, c, d = guarded("rant", "", "rant", "rant")
    a.play("rant")
    assert game.asked == [b, c, d]
    d.play("rant")
    game.all_pass()
    assert (game.thread, game.to_move) == ([a, d], a)
    game.go_to(c, round=3)
    c.play("rant")
    assert (game.thread, game.asked) == ([a, d, c], [b])


def test_u15_the_thread_pays_only_in_its_oldest_members_turn_and_counts_the_stopped():
    game, a, b, c = position("trog", "", "")
    c.has_on_table("rant")
    b.has_on_table("rant")
    game.go_to(b, round=3)
    assert game.creds == [10, 10, 10]
    b.end()
    assert (len(c.hand), c.up) == (1, [])
    a.play("trog", c)
    game.all_pass()
    assert (game.creds, b.pile, c.pile, game.to_move) == ([10, 12, 10], ["rant"], ["rant"], c)


def test_u15_the_thread_carries_on_without_a_member_who_goes_out():
    game, a, b, c = position("oops", "", "", options="sudden_death=off")
    b.has_on_table("rant")
    c.has_on_table("rant")
    b.cred = 1
    a.play("oops", b)
    assert game.thread == [c]
    game.go_to(c, round=3)
    assert c.cred == 11


def test_u15_only_a_flamewar_on_a_member_ends_the_thread():
    game, a, b, c = position("flamewar punk", "", "", options="as-written")
    b.has_on_table("rant")
    a.play("flamewar", c)
    a.play("punk", b)
    game.all_pass()
    assert game.thread == [b]


@pytest.mark.parametrize(
    ("declared", "votes", "cred"),
    [
        ("gain", "lose abstain abstain", 11),
        ("lose", "gain abstain abstain", 9),
        ("gain", "abstain abstain abstain", 11),
        ("gain", "lose lose abstain", 9),
        ("lose", "gain gain gain", 11),
    ],
)
def test_u16_the_majority_decides_and_a_tie_goes_the_declared_way(declared, votes, cred):
    game, a, *voters = position("kabal", "", "", "")
    a.play("kabal", voters[0], choice=declared)
    assert game.asked == voters
    for voter, vote in zip(voters, votes.split(), strict=True):
        voter.vote(vote)
    game.all_pass()
    assert game.creds == [10, cred, 10, 10]


def test_u16_with_two_still_in_nobody_is_polled():
    game, a, b, c = position("kabal", "", "")
    c.leave()
    a.play("kabal", b, choice="lose")
    assert (game.to_move, b.cred) == (a, 9)


def test_u16_the_result_is_the_players_attack_even_against_their_vote():
    game, a, b, c = guarded("kabal", "fart", "")
    a.play("kabal", b, choice="gain")
    b.vote("lose")
    c.vote("lose")
    b.play("fart")
    a.passes()
    assert game.creds == [9, 10, 10]


def test_u17_bunny_allows_one_answer_in_each_rivals_turn():
    game, a, b, c = guarded("oops time", "fart fart", "fool")
    b.has_on_table("bunny")
    a.play("oops", b)
    b.play("fart")
    a.passes()
    a.play("time", b)
    assert (game.asked, b.cred) == ([], 9)
    game.go_to(c, round=3)
    c.play("fool", b)
    assert "fart" in b.options


def test_u17_bunny_counts_cards_played_before_it_arrived():
    game, a, b = guarded("oops bunny time", "fart fart")
    a.play("oops", b)
    b.play("fart")
    a.passes()
    a.play("bunny", b)
    a.play("time", b)
    assert (game.asked, b.cred) == ([], 9)


def test_u17_discarding_and_voting_do_not_count():
    game, a, b, c = guarded("kabal oops", "fart", "")
    a.has_on_table("bunny")
    b.has_on_table("bunny")
    a.discard("oops")
    a.play("kabal", b, choice="lose")
    b.vote("gain")
    c.vote("lose")
    b.play("fart")
    assert (game.creds, game.to_move) == ([9, 10, 10], b)
