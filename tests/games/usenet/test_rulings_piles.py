"""Rulings U18 and U19: discard piles and empty decks."""

from collections import Counter

from tests.games.usenet.position import position


def test_u18_a_stolen_card_goes_to_the_thiefs_pile():
    _, a, b = position("cracker", "again")
    a.play("cracker", b)
    a.take("again")
    a.play("again", b)
    assert (a.pile, b.pile) == (["again", "cracker"], [])


def test_u18_a_stopped_gift_of_jargon_goes_to_its_players_pile():
    _, a, b, c = position("jargon", "", "trog", options="as-written")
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
