"""Each option, and each ruling in which the two sets of rules differ."""

from collections import Counter

import pytest

from games.api.options import resolve
from games.usenet import GAME
from tests.games.usenet.position import dealt, position

# The standard value, then the as-written one.
VALUES = {
    "preset": ("standard", "as-written"),
    "cred": (10, 5),
    "sudden_death": (True, False),
    "september": (15, 0),
    "three_rants": (False, False),
    "round_cap": (30, 30),
}


def both(standard, as_written):
    """Run a test under each set of rules, and tell it what to expect of each."""
    return pytest.mark.parametrize(
        ("options", "expected"), [("standard", standard), ("as-written", as_written)]
    )


@pytest.mark.parametrize(("preset", "column"), [("", 0), ("standard", 0), ("as-written", 1)])
def test_a_preset_sets_every_option(preset, column):
    assert resolve(GAME.options, preset) == {name: pair[column] for name, pair in VALUES.items()}


def test_an_as_written_game_starts_warm_with_five_cred_and_no_free_discard():
    game, a, b = dealt(2, "as-written")
    assert (game.creds, a.up, b.up) == ([5, 5], a.sites, b.sites)
    assert "discard" not in a.options


def test_an_as_written_game_in_which_nobody_plays_ends_at_the_cap_in_a_shared_win():
    game, _, b = dealt(2, "as-written")
    game.go_to(b, round=30)
    b.end()
    assert (game.creds, game.places) == ([5, 5], [1, 1])


@pytest.mark.parametrize(("options", "cred"), [("", 10), ("cred=5", 5)])
def test_cred_is_what_everyone_starts_with(options, cred):
    assert dealt(3, options)[0].creds == [cred] * 3


@both(standard=[7, 7, 7, 7, 8], as_written=[7, 2, 7, 7, 8])
def test_standard_draws_up_to_seven_and_not_just_one(options, expected):
    sizes = []
    for size in (0, 1, 6, 7, 8):
        _, a, b = position("", "", options=options)
        b.hand[:] = ["oops"] * size
        a.end()
        sizes.append(len(b.hand))
    assert sizes == expected


@both(standard=True, as_written=False)
def test_standard_offers_a_free_discard(options, expected):
    _, a, _ = position("oops", "", options=options)
    assert ("discard" in a.options) == expected


@both(standard=True, as_written=False)
def test_standard_starts_everyone_with_mit_netcom_and_the_same_third(options, expected):
    game, *seats = dealt(8, options)
    assert all(seat.sites[:2] == ["mit", "netcom"] for seat in seats) == expected
    assert all(seat.sites == seats[0].sites for seat in seats) == expected
    assert {len(seat.sites) for seat in seats} == {3}
    held = [site.id for seat in seats for site in seat.player.sites]
    assert Counter(held + game.state.site_deck) == {"hamp": 16, "netcom": 24, "mit": 16, "aol": 8}


def test_the_third_site_may_be_of_any_kind():
    thirds = {dealt(2, seed=seed)[1].sites[2] for seed in range(40)}
    assert thirds == {"hamp", "netcom2", "mit2", "aol"}


@both(standard=[3, 0, 0], as_written=[3, 3, 3])
def test_standard_keeps_sites_down_until_their_owners_first_turn(options, expected):
    _, *seats = dealt(3, options)
    assert [len(seat.up) for seat in seats] == expected


def plays_on_after_one_card(game, seat):
    seat.hand[:] = ["pgp", "risks"]
    seat.has_sites("mit netcom")
    seat.play("pgp")
    return game.to_move == seat


@both(standard=False, as_written=True)
@pytest.mark.parametrize("players", [2, 5])
def test_the_short_opening_allows_one_card_in_the_first_turn(players, options, expected):
    game, a, *_ = dealt(players, options)
    assert plays_on_after_one_card(game, a) == expected


def test_the_short_opening_spares_the_second_turn():
    game, a, b = dealt(2)
    a.end()
    assert plays_on_after_one_card(game, b)


def test_the_short_opening_lets_the_rival_answer_but_not_the_opener():
    game, a, b = dealt(2)
    b.has_up("mit")
    b.set_windows("ask")
    a.hand[:], b.hand[:] = ["oops", "fart"], ["fart"]
    a.play("oops", b)
    b.play("fart")
    assert (game.creds, game.to_move) == ([9, 10], b)


AT_RIVALS = "spam lawyers flamewar gifs bunny oops biff time again fool life amiga macboy secrets"
AT_RIVALS += " warlord bug"
AT_ONESELF = "super t1 initiation fame epic shub jargon freeware"


@both(standard=False, as_written=True)
def test_standard_keeps_harm_for_rivals_and_help_for_oneself(options, expected):
    _, a, b = position(f"{AT_RIVALS} {AT_ONESELF} flaw cracker hot", "", options=options)
    a.has_on_table("freeware")
    b.has_on_table("freeware")
    for cards, natural in ((AT_RIVALS, [b]), (AT_ONESELF, [a])):
        for card in cards.split():
            assert a.targets(card) == ([a, b] if expected else natural), card
    assert a.targets("flaw") == a.targets("cracker") == a.targets("hot") == [b]


def test_as_written_a_gift_lies_with_its_target():
    game, a, b = position("jargon t1", "", options="as-written")
    a.play("jargon", b)
    a.passes()
    a.play("t1", b, "hamp")
    assert (game.creds, a.table, b.table, b.site("hamp").power) == ([10, 11], [], ["jargon"], 2)


@both(standard=set(), as_written={"spam", "pgp", "risks"})
def test_standard_keeps_instant_and_continuous_cards_to_ones_own_turn(options, expected):
    _, _, b = position("", "spam pgp oops rant fart", options=options)
    b.has_up("mit")
    assert b.options == expected


def test_a_play_out_of_turn_is_paid_for_and_nobody_waits_for_it():
    game, a, b = position("", "spam", options="as-written")
    b.has_up("mit hamp")
    assert list(GAME.engine.waiting(game.state)) == [a.number]
    b.play("spam", a, "mit")
    assert (a.up, b.up, game.to_move) == (["netcom", "hamp"], ["mit"], a)


def test_a_play_out_of_turn_can_end_the_active_players_turn():
    game, a, b = position("", "spam", options="as-written")
    a.has_up("mit")
    b.has_up("hamp")
    b.play("spam", a, "mit")
    assert (game.to_move, a.jammed) == (b, [])


def test_nothing_but_answers_is_played_out_of_turn_in_a_window():
    _, a, b, c = position("oops", "spam fart", "spam", options="as-written")
    b.has_up("mit")
    c.has_up("mit")
    a.play("oops", b)
    assert (a.options, b.options, c.options) == (set(), {"fart", "pass"}, set())


@both(standard=False, as_written=True)
@pytest.mark.parametrize("card", ["lawyers", "hot"])
def test_standard_protects_a_players_only_site(card, options, expected):
    _, a, b = position(card, "", options=options)
    b.has_sites("hamp")
    assert (card in a.options) == expected


@both(standard=["netcom", "hamp"], as_written=[])
def test_a_standard_worm_spares_the_two_weakest_sites(options, expected):
    _, a, b = position("worm", "", options=options)
    b.has_up("mit netcom hamp")
    a.play("worm")
    assert (b.up, len(b.jammed)) == (expected, 3 - len(expected))


@both(standard=["netcom", "hamp"], as_written=["mit", "netcom", "hamp"])
def test_standard_lawyers_choose_among_the_sites_of_least_power(options, expected):
    _, a, b = position("lawyers", "", options=options)
    b.site("hamp").t1 = True
    assert a.target_sites("lawyers", b) == expected


@both(standard=[["bot"], [], [], []], as_written=[["bot", "bunny"]] * 4)
def test_standard_lets_bot_and_bunny_fade(options, expected):
    game, a, b = position("bunny bot", "", options=options)
    a.play("bunny", b)
    a.play("bot")
    for round, in_play in enumerate(expected, 4):
        game.go_to(a, round)
        assert a.table + b.table == in_play


@pytest.mark.parametrize(
    ("september", "creds"),
    [(10, [10, 10, 9, 7, 4]), (9, [10, 9, 7, 4, 0]), (0, [10, 10, 10, 10, 10])],
)
def test_september_is_the_round_of_the_first_growing_loss(september, creds):
    game, _, _ = position("", "", options=f"september={september}")
    for round, cred in enumerate(creds, start=8):
        game.end_round(round - 1)
        assert game.creds == [cred, cred]


@both(standard=[1, 3, 1], as_written=[1, 3, 1])
def test_players_who_are_level_share_a_place(options, expected):
    game, _, b, _ = position("", "", "", options=f"{options} september=0")
    b.cred = 9
    game.end_round(30)
    assert game.places == expected


def everyone_rants(players, options):
    game, a, *others = position(*["rant"] * players, options=options)
    for seat in others:
        seat.has_up("netcom")
        seat.cred += seat.number
    a.play("rant")
    for seat in reversed(others):
        seat.play("rant")
    return game


@pytest.mark.parametrize(("options", "expected"), [("three_rants", True), ("", False)])
def test_three_rants_in_one_turn_end_the_game(options, expected):
    assert everyone_rants(3, options).over == expected


def test_three_rants_pay_nothing_rank_by_cred_and_leave_a_fourth_unplayed():
    game = everyone_rants(4, "as-written three_rants")
    assert (game.creds, game.places) == ([10, 11, 12, 13], [4, 3, 2, 1])
    assert "rant" in game.seats[3].hand


def test_three_rants_in_different_turns_do_not_end_the_game():
    game, a, b, c = position("rant", "rant", "rant", options="three_rants")
    for seat in (a, b, c):
        game.go_to(seat, round=3)
        seat.play("rant")
    game.go_to(a, round=4)
    assert game.creds == [13, 13, 13]


def test_three_rants_do_not_end_a_game_of_two():
    game, a, b = position("rant flamewar rant", "rant", options="three_rants")
    b.has_up("mit")
    a.play("rant")
    b.play("rant")
    a.play("flamewar", b)
    a.play("rant")
    assert (game.to_move, game.round, a.cred) == (a, 4, 11)


@pytest.mark.parametrize(("options", "last"), [("", 30), ("round_cap=4", 4)])
def test_round_cap_is_the_last_round_played(options, last):
    game, _, b = position("", "", options=f"{options} september=0")
    b.cred = 11
    game.go_to(b, round=last)
    b.end()
    assert (game.round, game.places) == (last, [2, 1])


def test_no_september_falls_after_the_last_round():
    game, _, _ = position("", "", options="round_cap=14")
    game.end_round(14)
    assert (game.over, game.creds) == (True, [10, 10])
