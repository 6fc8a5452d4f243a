"""The standard turn of two moves, and the other rules that only a standard game has."""

import pytest

from games.api.chance import QuickChance
from games.api.loadout import Entrant, Setup
from games.api.options import resolve
from games.wiki import GAME
from games.wiki.rules.decks import PRESET_NAMES
from tests.games.wiki.position import dealt, plain, position


def effect(seat, words):
    return plain(GAME.ui.offer(seat.view, seat.move(words)).steps[0].effect)


def test_a_run_is_one_move_and_the_turns_editor_is_none():
    table, ann, bob = position(2, "standard")
    ann.has("stub stub dyk start cu", "fa b")
    table.begin()
    assert GAME.ui.question(ann.view).text == "Your turn: 2 moves."
    ann.play("new")
    assert GAME.ui.question(ann.view).text == "1 move left."
    ann.play("new")
    ann.picks("cu", "cu, end")
    ann.picks("end", "end")
    assert (table.waiting, table.scores, ann.hand) == ([bob], [8, 0], "fa")


@pytest.mark.parametrize("hand", ["stub stub", "stub stub cu"])
def test_after_the_last_move_the_wait_does_not_tell_who_holds_an_editor(hand):
    table, ann, _ = position(2, "standard")
    ann.has(hand)
    table.begin()
    ann.play("new, new")
    assert GAME.engine.waiting(table.state)[0].skippable


@pytest.mark.parametrize(
    ("options", "moves", "hand"),
    [
        ("standard", "end", "stub c b fa"),
        ("standard", "new, end", "b fa"),
        ("as-written", "end", "stub fa"),
    ],
)
def test_each_unused_move_draws_a_card(options, moves, hand):
    table, ann, _ = position(2, options)
    ann.has("stub", "fa b c a")
    table.begin()
    ann.play(moves)
    assert ann.hand == hand


def test_research_is_announced_by_number_and_stops_with_the_deck():
    table, ann, _ = position(2, "standard")
    ann.has("", "c fa")
    table.begin()
    assert effect(ann, "end") == "+1 card"
    ann.play("end")
    assert table.told().startswith("Ann goes to the library for 1 card.")
    assert ("FA" in table.told(), table.told(ann)) == (False, "You drew FA.")


@pytest.mark.parametrize(("answer", "score"), [("yes", 64), ("no", 32), ("leave", 32)])
def test_a_question_as_the_last_move_is_answered_before_the_turn_ends(answer, score):
    table, ann, bob, cy = position(3, "standard")
    table.pile("b", ann)
    ann.has("stub ga")
    table.begin()
    ann.play("new, request #1")
    cy.play("no")
    assert (table.board.active, table.waiting) == (0, [bob])
    bob.leaves() if answer == "leave" else bob.play(answer)
    ann.picks("end", "end")
    assert (table.waiting, table.scores[0]) == ([cy if answer == "leave" else bob], score)


def test_the_turn_stays_open_for_free_moves_alone():
    table, ann, bob = position(2, "standard")
    table.pile("c", bob)
    for _ in range(2):
        table.pile("c", ann, mark=(bob, "merc"))
    ann.has("merc stub stub", rank="roll")
    table.begin()
    ann.play("merc, new, revert #2")
    assert "used your moves" in GAME.ui.why_not(ann.view, "stub")
    ann.picks("revert #3", "revert #3, merc #1, end")
    ann.picks("merc #1", "merc #1, end")
    assert ann.options == {"end"}


def test_only_the_main_card_spends_a_move_to_vandalize():
    table, ann, bob = position(2, "standard")
    for _ in range(3):
        table.pile("c", bob)
    ann.has(rogues="sock merc")
    table.begin()
    ann.play("sock #1, merc #2")
    assert table.board.moves_left == 2
    ann.play("main #3")
    assert table.board.moves_left == 1


@pytest.mark.parametrize(
    ("rank", "reverts", "left"), [("user", 1, 1), ("roll", 2, 1), ("admin", 3, 2)]
)
def test_a_turns_reverts_are_one_move_or_none_for_an_administrator(rank, reverts, left):
    table, ann, bob = position(2, "standard")
    for _ in range(4):
        table.pile("c", ann, mark=(bob, "merc"))
    ann.has(rank=rank)
    table.begin()
    ann.play(", ".join(f"revert #{number + 1}" for number in range(reverts)))
    assert (table.board.moves_left, ann.options) == (left, {"end"})


def test_everyone_begins_with_a_stub_from_outside_the_deck():
    state = dealt(3)
    board = state.board
    assert [[pile.top for pile in board.owned(seat)] for seat in range(3)] == [["stub"]] * 3
    assert [player.score for player in board.players] == [1, 1, 1]
    assert {len(holding.hand + holding.deck) for holding in state.holdings} == {40}
    assert not dealt(3, "as-written").board.piles


def test_a_person_with_no_deck_is_dealt_one_that_builds_and_told_which_in_private():
    setup, names = Setup([Entrant(person=True), Entrant()], resolve(GAME.options, "")), set()
    for seed in range(20):
        state, events = GAME.engine.deal(setup, QuickChance(seed))
        names.add(name := PRESET_NAMES[state.holdings[0].deck_list])
        assert [line.seat for line in GAME.ui.narrate(events) if name in line.text] == [0]
    assert names == {"builder", "patroller"}


def test_a_shared_a_is_not_enough_and_a_tie_is_explained():
    table, ann, bob, _ = position(3, "standard")
    table.pile("ga", ann, bob)
    ann.has("a")
    bob.has("fa", approved=["fa"])
    table.begin()
    ann.play("run #1, end")
    assert table.scores == [190, 190, 0]
    assert effect(bob, "run #1").endswith("you win")
    bob.play("run #1")
    assert (table.scores, table.places) == ([382, 382, 0], [2, 1, 3])
    assert "That ties with Ann, but a tie goes to whoever made the move." in table.told()


def test_a_move_that_would_win_for_the_partner_says_so():
    table, ann, bob, _ = position(3, "standard")
    table.pile("a", ann, bob)
    table.pile("stub", bob)
    ann.has("fa", approved=["fa"])
    table.begin()
    assert effect(ann, "run #1").endswith("Bob wins")


@pytest.mark.parametrize(("target", "over"), [(63, True), (64, False)])
def test_the_target_is_an_option(target, over):
    table, ann, _ = position(2, f"standard target={target}")
    table.pile("b", ann)
    ann.has("ga", approved=["ga"])
    table.begin()
    ann.play("run #1")
    assert table.board.over == over


@pytest.mark.parametrize(("rules", "asked"), [("standard", [0]), ("as-written", [1, 2])])
def test_nobody_is_asked_to_approve_a_rivals_win(rules, asked):
    table, ann, _, _ = position(3, rules)
    pile = table.pile("a", ann)
    ann.has("fa")
    table.begin()
    assert ("next turn" in effect(ann, "request #1")) == (rules == "standard")
    ann.play("request #1")
    assert list(GAME.engine.waiting(table.state)) == asked
    assert bool(pile.review) == ("would win the game for Ann" in table.told()) == (asked == [0])


def test_only_the_partner_is_asked_to_approve_the_partners_win():
    table, ann, _, cy = position(3, "standard")
    table.pile("a", ann, cy)
    table.pile("stub", cy)
    ann.has("fa")
    table.begin()
    ann.play("request #1")
    assert table.waiting == [cy]
    cy.play("yes")
    assert table.places == [2, 3, 1]


def test_vandalism_says_when_it_would_end_a_review():
    table, ann, bob = position(2, "standard")
    table.pile("a", ann)
    ann.has("fa")
    table.begin()
    ann.play("request #1, end")
    assert "stops its winning FA" in effect(bob, "main #1")
    bob.play("main #1, end")
    ann.play("revert #1, end")
    assert "stops" not in effect(bob, "main #1")


@pytest.mark.parametrize(("rules", "may_offer"), [("standard", False), ("as-written", True)])
def test_two_players_share_only_as_written(rules, may_offer):
    table, ann, bob = position(2, rules)
    table.pile("stub", bob)
    ann.has("dyk")
    table.begin()
    assert ann.can("offer #1") == may_offer


def test_the_scores_shown_at_the_end_are_those_that_decide_the_places():
    table, ann, bob, cy = position(3, "standard")
    table.pile("a", ann)
    table.pile("ga", bob)
    table.pile("a", cy, mark=(bob, "main"))
    ann.has("fa", approved=["fa"])
    table.begin()
    assert [row.score for row in GAME.ui.layout(ann.view).rows] == [127, 63, 0]
    ann.play("run #1")
    assert [row.score for row in GAME.ui.layout(ann.view).rows] == [255, 63, 127]
    assert table.places == [1, 3, 2]
    assert "vandalism is cleaned up" in table.told()
