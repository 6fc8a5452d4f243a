"""Rulings U23 and U24: what is hidden."""

import random
from copy import deepcopy

import pytest

from games.usenet import GAME
from tests.games.usenet.position import dealt, guarded, position
from tests.games.usenet.secrets import by_kind, census, scramble


def test_u23_a_view_holds_ones_own_hand_and_the_sizes_of_the_rest():
    game, a, b, _ = position("oops", "epic fart", "")
    assert (a.view.hand, GAME.engine.view(game.state, None).hand) == (("oops", "risks"), ())
    assert (a.view.hand_sizes, a.view.deck_sizes) == ([2, 3, 1], [30, 30, 30])
    b.leave()
    assert b.view.hand == ()


@pytest.mark.parametrize(
    ("card", "first", "second"), [("fame", "trog", "pass"), ("kabal", "gain", "lose")]
)
def test_u23_an_answer_or_vote_shows_nothing_until_all_are_in(card, first, second):
    seen = []
    for index in (0, 1):
        game, a, b, c = guarded(card, "trog", "")
        game.apply(a, a.plays(card)[0])
        move = b.legal[index]
        assert (move.card or move.choice or move.verb) == (first, second)[index]
        game.apply(b, move)
        seen.append((game.events, a.view, c.view, GAME.engine.view(game.state, None)))
    assert seen[0] == seen[1]


def test_u23_only_thief_and_victim_learn_what_was_taken():
    game, a, b, c = position("cracker", "again", "")
    a.play("cracker", b)
    assert b.legal == c.legal == []
    a.take("again")
    told = ["TIME AGAIN" in game.told(seat) for seat in (a, b, c, None)]
    assert told == [True, True, False, False]


def test_u23_scrambling_changes_the_secrets_and_nothing_that_a_seat_knows():
    game, a, b, c = dealt(3)
    a.hand[0] = "cracker"
    a.play("cracker", b)
    before, cards = deepcopy(game.state), census(game.state)
    scramble(game.state, a.number, random.Random(1))
    assert [a.hand, b.hand] == before.hands[:2]
    assert sorted(c.hand) != sorted(before.hands[2])
    assert a.deck != before.decks[0]
    assert game.state.site_deck != before.site_deck
    assert a.view == GAME.engine.view(before, a.number)
    assert by_kind(census(game.state)) == by_kind(cards)


def test_u24_a_player_with_nothing_playable_is_asked_for_a_move():
    game, a, b = position("", "", options="as-written")
    b.hand[:] = ["fart"] * 7
    a.end()
    assert (game.to_move, b.options) == (b, {"end"})
