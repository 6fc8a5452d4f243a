"""The twelve worked cases of the rules, each with its variant."""

from games.usenet.rules.events import CredChanged
from tests.games.usenet.position import position


def test_1_the_weakest_site_pays_and_the_turn_ends_with_the_last():
    game, a, b = position("time again epic", "")
    a.play("time", b)
    assert (a.up, game.asked) == (["mit", "netcom"], [])
    a.play("again", b)
    assert (a.up, game.asked) == (["mit"], [])
    a.play("epic", a)
    assert a.up == []
    assert game.creds == [12, 7]
    assert a.pile == ["again", "epic", "time"]
    assert game.to_move == b


def case_2(cred):
    game, a, b = position("epic fame", "")
    a.cred = cred
    a.has_sites("aol netcom hamp")
    return game, a, b


def test_2_aol_pays_only_when_it_must_and_costs_a_cred():
    game, a, _ = case_2(cred=2)
    a.play("fame", a)
    assert (a.cred, a.up) == (3, ["aol", "hamp"])
    a.play("epic", a)
    changes = [(e.before, e.after) for e in game.events if isinstance(e, CredChanged)]
    assert changes == [(3, 2), (2, 4)]
    assert (a.cred, a.up) == (4, ["hamp"])


def test_2_variant_sites_do_not_pool():
    _, a, _ = case_2(cred=1)
    assert "epic" not in a.options
    assert "fame" in a.options


def test_3_a_player_with_no_answer_is_asked_all_the_same():
    game, a, b = position("again", "")
    b.has_up("netcom")
    a.play("again", b)
    assert (game.asked, b.options) == ([b], {"pass"})
    b.passes()
    assert (b.cred, b.up, game.to_move) == (8, ["netcom"], a)


def test_3_variant_a_player_who_cannot_pay_is_not_asked():
    game, a, b = position("again", "fart")
    b.has_up("hamp")
    a.play("again", b)
    assert (game.to_move, b.cred) == (a, 8)
    assert "fart" in b.hand


def case_4():
    game, a, b = position("macboy fart", "fart")
    b.has_up("netcom")
    a.play("macboy", b)
    assert game.asked == [b]
    b.play("fart")
    assert game.asked == [a]
    return game, a, b


def test_4_a_loss_goes_there_and_back():
    game, a, b = case_4()
    a.play("fart")
    assert game.to_move == a
    assert game.creds == [10, 8]
    assert (a.up, b.up) == (["hamp"], [])
    assert (a.pile, b.pile) == (["fart", "macboy"], ["fart"])


def test_4_variant_the_attacker_takes_the_returned_loss():
    game, a, _ = case_4()
    a.passes()
    assert game.creds == [8, 10]


def case_5():
    game, a, _, c = position("jargon", "", "trog")
    c.has_up("mit")
    a.play("jargon", a)
    assert game.asked == [c]
    return a, c


def test_5_a_stopped_jargon_entry_is_discarded():
    a, c = case_5()
    c.play("trog", a)
    assert (a.cred, a.table, a.pile, c.up) == (10, [], ["jargon"], [])


def test_5_variant_an_unanswered_jargon_entry_stays():
    a, c = case_5()
    c.passes()
    assert (a.cred, a.table, a.pile) == (11, ["jargon"], [])


def test_6_a_jam_lasts_one_turn():
    game, a, b = position("spam", "")
    a.play("spam", b, "mit")
    game.go_to(b, round=3)
    assert b.up == ["netcom", "hamp"]
    b.end()
    assert (b.up, b.jammed) == (["netcom", "hamp"], [])
    game.go_to(b, round=4)
    assert b.up == ["mit", "netcom", "hamp"]


def case_7(up):
    game, a, b, _ = position("bug", "debug", "", options="as-written")
    b.has_on_table("freeware")
    b.has_up(up)
    assert a.targets("bug") == [b]
    a.play("bug", b)
    assert game.asked == [b]
    return game, b


def test_7_debugging_stops_a_bug_report():
    game, b = case_7(up="mit")
    b.play("debug")
    assert (game.creds, game.asked) == ([10, 10, 10], [])
    assert (b.table, b.up) == (["freeware"], [])


def test_7_variant_netcom_opens_the_window_but_cannot_pay_for_debugging():
    _, b = case_7(up="netcom")
    assert b.options == {"pass"}
    b.passes()
    assert b.cred == 9


def case_8():
    game, a, b, c = position("rant", "rant", "flamewar")
    b.has_up("netcom")
    a.play("rant")
    b.play("rant")
    game.go_to(c, round=3)
    return game, a, b, c


def test_8_a_thread_of_two_pays_two_each():
    game, a, b, c = case_8()
    c.end()
    assert (game.round, game.creds, game.asked) == (4, [10, 10, 10], [a, b, c])
    game.all_pass()
    assert (game.creds, game.thread, game.to_move) == ([12, 12, 10], [], a)
    assert a.pile == b.pile == ["rant"]
    assert a.table == b.table == []


def test_8_variant_a_flamewar_burns_the_thread():
    game, a, b, c = case_8()
    c.play("flamewar", b)
    assert a.pile == b.pile == ["rant"]
    assert b.player.skip
    game.go_to(a, round=4)
    assert game.creds == [10, 10, 10]


def case_9():
    game, a, b, c, d = position("kabal", "", "", "")
    a.play("kabal", b, choice="lose")
    b.vote("gain")
    c.vote("gain")
    return game, a, b, d


def test_9_a_tied_vote_goes_the_declared_way():
    game, a, b, d = case_9()
    d.vote("lose")
    assert (game.to_move, b.cred) == (a, 9)


def test_9_variant_a_late_voter_abstains():
    game, a, b, d = case_9()
    d.time_out()
    assert game.asked == [a]
    a.passes()
    assert b.cred == 11


def test_10_cancelmoose_ends_the_bot_and_bans_spam():
    _, a, b = position("moose epic oops spam", "")
    b.has_on_table("bot", counters=1)
    assert "epic" not in a.options
    assert "spam" in a.options
    a.play("moose")
    assert (a.up, b.table, b.pile) == (["netcom", "hamp"], [], ["bot"])
    a.play("oops", b)
    assert (a.up, b.cred) == (["netcom"], 8)  # the moose stings too
    assert "spam" not in a.options


def test_11_cancelbunny_fades_after_one_turn():
    game, a, b = position("bunny", "oops time fool life")
    a.play("bunny", b)
    game.go_to(b, round=3)
    b.play("oops", a)
    game.all_pass()
    assert (game.to_move, b.table, b.pile) == (a, [], ["bunny", "oops"])
    game.go_to(b, round=4)
    for card in ("time", "fool", "life"):
        b.play(card, a)
        game.all_pass()
    assert a.cred == 6


def test_12_september_ranks_its_victims_by_cred_and_level_ones_share_a_place():
    game, *seats = position("", "", "", "")
    for seat, cred in zip(seats, (1, 2, 2, 3), strict=True):
        seat.cred = cred
    game.end_round(15)
    assert game.creds == [-1, 0, 0, 1]
    assert game.places == [4, 2, 2, 1]
