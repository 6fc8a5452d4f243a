"""The rulings U1 to U24, and the rules of turns, paying, windows and clocks."""

import random
from collections import Counter
from copy import deepcopy

import pytest

from games.usenet import GAME
from games.usenet.cards import CARDS
from tests.usenet.position import dealt, position
from tests.usenet.secrets import census, scramble


def guarded(*hands, options=""):
    """A position in which every site is up, so that everyone can answer."""
    game, *seats = position(*hands, options=options)
    for seat in seats:
        seat.has_up("mit netcom hamp")
    return game, *seats


# Set-up, turns and paying.


@pytest.mark.parametrize("players", [2, 8])
def test_everyone_is_dealt_seven_of_their_own_54_cards(players):
    game, *seats = dealt(players)
    assert (game.round, game.to_move) == (1, seats[0])
    for seat in seats:
        assert (len(seat.hand), len(seat.deck)) == (7, 47)
        assert Counter(seat.hand + seat.deck) == {card.id: card.copies for card in CARDS.values()}
    assert seats[0].deck != seats[1].deck


def test_the_discard_is_free_unreplaced_and_once_a_turn():
    game, a, _ = position("fart oops", "")
    a.discard("fart")
    assert (a.hand, a.pile, a.up) == (["oops", "risks"], ["fart"], a.sites)
    assert "discard" not in a.options
    game.go_to(a, round=4)
    assert "discard" in a.options


def test_a_turn_ends_by_itself_with_the_last_card():
    game, a, b = position("", "")
    a.discard("risks")
    assert game.to_move == b


def test_a_turn_ends_by_itself_when_the_bot_prices_out_the_last_site():
    game, a, b = position("bot", "")
    a.has_up("netcom hamp")
    a.play("bot", pay="netcom")
    assert (a.up, game.to_move) == (["hamp"], b)


def test_equal_cards_are_listed_once_and_ending_comes_last():
    _, a, _ = position("fame fame", "")
    assert [(move.verb, move.card) for move in a.legal] == [
        ("play", "fame"),
        ("play", "risks"),
        ("discard", "fame"),
        ("discard", "risks"),
        ("end", ""),
    ]


def test_the_default_site_is_not_aol_then_no_archive_then_weakest_then_oldest():
    _, a, b = position("oops oops oops oops oops", "")
    a.has_sites("aol hamp mit netcom netcom")
    a.site("aol").rating = 1
    a.site("hamp").archived = "epic"
    for payer in ("netcom", "netcom2", "mit", "hamp", "aol"):
        before = set(a.up)
        a.play("oops", b)
        assert before - set(a.up) == {payer}


def test_a_player_may_name_the_site_that_pays_for_a_move_or_an_answer():
    _, a, b = guarded("oops", "fart")
    a.play("oops", b, pay="mit")
    b.play("fart", pay="mit")
    assert a.up == b.up == ["netcom", "hamp"]


# Windows.


def test_a_player_with_no_card_is_not_asked_unless_one_is_archived():
    game, a, b = guarded("oops time", "")
    b.hand.clear()
    a.play("oops", b)
    assert game.asked == []
    b.site("hamp").archived = "fart"
    a.play("time", b)
    assert (game.asked, b.options) == ([b], {"fart", "pass"})


@pytest.mark.parametrize(("up", "asked"), [("netcom", False), ("mit", True)])
def test_the_bot_raises_the_power_needed_to_be_asked(up, asked):
    game, a, b = position("oops", "fart")
    a.has_on_table("bot")
    b.has_up(up)
    a.play("oops", b)
    assert (game.asked == [b]) == asked


def test_a_loss_window_asks_the_victim_and_a_gain_window_the_rivals():
    game, a, b, c = guarded("oops fame", "", "")
    a.play("oops", c)
    assert game.asked == [c]
    c.passes()
    a.play("fame", a)
    assert game.asked == [b, c]


def test_an_answer_is_final_and_the_window_waits_for_the_rest():
    game, a, b, c = guarded("fame", "trog", "")
    a.play("fame", a)
    b.passes()
    assert (game.asked, a.legal, b.legal, a.cred) == ([c], [], [], 10)


def test_answers_are_played_clockwise_from_the_active_player_and_a_needless_one_is_kept():
    game, a, b, c = guarded("trog", "fame", "trog")
    a.end()
    b.play("fame", b)
    a.play("trog", b)
    c.play("trog", b)
    assert (c.pile, c.up) == (["trog"], ["mit", "hamp"])
    assert (a.pile, a.up, a.hand) == ([], a.sites, ["trog", "risks"])
    assert game.told(None).count("TROGLODYTE") == 1


def test_the_active_players_answer_is_played_first():
    _, a, b, c = guarded("trog", "punk trog", "")
    a.end()
    b.play("punk", c)
    a.play("trog", c)
    b.play("trog", c)
    assert (a.pile, b.pile) == ([], ["punk", "trog"])


# Window modes.


def test_never_passes_at_once():
    game, a, b = guarded("again", "fart")
    b.set_windows("never")
    a.play("again", b)
    assert (game.to_move, b.cred, b.pile) == (a, 8, [])


def test_ask_brings_the_windows_back():
    game, a, b = guarded("again", "")
    b.set_windows("never")
    b.set_windows("ask")
    a.play("again", b)
    assert game.asked == [b]


@pytest.mark.parametrize(
    ("card", "hand", "answer"),
    [
        ("bug", "fart debug", ["debug"]),
        ("bug", "trog fart", ["fart"]),
        ("oops", "debug fart", ["fart"]),
        ("oops", "debug trog rant", []),
        ("fame", "fart trog", ["trog"]),
        ("rant", "trog rant", ["rant"]),
    ],
)
def test_auto_gives_the_first_legal_answer_at_once(card, hand, answer):
    game, a, b = guarded(card, hand)
    b.has_on_table("freeware")
    b.set_windows("auto")
    game.apply(a, a.plays(card)[0])
    assert b not in game.asked
    assert [card for card in hand.split() if card not in b.hand] == answer


@pytest.mark.parametrize(("before", "after"), [(10, [10, 12]), (11, [12, 11])])
def test_auto_stops_the_gain_of_the_richest_rival_or_the_earliest(before, after):
    game, a, b, c = position("tnhd", "", "trog")
    a.has_on_table("jargon")
    b.has_on_table("jargon")
    b.cred = before
    c.has_up("mit")
    c.set_windows("auto")
    a.play("tnhd")
    a.passes()
    assert game.creds[:2] == after


def test_auto_never_pays_with_aol():
    game, a, b = position("bug bug", "debug fart fart")
    b.has_sites("aol netcom")
    b.has_on_table("freeware")
    b.set_windows("auto")
    for _ in range(2):
        a.play("bug", b)
        game.all_pass()
    assert (game.creds, b.pile, b.up) == ([9, 9], ["fart"], ["aol"])


def test_auto_never_rants_under_three_rants():
    game, a, b, _ = position("rant", "rant", "", options="three_rants")
    b.has_up("mit")
    b.set_windows("auto")
    a.play("rant")
    assert (game.thread, game.to_move) == ([a], a)


@pytest.mark.parametrize(("mode", "creds"), [("never", [10, 8]), ("auto", [8, 10])])
def test_a_change_of_mode_answers_the_open_window(mode, creds):
    game, a, b = guarded("again", "fart")
    a.play("again", b, pay="mit")
    a.has_up("hamp")
    b.set_windows(mode)
    assert (game.creds, game.to_move) == (creds, a)


@pytest.mark.parametrize("mode", ["never", "auto"])
def test_a_player_who_waives_windows_casts_the_default_vote(mode):
    game, a, b, c = position("kabal", "", "")
    b.set_windows(mode)
    c.set_windows(mode)
    a.play("kabal", b, choice="lose")
    assert [e.what for e in game.events if "votes" in e.what] == ["votes gain", "votes abstain"]
    assert b.cred == 9


@pytest.mark.parametrize("mode", ["never", "auto"])
def test_a_player_who_waives_windows_still_chooses_moves_and_what_to_steal(mode):
    game, a, b = position("cracker", "")
    a.set_windows(mode)
    a.play("cracker", b)
    assert game.asked == [a]


# Clocks.


def test_each_decision_runs_on_its_clock():
    game, a, b, c = guarded("kabal cracker", "", "")

    def clocks():
        return {ask.clock for ask in GAME.waiting(game.state).values()}

    assert clocks() == {"turn"}
    a.play("kabal", b, choice="lose")
    assert clocks() == {"response"}
    b.vote("lose")
    c.vote("lose")
    assert clocks() == {"response"}
    b.passes()
    a.play("cracker", b)
    assert clocks() == {"turn"}


def test_a_late_move_ends_the_turn():
    game, a, b = position("oops", "")
    a.time_out()
    assert (game.to_move, a.hand) == (b, ["oops", "risks"])


def test_two_late_answers_running_pass_and_set_the_mode_to_never():
    game, a, b = guarded("oops time fool", "fart")
    for card, mode in (("oops", "ask"), ("time", "never")):
        a.play(card, b)
        b.time_out()
        assert b.player.mode == mode
    assert "windows ask" in game.told(b)
    a.play("fool", b)
    assert (b.cred, b.pile) == (7, [])


def test_an_answer_in_time_restarts_the_count_of_late_ones():
    _, a, b = guarded("oops time fool", "")
    for card, answer in (("oops", b.time_out), ("time", b.passes), ("fool", b.time_out)):
        a.play(card, b)
        answer()
    assert b.player.mode == "ask"


def test_going_back_to_ask_allows_two_more_late_answers():
    game, a, b = guarded("oops oops oops oops", "")
    a.has_sites("hamp hamp hamp hamp hamp")
    for _ in range(2):
        b.set_windows("ask")
        for _ in range(2):
            a.play("oops", b)
            b.time_out()
        assert (b.player.mode, game.to_move) == ("never", a)


def test_a_late_vote_is_gain_from_the_target_and_no_late_answer():
    game, a, b, c = guarded("kabal", "", "")
    a.play("kabal", b, choice="lose")
    b.time_out()
    c.time_out()
    assert [e.what for e in game.events if "votes" in e.what] == ["votes gain", "votes abstain"]
    b.time_out()
    assert (b.cred, b.player.mode) == (9, "ask")


@pytest.mark.parametrize(("hand", "taken"), [("oops epic again", "epic"), ("epic super", "super")])
def test_a_late_cracker_takes_the_highest_power_and_the_first_in_the_table(hand, taken):
    _, a, b = position("cracker", hand)
    a.play("cracker", b)
    a.time_out()
    assert a.hand == ["risks", taken]


# The numbered rulings.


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
    _, a, b = position("spam", "")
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
    assert b.up == ["hamp"]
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
    turn = GAME.turn(game.state)
    game.go_to(c, round=3)
    assert (b.cred, b.jammed, b.player.counters) == (11, [], {"bunny": 1})
    assert (b.hand, b.up, GAME.turn(game.state)) == (["risks"], [], turn + 2)


def test_u4_sites_left_up_pay_for_answers_after_a_skipped_turn():
    game, a, b = guarded("flamewar oops", "fart")
    a.play("flamewar", b)
    game.go_to(a, round=4)
    a.play("oops", b)
    assert "fart" in b.options


def test_u5_a_removed_site_leaves_the_game_and_its_cards_go_to_its_owners_pile():
    game, a, b = position("lawyers", "")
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
    game, a, b = position("lawyers", "", options="keep_site=off")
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
    assert (a.cred, a.pile) == (12, ["archive", "epic"])


def test_u8_an_archived_card_is_played_before_one_in_hand_and_the_oldest_first():
    _, a, b = position("oops", "")
    a.site("mit").archived = a.site("netcom").archived = "oops"
    a.play("oops", b)
    assert [site.archived for site in a.player.sites] == ["", "oops", ""]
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
    assert (a.site("hamp").attached, a.pile) == ([], ["archive", "epic", "oops"])


@pytest.mark.parametrize(("up", "pile"), [("mit", ["archive", "epic"]), ("", [])])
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
    game, a, _ = guarded(card, "fart trog debug")
    game.apply(a, a.plays(card)[-1])
    assert game.to_move == a


def test_u10_an_attack_acts_on_its_target_whoever_plays_it():
    game, a, b = position("life shub", "", options="natural_aim=off")
    a.play("life", a)
    a.play("shub", b)
    game.all_pass()
    assert game.creds == [9, 11]


def test_u11_pgp_does_not_stop_spam():
    _, a, b = position("spam gifs lawyers", "")
    b.has_on_table("pgp")
    assert a.options & {"spam", "gifs", "lawyers"} == {"spam", "lawyers"}


def test_u11_moose_and_pgp_undo_nothing_and_last():
    game, a, b = position("gifs lawyers", "moose pgp")
    b.has_sites("mit netcom hamp hamp hamp", up=False)
    a.play("gifs", b, "mit")
    a.play("lawyers", b, "hamp")
    a.end()
    b.play("moose")
    b.play("pgp")
    assert (b.jammed, len(b.sites)) == (["mit"], 4)
    game.go_to(b, round=9)
    assert b.table == ["moose", "pgp"]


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
    _, a, b = position("punk trog", "")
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
    game, a, b, c = position("oops", "", "")
    b.has_on_table("rant")
    c.has_on_table("rant")
    b.cred = 1
    a.play("oops", b)
    assert game.thread == [c]
    game.go_to(c, round=3)
    assert c.cred == 11


def test_u15_only_a_flamewar_on_a_member_ends_the_thread():
    game, a, b, c = position("flamewar punk", "", "")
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


def test_u18_a_stolen_card_goes_to_the_thiefs_pile():
    _, a, b = position("cracker", "again")
    a.play("cracker", b)
    a.take("again")
    a.play("again", b)
    assert (a.pile, b.pile) == (["again", "cracker"], [])


def test_u18_a_stopped_gift_of_jargon_goes_to_its_players_pile():
    _, a, b, c = position("jargon", "", "trog", options="natural_aim=off")
    c.has_up("mit")
    a.play("jargon", b)
    a.passes()
    c.play("trog", b)
    assert (a.pile, b.pile, b.table) == (["jargon"], [], [])


def test_u19_the_pile_becomes_the_deck_when_a_card_must_be_drawn():
    _, a, b = position("", "")
    b.deck[:] = ["epic"] * 2
    b.has_in_pile("oops " * 10)
    a.end()
    assert Counter(b.hand) == {"risks": 1, "epic": 2, "oops": 4}
    assert (b.deck, b.pile) == (["oops"] * 6, [])


def test_u19_the_pile_stays_if_the_deck_just_lasts():
    _, a, b = position("", "")
    b.deck[:] = ["epic"] * 6
    b.has_in_pile("oops")
    a.end()
    assert (len(b.hand), b.deck, b.pile) == (7, [], ["oops"])


def test_u19_drawing_stops_when_deck_and_pile_are_empty():
    game, a, b = position("", "")
    b.deck.clear()
    b.has_in_pile("oops")
    a.end()
    assert (b.hand, game.to_move) == (["risks", "oops"], b)


def test_u20_a_player_who_goes_out_takes_their_table_but_not_what_they_gave():
    game, a, b, c = position("", "bunny", "again spam")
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
    game, a, b, c = guarded("oops", "fart", "")
    a.cred = 1
    a.play("oops", b)
    b.play("fart")
    a.passes()
    assert (game.still_in, game.to_move, a.legal) == ([b, c], b, [])
    b.end()
    c.end()
    assert (game.to_move, game.round) == (b, 4)


def test_u20_september_comes_before_the_thread_pays():
    game, a, b, c = position("", "", "")
    a.has_on_table("rant")
    a.cred = 1
    game.end_round(9)
    assert (game.creds, game.still_in, game.to_move) == ([0, 9, 9], [b, c], b)


def test_u21_a_later_exit_places_higher_whatever_the_cred():
    game, a, b, c = position("oops again", "", "")
    b.cred = c.cred = 1
    a.play("oops", b)
    a.play("again", c)
    assert (game.creds, game.places) == ([10, 0, -1], [1, 3, 2])


def test_u21_if_everyone_goes_out_together_the_best_wins():
    game, a, b, c = position("", "", "")
    a.cred, b.cred, c.cred = 1, 2, 2
    game.end_round(10)
    assert (game.creds, game.places) == ([-1, 0, 0], [3, 1, 2])


def test_u22_leaving_in_a_rivals_turn_takes_the_lowest_open_place():
    game, a, b, c, d = position("oops", "", "", "")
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
    assert game.places == [1, 2, 3]


@pytest.mark.parametrize(("cred", "places"), [(10, [1, 2, 3]), (11, [1, 3, 2])])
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


def test_u23_a_view_holds_ones_own_hand_and_the_sizes_of_the_rest():
    game, a, b, _ = position("oops", "epic fart", "")
    assert (a.view.hand, GAME.view(game.state, None).hand) == (("oops", "risks"), ())
    assert (a.view.hand_sizes, a.view.deck_sizes) == ([2, 3, 1], [30, 30, 30])
    b.leave()
    assert b.view.hand == ()


@pytest.mark.parametrize(
    ("card", "first", "second"), [("fame", "trog", "pass"), ("kabal", "gain", "lose")]
)
def test_u23_an_answer_or_vote_shows_nothing_until_all_are_in(card, first, second):
    seen = []
    for index in (0, 1):
        game, a, b, c = guarded(card, "trog", "")
        game.apply(a, a.plays(card)[0])
        move = b.legal[index]
        assert (move.card or move.choice or move.verb) == (first, second)[index]
        game.apply(b, move)
        seen.append((game.events, a.view, c.view, GAME.view(game.state, None)))
    assert seen[0] == seen[1]


def test_u23_only_thief_and_victim_learn_what_was_taken():
    game, a, b, c = position("cracker", "again", "")
    a.play("cracker", b)
    assert b.legal == c.legal == []
    a.take("again")
    told = ["TIME AGAIN" in game.told(seat) for seat in (a, b, c, None)]
    assert told == [True, True, False, False]


def test_u23_scrambling_changes_the_secrets_and_nothing_that_a_seat_knows():
    game, a, b, c = dealt(3)
    a.hand[0] = "cracker"
    a.play("cracker", b)
    before, cards = deepcopy(game.state), census(game.state)
    scramble(game.state, a.number, random.Random(1))
    assert [a.hand, b.hand] == before.hands[:2]
    assert sorted(c.hand) != sorted(before.hands[2])
    assert a.deck != before.decks[0]
    assert game.state.site_deck != before.site_deck
    assert (a.view, census(game.state)) == (GAME.view(before, a.number), cards)


def test_u24_a_player_with_nothing_playable_is_asked_for_a_move():
    game, a, b = position("", "", options="discard=off")
    b.hand[:] = ["fart"] * 7
    a.end()
    assert (game.to_move, b.options) == (b, {"end"})
