"""Each attack: its effect, and when it can be played."""

import pytest

from tests.games.usenet.catalogue import GAINS, LOSSES, condition, effect
from tests.games.usenet.position import position


@effect(*LOSSES)
def test_a_harmful_attack_costs_its_target_cred(card):
    game, a, _, c = position(card, "", "")
    a.play(card, c)
    assert (game.creds, a.pile) == ([10, 10, 10 - LOSSES[card]], [card])


@condition(*LOSSES, "flamewar")
def test_a_harmful_card_can_target_any_rival(card):
    _, a, b, c = position(card, "", "")
    assert a.targets(card) == [b, c]


@effect(*GAINS)
def test_a_helpful_attack_gives_its_player_cred(card):
    game, a, _ = position(card, "")
    a.play(card, a)
    assert game.creds == [10 + GAINS[card], 10]
    assert (a.table, a.pile) == (([card], []) if card in ("jargon", "freeware") else ([], [card]))


@condition(*GAINS)
def test_a_helpful_attack_can_target_only_its_player(card):
    _, a, _, _ = position(card, "", "")
    assert a.targets(card) == [a]


@effect("kabal")
@pytest.mark.parametrize(("vote", "cred"), [("gain", 11), ("lose", 9)])
def test_kabal_gives_or_takes_one_as_the_majority_votes(vote, cred):
    game, a, b, c = position("kabal", "", "")
    a.play("kabal", b, choice="lose" if vote == "gain" else "gain")
    b.vote(vote)
    c.vote(vote)
    game.all_pass()
    assert (game.creds, a.pile) == ([10, cred, 10], ["kabal"])


@effect("punk")
def test_punk_gives_its_player_three_cred_for_a_turn():
    game, a, b = position("punk", "")
    assert a.targets("punk") == [a]
    a.play("punk", a)
    a.end()
    b.end()
    assert (game.creds, game.to_move, game.round) == ([13, 10], b, 4)


def test_as_written_punk_gives_anyone_a_cred_and_costs_them_a_turn():
    game, a, b, c = position("punk", "", "", options="as-written")
    a.play("punk", b)
    a.passes()
    a.end()
    assert (game.creds, game.to_move) == ([10, 11, 10], c)


@condition("kabal", "punk")
def test_a_two_edged_attack_can_target_anyone(card):
    _, a, b, c = position(card, "", "", options="as-written" if card == "punk" else "")
    assert a.targets(card) == [a, b, c]


@effect("rant")
def test_a_lone_rant_pays_one_in_its_players_next_turn():
    game, a, _ = position("rant", "")
    a.play("rant")
    assert (a.table, game.thread, a.cred) == (["rant"], [a], 10)
    game.go_to(a, round=4)
    assert (a.table, game.thread, a.cred, a.pile) == ([], [], 11, ["rant"])


@condition("rant")
def test_a_member_of_the_thread_cannot_rant_again():
    _, a, _ = position("rant rant", "")
    a.play("rant")
    assert "rant" not in a.options


@effect("tnhd")
def test_tnhd_pays_each_owner_of_jargon_two_and_discards_it_all():
    game, a, b, _ = position("tnhd", "", "")
    a.has_on_table("jargon")
    b.has_on_table("jargon jargon")
    a.play("tnhd")
    game.all_pass()
    assert (game.creds, a.table, b.table) == ([12, 12, 10], [], [])
    assert (a.pile, b.pile) == (["jargon", "tnhd"], ["jargon", "jargon"])


@condition("tnhd")
def test_tnhd_needs_jargon_on_any_table():
    _, a, b = position("tnhd", "", options="as-written")
    assert "tnhd" not in a.options
    b.has_on_table("jargon")
    assert "tnhd" in a.options


@effect("bug")
def test_bug_costs_one_however_much_freeware_there_is():
    _, a, b = position("bug", "", options="as-written")
    b.has_on_table("freeware freeware")
    a.play("bug", b)
    assert (b.cred, b.table) == (9, ["freeware", "freeware"])


@condition("bug")
def test_bug_needs_a_target_with_freeware():
    _, a, _, c = position("bug", "", "", options="as-written")
    assert "bug" not in a.options
    c.has_on_table("freeware")
    assert a.targets("bug") == [c]


@effect("fake")
def test_fake_costs_each_rival_without_pgp_one():
    game, a, _, c, _ = position("fake", "", "", "")
    c.has_on_table("pgp")
    a.play("fake")
    assert (game.creds, a.pile) == ([10, 9, 10, 9], ["fake"])
