"""Runs, scores, approval, reviews and shared piles."""

import pytest

from tests.games.wiki.position import both_rules, position

LADDER = ["stub", "dyk", "start", "c", "b", "ga", "a", "fa"]


@pytest.mark.parametrize(("height", "worth"), list(enumerate([3, 7, 15, 31, 63, 127, 255], 1)))
@both_rules
def test_each_article_goes_on_the_one_before_and_no_other(height, worth, rules):
    for top in LADDER[:-1]:
        table, ann, _ = position(2, rules)
        table.pile(top, ann)
        ann.has(LADDER[height], approved=["ga", "fa"])
        table.begin()
        if top == LADDER[height - 1]:
            ann.play("run #1")
            assert table.scores == [worth, 0]
        else:
            assert ann.options == {"end"}


def test_every_stub_may_start_a_pile_and_a_run_stops_at_a_gap():
    table, ann, _ = position()
    ann.has("stub stub dyk c")
    table.begin()
    ann.play("new, new")
    assert (table.scores, ann.hand) == ([4, 0], "c")


@both_rules
def test_a_run_passes_through_cleared_cards_to_a_win(rules):
    table, ann, _ = position(2, rules)
    ann.has(" ".join(LADDER), approved=["ga", "fa"])
    table.begin()
    ann.play("new")
    assert (table.scores, table.places) == ([255, 0], [1, 2])


@both_rules
def test_small_piles_add_up_to_a_win(rules):
    table, ann, _ = position(2, rules)
    for top in ("a", "ga", "b", "c", "start", "dyk", "dyk"):
        table.pile(top, ann)
    ann.has("stub")
    table.begin()
    assert table.scores == [249, 0]
    ann.play("new")
    assert table.places == [1, 2]


def requested(players=3, options="standard", card="ga"):
    table, ann, *rivals = position(players, options)
    table.pile(LADDER[LADDER.index(card) - 1], ann)
    ann.has(card)
    for rival in rivals:
        rival.has("", "c c c c c c c c c")
    table.begin()
    ann.play("request #1")
    return table, ann, *rivals


def test_the_first_approver_is_by_turn_order_and_not_by_speed():
    table, _, bob, cy = requested()
    cy.play("yes")
    assert (table.waiting, table.told()) == ([bob], "")
    bob.play("yes")
    assert (bob.player.approved, cy.player.approved) == (["ga"], [])


def test_a_request_closes_as_soon_as_the_first_approver_is_certain():
    table, ann, bob, cy, _ = requested(4)
    bob.play("no")
    cy.play("yes")
    assert (table.waiting, table.scores[0]) == ([ann], 63)
    assert "Cy approves" in table.told()
    assert "Bob" not in table.told()


@pytest.mark.parametrize(("options", "drawn"), [("standard", "c c"), ("as-written", "")])
def test_the_first_approver_draws_a_barnstar_in_private(options, drawn):
    table, _, bob, cy = requested(options=options)
    cy.play("yes")
    bob.play("yes")
    assert (bob.hand, cy.hand) == (drawn, "")
    assert table.told(bob).count("C") == len(drawn.split())


def test_approval_in_advance_is_for_one_kind_and_outlasts_the_asker():
    table, ann, bob, _ = requested()
    bob.play("yes")
    table.pile("b", bob)
    bob.has("ga a fa")
    ann.leaves()
    bob.play("run #2")
    assert (bob.hand, bob.can("request #2")) == ("fa", True)
    assert [player.approved for player in table.board.players] == [[], ["ga"], []]


def test_one_ga_request_and_one_fa_request_a_turn():
    table, ann, bob = position()
    for top in ("b", "b", "a"):
        table.pile(top, ann)
    ann.has("ga ga fa")
    table.begin()
    ann.picks("request #1", "end, request #1, request #2, request #3")
    bob.play("no")
    ann.picks("request #3", "end, request #3")
    bob.play("no")
    assert (ann.options, ann.hand, ann.player.shown) == ({"end"}, "ga ga fa", ["ga", "fa"])


@pytest.mark.parametrize(("rules", "then"), [("standard", "run #1"), ("as-written", "request #1")])
def test_a_refused_card_is_cleared_next_turn_only_in_a_standard_game(rules, then):
    table, ann, bob = requested(2, rules)
    bob.play("no")
    table.skip_round()
    assert ann.options == {"end", then}


def test_a_review_is_for_one_pile():
    table, ann, bob = requested(2)
    table.pile("b", ann)
    bob.play("no")
    table.skip_round()
    assert ann.options == {"end", "run #1", "request #2"}


def test_vandalism_ends_a_review_every_time():
    table, ann, bob = requested(2, card="fa")
    for _ in range(3):
        bob.has("", "c c c c", strikes=bob.player.strikes)
        ann.play("end")
        bob.play("main #1, end")
        ann.play("revert #1")
        ann.picks("request #1", "end, request #1")
    table.skip_round()
    ann.play("run #1")
    assert table.places == [1, 2]


def test_a_review_does_not_go_on_while_its_article_is_vandalized():
    table, ann, bob = requested(2)
    bob.play("no")
    ann.play("end")
    bob.has("", "c " * 20)
    bob.play("main #1, end")
    table.skip_round()
    ann.play("revert #1")
    assert (ann.can("run #1"), ann.can("request #1")) == (False, True)


def test_an_asked_player_who_leaves_refuses():
    table, ann, bob, cy = requested()
    cy.play("yes")
    cy.leaves()
    bob.play("no")
    assert (table.waiting, table.scores[0]) == ([ann], 31)


def test_an_asker_who_leaves_cancels_the_request():
    table, ann, bob, cy = requested()
    cy.play("yes")
    ann.leaves()
    assert (table.waiting, table.board.question, cy.player.approved) == ([bob], None, [])


@pytest.mark.parametrize("card", LADDER[1:])
@both_rules
def test_only_dyk_to_b_may_be_offered(card, rules):
    table, ann, bob, _ = position(3, rules)
    table.pile(LADDER[LADDER.index(card) - 1], bob)
    ann.has(card)
    table.begin()
    assert ann.can("offer #1") == (card in ("dyk", "start", "c", "b"))


def offered():
    table, ann, bob, cy = position(3)
    table.pile("dyk", bob)
    table.pile("dyk", cy)
    ann.has("start start c b", "fa " * 20)
    table.begin()
    ann.play("offer #1")
    return table, ann, bob, cy


def test_one_offer_a_turn_and_a_refuser_is_left_alone_for_three_rounds():
    table, ann, bob, _ = offered()
    assert table.waiting == [bob]
    bob.play("no")
    offers = []
    for _ in range(4):
        offers.append((ann.can("offer #1"), ann.can("offer #2")))
        table.skip_round()
    assert offers == [(False, False), (False, True), (False, True), (True, True)]


def test_partners_alternate_one_card_at_a_time_and_admit_nobody_else():
    table, ann, bob, cy = offered()
    bob.has("c b")
    cy.has("c b")
    bob.play("yes")
    assert (table.scores, ann.can("run #1"), ann.can("main #1")) == ([14, 14, 3], False, False)
    ann.play("end")
    bob.play("run #1")
    assert (table.scores, bob.hand, bob.can("run #1")) == ([30, 30, 3], "b", False)
    bob.play("end")
    assert cy.options == {"end", "main #1"}


def test_either_partner_may_revert():
    table, ann, bob, cy = position(3)
    table.pile("c", ann, bob, mark=(cy, "main"))
    table.begin()
    assert ann.can("revert #1")
    ann.play("end")
    bob.play("revert #1")
    assert table.scores == [30, 30, 0]


def test_a_shared_ga_needs_approval_which_the_partner_may_give():
    table, ann, bob, _ = position(3)
    table.pile("b", ann, bob)
    ann.has("ga")
    table.begin()
    ann.picks("request #1", "end, request #1")
    bob.play("yes")
    assert table.scores == [126, 126, 0]


def test_level_partners_are_parted_by_whose_turn_it_is():
    table, ann, bob, cy = position(3)
    table.pile("ga", bob, ann)
    bob.has("a")
    table.begin()
    ann.play("end")
    bob.play("run #1")
    assert (table.scores, table.places, cy.moves) == ([254, 254, 0], [2, 1, 3], [])


@both_rules
def test_a_leavers_shared_pile_becomes_the_partners_own(rules):
    table, ann, bob, _ = position(3, rules)
    table.pile("c", bob, ann)
    ann.has("b")
    table.begin()
    bob.leaves()
    assert table.scores == [15, 0, 0]
    ann.play("run #1")
    assert table.scores == [31, 0, 0]


def test_an_owner_who_leaves_takes_the_offered_pile_along():
    table, ann, bob, _ = offered()
    bob.leaves()
    assert (table.waiting, len(table.board.piles)) == ([ann], 1)
    assert ann.hand.count("start") == 2
