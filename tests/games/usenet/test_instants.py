"""Each instant: its effect, and when it can be played."""

from tests.games.usenet.catalogue import ANSWERS, condition, effect, playable
from tests.games.usenet.position import position


@effect("worm")
def test_worm_jams_all_but_each_rivals_two_weakest_sites():
    _, a, b, c = position("worm", "", "")
    c.has_sites("mit netcom netcom netcom")
    a.play("worm")
    assert (a.jammed, b.jammed, c.jammed) == ([], ["mit"], ["mit", "netcom3"])
    assert (c.up, a.pile) == (["netcom", "netcom2"], ["worm"])


def test_worm_counts_a_t1_line_in_finding_the_weakest_site():
    _, a, b = position("worm", "")
    b.has_sites("netcom netcom hamp")
    b.site("netcom").t1 = True
    a.play("worm")
    assert b.jammed == ["netcom"]


@condition("worm", "fake")
def test_a_card_with_no_condition_is_one_move_even_if_it_will_do_nothing(card):
    _, a, b = position(card, "")
    b.has_sites("hamp")
    b.has_on_table("pgp")
    assert len(a.plays(card)) == 1


@effect("flaw", "cracker")
def test_a_look_at_a_hand_shows_every_card_to_the_player_alone(card):
    game, a, b, c = position(card, "again again epic", "")
    a.play(card, b)
    titles = ("AGAIN", "EPIC", "RISKS")
    assert [game.told(a).count(title) for title in titles] == [2, 1, 1]
    assert not any(title in game.told(other) for title in titles for other in (b, c, None))
    assert b.hand == ["again", "again", "epic", "risks"]


@condition("flaw", "cracker")
def test_a_look_at_a_hand_needs_a_rival_with_a_card_and_no_risks(card):
    _, a, b, c, d = position(card, "", "", "")
    b.has_on_table("risks")
    c.hand.clear()
    assert a.targets(card) == [d]


def test_cracker_takes_one_card():
    game, a, b = position("cracker", "again again epic")
    a.play("cracker", b)
    assert game.asked == [a]
    assert sorted(move.card for move in a.legal) == ["", "again", "epic", "risks"]
    a.take("again")
    assert (a.hand, b.hand, a.pile) == (["risks", "again"], ["again", "epic", "risks"], ["cracker"])


def test_cracker_may_take_nothing():
    game, a, b = position("cracker", "epic")
    a.play("cracker", b)
    a.take()
    assert (a.hand, b.hand, game.to_move) == (["risks"], ["epic", "risks"], a)


@effect("congress")
def test_congress_draws_a_site_that_arrives_up():
    game, a, _ = position("congress", "")
    game.stack_sites("aol hamp")
    a.play("congress")
    assert (a.sites, a.up) == (["mit", "netcom", "hamp", "aol"], ["mit", "hamp", "aol"])
    assert game.state.site_deck == ["hamp"]


@condition("congress", "childhood")
def test_drawing_sites_needs_a_site_to_draw(card):
    game, a, _, _ = playable(card)
    assert card in a.options
    game.stack_sites("")
    assert card not in a.options


@effect("childhood")
def test_childhood_brings_everyone_up_to_three_sites():
    game, a, b, c = position("childhood", "", "")
    a.has_sites("netcom mit")
    b.has_sites("netcom", up=False)
    game.stack_sites("hamp mit aol hamp")
    a.play("childhood")
    assert (a.sites, a.up) == (["netcom", "mit", "hamp"], ["mit", "hamp"])
    assert (b.sites, b.up) == (["netcom", "mit", "aol"], ["mit", "aol"])
    assert (len(c.sites), game.state.site_deck) == (3, ["hamp"])


def test_childhood_needs_somebody_short_of_sites():
    _, a, b = position("childhood", "", options="as-written")
    assert "childhood" not in a.options
    b.has_sites("mit netcom")
    assert "childhood" in a.options


@effect("spam", "gifs")
def test_a_jamming_card_downs_and_marks_one_site(card):
    _, a, b = position(card, "")
    b.has_up("mit netcom")
    a.play(card, b, "netcom")
    assert (b.up, b.jammed, a.pile) == (["mit"], ["netcom"], [card])


@condition("spam", "gifs")
def test_a_jamming_card_needs_an_unjammed_site(card):
    _, a, b = position(card, "", options="as-written")
    b.site("mit").jammed = True
    assert a.target_sites(card, b) == ["netcom", "hamp"]


@effect("lawyers")
def test_lawyers_remove_a_site():
    _, a, b = position("lawyers", "")
    a.play("lawyers", b, "hamp")
    assert (b.sites, a.pile) == (["mit", "netcom"], ["lawyers"])


@condition("lawyers", "hot")
def test_a_card_that_harms_a_site_can_choose_any_of_a_rivals(card):
    _, a, b = position(card, "", options="as-written")
    b.site("mit").jammed = True
    assert a.target_sites(card, b) == ["mit", "netcom", "hamp"]


@effect("hot")
def test_hot_lowers_a_rating_for_good_or_removes_a_site_rated_1():
    game, a, b = position("hot hot", "epic")
    a.play("hot", b, "mit")
    a.play("hot", b, "hamp")
    game.go_to(b, round=5)
    assert (b.sites, b.site("mit").power) == (["mit", "netcom"], 2)
    assert "epic" not in b.options


@effect("flamewar")
def test_flamewar_costs_its_target_a_turn():
    game, a, b, c = position("flamewar", "", "")
    a.play("flamewar", b)
    a.end()
    assert (game.to_move, b.player.skip) == (c, False)


@effect("fart")
def test_fart_returns_a_loss_to_the_attacker():
    game, a, b = position("again", "fart")
    b.has_up("netcom")
    a.play("again", b)
    b.play("fart")
    a.passes()
    assert (game.creds, b.pile) == ([8, 10], ["fart"])


@effect("trog")
def test_trog_stops_a_whole_gain():
    game, a, b = position("epic", "trog")
    b.has_up("netcom")
    a.play("epic", a)
    b.play("trog", a)
    assert (game.creds, a.pile, b.pile) == ([10, 10], ["epic"], ["trog"])


@effect("debug")
def test_debug_stops_a_bug_and_returns_nothing():
    game, a, b = position("bug", "debug")
    b.has_on_table("freeware")
    b.has_up("mit")
    a.play("bug", b)
    b.play("debug")
    assert (game.creds, game.to_move, a.pile, b.pile) == ([10, 10], a, ["bug"], ["debug"])


@condition(*ANSWERS)
def test_an_answer_is_offered_in_its_own_window_and_never_as_a_move(card):
    offered = set()
    for opener in ("again", "bug", "fame", "rant"):
        game, a, b = position(f"{opener} {card}", card, options="as-written")
        b.has_on_table("freeware")
        b.has_up("mit")
        assert card not in a.options
        game.apply(a, a.plays(opener)[0])
        assert game.asked == [b]
        if card in b.options:
            offered.add(opener)
    assert offered == {"fart": {"again", "bug"}, "trog": {"fame"}, "debug": {"bug"}}[card]
