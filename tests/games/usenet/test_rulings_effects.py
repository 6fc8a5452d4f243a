"""Rulings U1 to U11: sites, skips, attachments and tags."""

import pytest

from games.usenet import GAME
from tests.games.usenet.position import guarded, position


def test_u1_hot_looks_at_the_rating_and_not_the_power():
    _, a, b = position("hot hot", "")
    b.site("hamp").t1 = b.site("netcom").t1 = True
    a.play("hot", b, "hamp")
    a.play("hot", b, "netcom")
    assert (b.sites, b.pile, b.site("netcom").power) == (["mit", "netcom"], ["t1"], 2)


def test_u2_aol_charges_for_an_answer_and_nothing_refunds_it():
    game, a, b = position("again fart", "fart")
    b.has_sites("aol")
    a.play("again", b)
    b.play("fart")
    assert (game.asked, b.cred) == ([a], 9)
    a.play("fart")
    assert game.creds == [10, 7]


def test_u2_a_jammed_aol_costs_nothing():
    _, a, b = position("spam", "", options="as-written")
    b.has_sites("aol")
    a.play("spam", b, "aol")
    assert (b.up, b.cred) == ([], 10)


def test_u2_with_one_cred_aol_makes_nobody_able():
    game, a, b, c = position("fame", "trog", "")
    b.has_sites("aol")
    b.cred = 1
    a.play("fame", a)
    assert game.asked == []
    a.end()
    assert game.to_move == c


def test_u3_jam_marks_do_not_stack():
    game, a, b = position("spam worm", "")
    a.play("spam", b, "mit")
    a.play("worm")
    game.go_to(b, round=3)
    assert b.up == ["netcom", "hamp"]
    game.go_to(b, round=4)
    assert b.up == b.sites


def test_u4_skips_do_not_stack():
    game, a, b = position("flamewar flamewar", "")
    a.play("flamewar", b)
    a.play("flamewar", b)
    a.end()
    assert (game.to_move, game.round) == (a, 4)
    a.end()
    assert game.to_move == b


def test_u4_a_mark_gained_in_ones_own_turn_skips_the_next():
    game, a, b = position("punk", "")
    a.play("punk", a)
    assert game.to_move == a
    a.end()
    b.end()
    assert (game.to_move, game.round) == (b, 4)


def test_u4_a_skipped_turn_pays_the_thread_and_clears_marks_but_draws_and_raises_nothing():
    game, _, b, c = position("", "", "")
    b.player.skip = b.site("mit").jammed = True
    b.has_on_table("rant")
    b.has_on_table("bunny", counters=2)
    turn = GAME.engine.turn(game.state)
    game.go_to(c, round=3)
    assert (b.cred, b.jammed, b.player.counters) == (11, [], {"bunny": 1})
    assert (b.hand, b.up, GAME.engine.turn(game.state)) == (["risks"], [], turn + 2)


def test_u4_sites_left_up_pay_for_answers_after_a_skipped_turn():
    game, a, b = guarded("flamewar oops", "fart")
    a.play("flamewar", b)
    game.go_to(a, round=4)
    a.play("oops", b)
    assert "fart" in b.options


def test_u5_a_removed_site_leaves_the_game_and_its_cards_go_to_its_owners_pile():
    game, a, b = position("lawyers", "", options="as-written")
    site = b.site("mit")
    site.t1, site.super, site.archived = True, True, "oops"
    a.play("lawyers", b, "mit")
    assert b.pile == ["archive", "oops", "super", "t1"]
    assert "mit" not in game.state.site_deck


def test_u5_hot_may_weaken_an_only_site_that_it_would_not_remove():
    _, a, b = position("hot hot", "")
    b.has_sites("netcom")
    a.play("hot", b, "netcom")
    assert "hot" not in a.options


def test_u5_a_player_with_no_site_stays_in():
    game, a, b = position("lawyers", "", options="as-written")
    b.has_sites("mit")
    a.play("lawyers", b, "mit")
    a.end()
    assert (b.sites, game.still_in, game.to_move, game.round) == ([], [a, b], a, 4)


def test_u6_t1_can_make_power_four_at_once():
    _, a, b = position("t1 epic", "")
    a.has_sites("mit mit")
    b.has_on_table("bot")
    assert "epic" not in a.options
    a.play("t1", a, "mit2")
    assert a.payers("epic") == {"mit2"}


def test_u6_t1_does_not_help_to_pay_for_itself():
    _, a, _ = position("t1", "")
    a.has_up("hamp")
    assert "t1" not in a.options


def test_u7_super_raises_the_site_that_paid_for_it_once():
    _, a, _ = position("super epic", "")
    a.play("super", a, "mit")
    assert a.up == a.sites
    a.play("epic", a)
    assert a.up == ["netcom", "hamp"]


def test_u7_super_does_not_raise_a_jammed_site():
    _, a, _ = position("super", "")
    a.site("hamp").jammed, a.site("hamp").up = True, False
    a.play("super", a, "hamp")
    assert a.up == ["netcom"]


def test_u7_super_waits_for_the_card_to_settle_and_serves_only_the_active_player():
    game, a, b = position("again fart", "fart")
    for seat in (a, b):
        seat.has_sites("mit")
        seat.site("mit").super = True
    a.play("again", b)
    b.play("fart")
    assert (game.creds, game.to_move, a.up, b.up) == ([8, 10], a, ["mit"], [])


def test_u8_archive_takes_neither_an_archive_nor_from_a_player_who_is_out():
    _, a, b, c = position("archive", "", "")
    b.has_in_pile("archive fart")
    c.has_in_pile("epic")
    c.leave()
    assert {move.choice for move in a.plays("archive")} == {"fart"}


@pytest.mark.parametrize(("own", "piles"), [("oops", [1, 0, 1]), ("", [1, 0, 0])])
def test_u8_archive_takes_from_the_first_pile_clockwise(own, piles):
    game, a, b, c = position("", "archive", "")
    a.has_in_pile("oops")
    b.has_in_pile(own)
    c.has_in_pile("oops")
    a.end()
    b.archive("oops", "hamp")
    assert [len(seat.pile) for seat in game.seats] == piles


def test_u8_the_host_may_be_the_site_that_pays_and_coming_up_loses_nothing():
    game, a, b = position("archive", "")
    b.has_in_pile("epic")
    a.archive("epic", "mit")
    game.go_to(a, round=4)
    assert "epic" not in a.hand
    a.play("epic", a)
    game.all_pass()
    assert (a.cred, a.pile) == (12, ["epic"])


def test_u8_an_archived_card_is_played_before_one_in_hand_and_the_oldest_first():
    _, a, b = position("oops", "")
    a.site("mit").archived = a.site("netcom").archived = "oops"
    a.play("oops", b)
    assert [site.archived for site in a.player.sites] == ["archive", "oops", ""]
    assert "oops" in a.hand


def test_u8_the_host_no_longer_holds_the_card_that_it_is_to_pay_for():
    _, a, b = position("", "")
    a.site("hamp").archived = "oops"
    a.play("oops", b)
    assert a.up == ["mit", "netcom"]


def test_u8_an_archived_card_cannot_be_discarded_or_stolen():
    _, a, b = position("cracker", "")
    a.site("hamp").archived = b.site("hamp").archived = "epic"
    assert {move.card for move in a.legal if move.verb == "discard"} == {"cracker", "risks"}
    a.play("cracker", b)
    assert {move.card for move in a.legal} == {"risks", ""}


def test_u8_the_card_is_lost_when_its_host_pays_for_another():
    _, a, b = position("oops", "")
    a.site("hamp").archived = "epic"
    a.play("oops", b, pay="hamp")
    assert (a.site("hamp").attached, a.pile) == (["archive"], ["epic", "oops"])


@pytest.mark.parametrize(("up", "pile"), [("mit", ["epic"]), ("", [])])
def test_u8_a_jam_loses_the_card_only_if_the_host_was_up(up, pile):
    _, a, b = position("spam", "")
    b.has_up(up)
    b.site("mit").archived = "epic"
    a.play("spam", b, "mit")
    assert b.pile == pile


def test_u9_childhood_deals_clockwise_from_its_player_while_sites_last():
    game, a, b, c = position("", "childhood", "")
    for seat in (a, b, c):
        seat.has_sites("mit netcom")
    game.stack_sites("hamp aol")
    a.end()
    b.play("childhood")
    assert [seat.sites[2:] for seat in (a, b, c)] == [[], ["hamp"], ["aol"]]


@pytest.mark.parametrize(
    "card", ["worm", "flaw", "spam", "lawyers", "flamewar", "hot", "bunny", "congress", "t1"]
)
def test_u9_nothing_answers_a_card_that_changes_no_cred(card):
    game, a, _ = guarded(card, "fart trog debug", options="as-written")
    game.apply(a, a.plays(card)[0])
    assert game.to_move == a


def test_u10_an_attack_acts_on_its_target_whoever_plays_it():
    game, a, b = position("life shub", "", options="as-written")
    a.play("life", a)
    a.play("shub", b)
    game.all_pass()
    assert game.creds == [9, 11]


def test_u11_pgp_does_not_stop_spam():
    _, a, b = position("spam gifs lawyers", "")
    b.has_on_table("pgp")
    assert a.options & {"spam", "gifs", "lawyers"} == {"spam", "lawyers"}


def test_u11_moose_and_pgp_undo_nothing_and_last():
    game, a, b = position("gifs lawyers", "moose pgp", options="as-written")
    b.has_sites("mit netcom hamp hamp hamp", up=False)
    a.play("gifs", b, "mit")
    a.play("lawyers", b, "hamp")
    a.end()
    b.play("moose")
    b.play("pgp")
    assert (b.jammed, len(b.sites)) == (["mit"], 4)
    game.go_to(b, round=9)
    assert b.table == ["moose", "pgp"]
