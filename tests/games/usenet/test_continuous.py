"""Each continuous card: its effect, and when it can be played."""

import pytest

from tests.games.usenet.catalogue import condition, effect
from tests.games.usenet.position import position


@effect("moose")
def test_moose_bans_spam_cards_for_everyone():
    game, a, b = position("moose spam lawyers bot gifs", "spam lawyers bot gifs")
    cards = {"spam", "lawyers", "bot", "gifs"}
    assert cards <= a.options
    a.play("moose")
    assert (a.table, a.options & cards) == (["moose"], {"gifs"})
    game.go_to(b, round=3)
    assert b.options & cards == {"gifs"}


@condition("moose", "bot")
def test_only_one_may_be_in_play(card):
    _, a, b = position(card, "")
    assert card in a.options
    b.has_on_table(card)
    assert card not in a.options


@effect("risks")
def test_risks_keeps_rivals_out_of_a_hand():
    game, a, b, c = position("", "flaw cracker", "")
    a.play("risks")
    game.go_to(b, round=3)
    assert a.table == ["risks"]
    assert b.targets("flaw") == b.targets("cracker") == [c]


@effect("pgp")
def test_pgp_keeps_forgeries_off_a_player_and_their_sites():
    game, a, b, c = position("pgp", "gifs fake", "")
    a.play("pgp")
    game.go_to(b, round=3)
    assert (a.table, b.targets("gifs")) == (["pgp"], [c])
    b.play("fake")
    assert (game.asked, game.creds) == ([], [10, 9, 9])  # B was stung by the PGP


@condition("risks", "pgp")
def test_each_player_may_have_one(card):
    _, a, b = position(f"{card} {card}", "")
    b.has_on_table(card)
    a.play(card)
    assert card in a.hand
    assert card not in a.options


@effect("bot")
def test_bot_raises_rivals_costs_until_the_end_of_its_players_next_turn():
    game, a, b = position("bot oops", "oops epic")
    a.play("bot", pay="netcom")
    assert (a.table, a.player.counters, a.payers("oops")) == (["bot"], {"bot": 2}, {"mit", "hamp"})
    game.go_to(b, round=3)
    assert b.payers("oops") == {"mit", "netcom"}
    assert "epic" not in b.options
    game.go_to(a, round=4)
    assert a.table == ["bot"]
    a.end()
    assert (a.table, a.pile) == ([], ["bot"])
    assert "epic" in b.options


@effect("bunny")
def test_bunny_holds_its_target_to_one_card_a_turn():
    game, a, b = position("bunny", "pgp oops")
    a.play("bunny", b)
    assert (b.table, b.player.counters, a.pile) == (["bunny"], {"bunny": 1}, [])
    a.end()
    b.play("pgp")
    game.all_pass()
    assert game.to_move == a


@condition("bunny")
def test_bunny_needs_a_rival_with_none():
    _, a, b, c = position("bunny", "", "")
    b.has_on_table("bunny", counters=1)
    assert a.targets("bunny") == [c]


@effect("archive")
def test_archive_holds_a_discard_for_playing_later():
    game, a, b = position("archive", "")
    b.has_in_pile("again")
    a.archive("again", "hamp")
    assert (a.site("hamp").attached, a.pile, b.pile) == (["archive", "again"], [], [])
    a.play("again", b)
    assert (game.creds, a.site("hamp").attached, a.pile) == ([10, 8], ["archive"], ["again"])


@condition("archive")
def test_archive_needs_a_discard_and_an_own_site_with_no_archive():
    _, a, b = position("archive", "")
    assert "archive" not in a.options
    b.has_in_pile("oops")
    a.site("netcom").archived = "time"
    assert [a.sites[move.site] for move in a.plays("archive")] == ["mit", "hamp"]


@effect("super")
def test_super_lets_a_site_pay_twice_in_each_turn():
    game, a, b = position("super oops time fool life", "")
    b.has_sites("hamp", up=False)
    a.play("super", a, "hamp")
    for first, second in (("oops", "time"), ("fool", "life")):
        a.play(first, b, pay="hamp")
        a.play(second, b, pay="hamp")
        assert "hamp" not in a.up
        game.go_to(a, round=game.round + 1)
    assert (b.cred, a.site("hamp").attached) == (6, ["super"])


@effect("t1")
def test_t1_adds_one_to_a_sites_power():
    _, a, _ = position("t1 again", "")
    a.play("t1", a, "hamp")
    assert (a.site("hamp").attached, a.pile, a.payers("again")) == (["t1"], [], {"mit", "hamp"})


@pytest.mark.parametrize("card", ["super", "t1"])
def test_an_archived_attachment_is_not_attached(card):
    _, a, _ = position("", "")
    a.site("hamp").archived = card
    assert a.target_sites(card, a) == a.sites


@condition("super", "t1")
def test_an_attachment_needs_an_own_site_without_one(card):
    _, a, _ = position(card, "")
    setattr(a.site("netcom"), card, True)
    assert (a.targets(card), a.target_sites(card, a)) == ([a], ["mit", "hamp"])
