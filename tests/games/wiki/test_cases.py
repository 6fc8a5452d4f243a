"""Worked examples of play, with every list of options in full. The first is the original's own."""

import pytest

from games.api.options import resolve
from games.api.text import Refusal
from games.wiki import GAME
from games.wiki.rules.decks import PRESETS, read_deck
from games.wiki.rules.turns import roll_for_start
from games.wiki.ui.deck_command import bring, edit
from tests.games.wiki.position import Dice, plain, position


@pytest.mark.parametrize(("scoring", "points"), [("sum", 3), ("example", 4)])
def test_the_originals_example(scoring, points):
    table, ann, bob = position(2, f"as-written scoring={scoring}", round=1)
    ann.has("stub dyk a fa roll", "admin b c")
    bob.has("stub dyk sock meat merc", "fa start c")
    table.begin()
    ann.picks("roll", "end, roll, new")
    ann.picks("new", "end, new")
    ann.picks("end", "end")
    assert table.scores == [points, 0]
    bob.picks("new", "end, sock, meat, merc, new, main #1")
    bob.picks("sock", "end, sock, meat, merc, main #1")
    bob.picks("main #1", "end, main #1, sock #1")
    bob.picks("end", "end")
    assert table.scores == [0, points]
    ann.picks("revert #1", "end, admin, revert #1, main #2")
    ann.picks("end", "end, admin, main #2")
    assert table.scores == [points, points]
    assert (ann.rank, bob.player.strikes, bob.holding.discards) == ("roll", 1, ["start"])


def brought(words, options=""):
    options = resolve(GAME.options, options)
    (item,) = bring(edit("", words, options)[0], options)
    return read_deck(item.rules)


def test_deck_lines_that_are_accepted():
    assert brought("Rough") == PRESETS["rough"].cards
    cards = brought("STUB4,dyk4,start4,c4,b4,ga4,a4,fa4,merc2,merc2,roll3,cu")
    assert (cards.count("merc"), cards.count("cu")) == (4, 1)
    assert brought("stub5 dyk5 start5 c5 b5 ga5 a5 fa5", "as-written").count("fa") == 5


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ("stub4 troll2 dyk100", "bad token: troll2"),
        ("builder cu", "bad token: builder"),
        ("stub5 dyk4", "9 cards, need 40"),
        ("stub5 dyk5 start5 c5 b5 ga5 a5 fa5", "more than 4 copies of a card"),
    ],
)
def test_deck_lines_that_are_refused(line, fault):
    with pytest.raises(Refusal) as refusal:
        brought(line)
    assert fault in plain(str(refusal.value))


def test_who_starts():
    dice = Dice(6, 6, 2, 3, 5)
    assert roll_for_start(3, dice, []) == 1  # Cy joined first, then Ann and Bob
    assert not dice.left


def test_an_upgrade_opposed():
    table, ann, bob, cy = position(3)
    ann.has("ga a roll merc", "fa b roll")
    bob.has(rogues="sock meat merc")
    cy.has(rogues="meat")
    table.begin()
    ann.picks("roll", "end, roll, merc", dice=(5, 5))
    assert "Bob's Meatpuppet" in table.told()
    ann.picks("end", "end")
    bob.play("end")
    cy.play("end")
    ann.picks("roll", "end, roll, merc", dice=(5, 4, 4))
    ann.picks("end", "end")
    assert (ann.rank, ann.hand) == ("roll", "b ga a fa merc")


def test_a_reverted_pile_can_be_built_on_at_once():
    table, ann, bob = position()
    table.pile("start", ann, mark=(bob, "merc"))
    ann.has("c dyk fa", "b ga a")
    table.begin()
    ann.picks("revert #1", "end, revert #1")
    ann.picks("run #1", "end, run #1")
    ann.picks("end", "end")
    assert (table.scores, ann.hand, bob.player.strikes) == ([31, 0], "dyk fa", 0)


def test_approval_and_approval_in_advance():
    table, ann, bob, cy = position(3)
    table.pile("start", ann)
    table.pile("b", bob)
    ann.has("c b ga a")
    bob.has("ga")
    table.begin()
    ann.picks("run #1", "end, run #1, main #2")
    ann.picks("request #1", "end, request #1, main #2")
    assert table.waiting == [bob, cy]
    cy.picks("no", "no, yes")
    bob.picks("yes", "no, yes")
    ann.picks("run #1", "end, run #1, main #2")
    ann.picks("end", "end, main #2")
    bob.picks("run #2", "end, main #1, run #2")
    bob.picks("end", "end, main #1")
    assert table.scores == [127, 63, 0]
    assert (ann.player.approved, bob.player.approved) == ([], ["ga"])


def test_a_refusal_a_review_and_a_win():
    table, ann, bob = position(2, "standard")
    table.pile("a", ann)
    ann.has("fa", "b")
    table.begin()
    ann.picks("request #1", "end, request #1")
    ann.picks("end", "end")
    bob.play("end")
    ann.picks("run #1", "end, run #1")
    assert (table.scores, table.places) == ([255, 0], [1, 2])


def test_a_warning_a_checkuser_and_a_block():
    table, ann, bob = position()
    ann.has(rogues="sock merc", strikes=2)
    bob.has(rank="roll", checkuser=True)
    for top in ("b", "c", "dyk"):
        table.pile(top, bob)
    table.begin()
    everything = [f"{vandal} #{n}" for n in (1, 2, 3) for vandal in ("main", "sock", "merc")]
    ann.picks("main #1", ", ".join(["end", *everything]))
    ann.picks("sock #2", "end, sock #2 !, merc #2, sock #3 !, merc #3")
    ann.picks("merc #3", "end, merc #3")
    ann.picks("end", "end")
    assert table.scores == [0, 0]
    bob.picks("revert #1", "end, revert #1, revert #2, revert #3")
    bob.picks("revert #2", "end, revert #2, revert #3")
    assert (table.scores, table.places, ann.player.strikes) == ([0, 46], [2, 1], 4)


def test_a_shared_pile_wins_for_the_partner():
    table, ann, bob, cy = position(3)
    table.pile("c", bob)
    table.pile("stub", bob)
    table.pile("b", cy)
    ann.has("b a")
    bob.has("ga", approved=["ga"])
    table.begin()
    ann.picks("offer #1", "end, main #1, offer #1, main #2, main #3")
    bob.picks("yes", "no, yes")
    assert table.scores == [62, 63, 31]
    ann.picks("end", "end, main #2, main #3")
    bob.picks("run #1", "end, run #1, main #3")
    bob.picks("end", "end, main #3")
    assert table.scores == [126, 127, 31]
    cy.play("end")
    ann.picks("run #1", "end, run #1, main #2, main #3")
    assert (table.scores, table.places) == ([254, 255, 31], [2, 1, 3])


def test_the_round_limit_a_leaver_and_placings():
    table, ann, bob, cy, di = position(4, "standard", round=25)
    ann.has(strikes=1)
    table.pile("ga", ann)
    table.pile("ga", bob, mark=(ann, "main"))
    table.pile("b", cy)
    table.pile("a", di)
    table.begin()
    di.leaves()
    assert len(table.board.piles) == 3
    for seat in (ann, bob, cy):
        seat.play("end")
    assert (table.scores, table.places) == ([63, 0, 31, 0], [2, 1, 3, 4])
