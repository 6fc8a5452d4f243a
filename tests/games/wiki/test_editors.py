"""Ranks, puppets, vandalism, reverts, strikes and the Checkuser."""

import pytest

from games.wiki import GAME
from tests.games.wiki.position import both_rules, position


def test_ranks_go_in_order_one_a_turn():
    table, ann, _ = position()
    ann.has("roll roll admin crat")
    table.begin()
    for rank in ("roll", "admin", "crat"):
        ann.picks(rank, f"end, {rank}")
        assert (ann.rank, ann.options) == (rank, {"end"})
        table.skip_round()
    assert ann.options == {"end"}


def test_in_a_standard_game_a_rank_plays_itself_and_leaves_the_turns_editor():
    table, ann, _ = position(2, "standard")
    ann.has("roll roll admin crat merc")
    table.begin()
    assert "Ann can now revert two articles in one move." in table.told()
    assert "plays itself" in GAME.ui.why_not(ann.view, "admin")
    for rank in ("roll", "admin", "crat"):
        assert (ann.rank, ann.options, table.board.moves_left) == (rank, {"end", "merc"}, 2)
        table.skip_round()


@pytest.mark.parametrize("face", range(1, 7))
@pytest.mark.parametrize(("puppet", "lowest"), [("sock", 6), ("meat", 5)])
@both_rules
def test_a_puppet_stops_an_upgrade_on_its_faces(puppet, lowest, face, rules):
    table, ann, bob = position(2, rules)
    ann.has("roll merc")
    bob.has(rogues=puppet)
    if rules == "standard":
        table.begin(dice=[face])
    else:
        table.begin()
        ann.play("roll", dice=[face])
    expected = ("user", "roll merc", ["roll"]) if face >= lowest else ("roll", "merc", [])
    assert (ann.rank, ann.hand, ann.player.shown) == expected
    assert ann.options == ({"end", "merc"} if rules == "standard" else {"end"})


def test_puppets_roll_in_turn_order_after_the_player_and_socks_first():
    table, ann, bob, cy = position(3)
    ann.has(rogues="meat")
    bob.has("roll", rogues="meat")
    cy.has(rogues="sock sock")
    table.begin()
    ann.play("end")
    bob.play("roll", dice=[5, 5, 5])
    assert "Ann's Meatpuppet" in table.told()


@pytest.mark.parametrize("card", ["sock", "meat", "merc", "cu"])
def test_other_editors_are_not_opposed_but_use_up_the_turns_editor(card):
    table, ann, bob = position()
    ann.has(f"{card} roll")
    bob.has(rogues="meat")
    table.begin()
    ann.play(card)  # any roll would fail, for want of dice
    assert (ann.hand, ann.options) == ("roll", {"end"})


def test_one_checkuser_is_kept_through_upgrades():
    table, ann, _ = position()
    ann.has("cu cu roll")
    table.begin()
    ann.play("cu")
    table.skip_round()
    ann.picks("roll", "end, roll")
    assert ann.player.checkuser


def test_each_vandal_acts_once_a_turn_and_a_new_one_at_once():
    table, ann, bob = position()
    ann.has("merc", rogues="merc")
    for _ in range(4):
        table.pile("stub", bob)
    table.begin()
    ann.play("merc #1")
    assert not ann.can("merc #2")
    ann.play("merc, merc #2, main #3")
    assert (ann.options, table.scores) == ({"end"}, [0, 1])
    table.skip_round()
    assert ann.options == {"end", "main #4", "merc #4"}


@both_rules
def test_a_marked_pile_takes_no_card_request_offer_or_second_mark(rules):
    table, ann, bob, cy = position(3, rules)
    table.pile("c", ann, mark=(cy, "main"))
    table.pile("b", ann, mark=(cy, "main"))
    table.pile("c", bob, mark=(cy, "merc"))
    ann.has("b ga")
    table.begin()
    assert (ann.options, table.scores) == ({"end", "revert #1", "revert #2"}, [0, 0, 0])


@pytest.mark.parametrize(
    ("rules", "limits"), [("standard", [1, 2, 3, 4]), ("as-written", [1, 2, 2, 2])]
)
def test_reverts_by_rank(rules, limits):
    for rank, limit in zip(("user", "roll", "admin", "crat"), limits, strict=True):
        table, ann, bob = position(2, rules)
        ann.has(rank=rank)
        for _ in range(5):
            table.pile("stub", ann, mark=(bob, "merc"))
        table.begin()
        for number in range(1, limit + 1):
            ann.play(f"revert #{number}")
        assert (ann.options, table.scores) == ({"end"}, [limit, 0])


@pytest.mark.parametrize(
    ("vandal", "checkuser", "strikes"),
    [
        *[("main", False, 1), ("sock", False, 0), ("meat", False, 0), ("merc", False, 0)],
        *[("main", True, 1), ("sock", True, 1), ("meat", True, 1), ("merc", True, 0)],
    ],
)
@both_rules
def test_a_traced_vandal_takes_a_strike_and_discards_unseen(vandal, checkuser, strikes, rules):
    table, ann, bob = position(2, rules)
    table.pile("c", ann, mark=(bob, vandal))
    ann.has(checkuser=checkuser)
    bob.has("", "fa b")
    table.begin()
    ann.play("revert #1")
    assert (bob.player.strikes, bob.deck) == (strikes, "b" if strikes else "fa b")
    assert "FA" not in table.told() + table.told(bob)


@both_rules
def test_a_checkuser_played_after_the_vandalism_still_traces_it(rules):
    table, ann, bob = position(2, rules)
    table.pile("c", ann, mark=(bob, "sock"))
    ann.has("cu")
    table.begin()
    ann.play("cu, revert #1")
    assert bob.player.strikes == 1


@pytest.mark.parametrize(
    ("rank", "rules", "left"),
    [
        ("user", "standard", "sock merc"),
        ("crat", "standard", "sock merc"),
        ("crat", "as-written", "sock merc merc"),
    ],
)
def test_in_a_standard_game_any_revert_bans_the_rogue(rank, rules, left):
    table, ann, bob = position(2, rules)
    table.pile("c", ann, mark=(bob, "merc"))
    ann.has(rank=rank)
    bob.has(rogues="sock merc merc")
    table.begin()
    ann.play("revert #1")
    assert bob.player.rogues == left.split()


def test_a_ban_needs_an_editor_of_that_kind_to_be_left():
    table, ann, bob = position(2, "standard")
    table.pile("c", ann, mark=(bob, "merc"))
    ann.has(rank="admin")
    bob.has(rogues="sock")
    table.begin()
    ann.play("revert #1")
    assert bob.player.rogues == ["sock"]


@pytest.mark.parametrize(("rules", "move"), [("standard", "run #1"), ("as-written", "request #1")])
def test_a_bureaucrats_gas_are_cleared_but_not_their_fas(rules, move):
    table, ann, _ = position(2, rules)
    table.pile("b", ann)
    table.pile("a", ann)
    ann.has("ga fa", rank="crat")
    table.begin()
    assert ann.options == {"end", move, "request #2"}


@pytest.mark.parametrize(("standing", "warning"), [("sock", " !"), ("main", " !"), ("merc", "")])
def test_the_warning_counts_strikes_and_marks_that_could_be_traced(standing, warning):
    table, ann, bob = position()
    ann.has(rogues="meat merc", strikes=2)
    table.pile("c", bob, mark=(ann, standing))
    table.pile("c", bob)
    table.begin()
    assert ann.options == {"end", f"main #2{warning}", f"meat #2{warning}", "merc #2"}


@both_rules
def test_a_block_removes_all_but_the_marks_which_then_punish_nobody(rules):
    table, ann, bob, cy = position(3, rules)
    ann.has(rank="roll")
    bob.has("fa", "fa fa", rogues="meat", strikes=3)
    table.pile("c", ann, mark=(bob, "main"))
    table.pile("dyk", ann, mark=(bob, "main"))
    table.pile("b", bob)
    table.pile("start", bob, cy)
    table.begin()
    ann.play("revert #1")
    assert (table.scores, bob.hand, bob.deck, bob.player.rogues) == ([15, 0, 7], "", "", [])
    ann.play("revert #2, end")
    assert (table.scores, bob.player.strikes, table.waiting) == ([18, 0, 7], 4, [cy])


def test_a_revert_can_win_the_game():
    table, ann, bob = position()
    table.pile("a", ann, mark=(bob, "merc"))
    table.pile("a", ann)
    table.begin()
    ann.play("revert #1")
    assert table.places == [1, 2]
