"""Response windows, the modes that waive them, and the clocks."""

import pytest

from games.usenet import GAME
from games.usenet.rules.events import Voted
from tests.games.usenet.position import guarded, position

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
    _, a, b, c = guarded("trog", "punk trog", "", options="as-written")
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
    game, a, b = guarded(card, hand, options="as-written")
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
    game, a, b = position("bug bug", "debug fart fart", options="as-written")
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
    game, a, b, c = position("kabal", "", "", options="as-written")
    b.set_windows(mode)
    c.set_windows(mode)
    a.play("kabal", b, choice="lose")
    assert [e.choice for e in game.events if isinstance(e, Voted)] == ["gain", "abstain"]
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
        return {ask.clock for ask in GAME.engine.waiting(game.state).values()}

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
    assert [e.choice for e in game.events if isinstance(e, Voted)] == ["gain", "abstain"]
    b.time_out()
    assert (b.cred, b.player.mode) == (9, "ask")


@pytest.mark.parametrize(("hand", "taken"), [("oops epic again", "epic"), ("epic super", "super")])
def test_a_late_cracker_takes_the_highest_power_and_the_first_in_the_table(hand, taken):
    _, a, b = position("cracker", hand)
    a.play("cracker", b)
    a.time_out()
    assert a.hand == ["risks", taken]
