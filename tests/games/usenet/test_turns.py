"""The deal, the steps of a turn, and paying."""

from collections import Counter

import pytest

from games.usenet.rules.cards import ORIGINAL
from tests.games.usenet.position import dealt, guarded, position


@pytest.mark.parametrize("players", [2, 8])
def test_everyone_is_dealt_seven_of_their_own_cards(players):
    game, *seats = dealt(players, "as-written")
    assert (game.round, game.to_move) == (1, seats[0])
    for seat in seats:
        assert len(seat.hand) == 7
        assert Counter(seat.hand + seat.deck) == {card.id: card.copies for card in ORIGINAL}
    assert seats[0].deck != seats[1].deck


def test_the_discard_is_free_unreplaced_and_once_a_turn():
    game, a, _ = position("fart oops", "")
    a.discard("fart")
    assert (a.hand, a.pile, a.up) == (["oops", "risks"], ["fart"], a.sites)
    assert "discard" not in a.options
    game.go_to(a, round=4)
    assert "discard" in a.options


def test_a_turn_ends_by_itself_with_the_last_card():
    game, a, b = position("", "")
    a.discard("risks")
    assert game.to_move == b


def test_a_turn_ends_by_itself_when_the_bot_prices_out_the_last_site():
    game, a, b = position("bot", "", options="as-written")
    a.has_up("netcom hamp")
    a.play("bot", pay="netcom")
    assert (a.up, game.to_move) == (["hamp"], b)


def test_equal_cards_are_listed_once_and_ending_comes_last():
    _, a, _ = position("fame fame", "")
    assert [(move.verb, move.card) for move in a.legal] == [
        ("play", "fame"),
        ("play", "risks"),
        ("discard", "fame"),
        ("discard", "risks"),
        ("end", ""),
    ]


def test_the_default_site_is_not_aol_then_no_archive_then_weakest_then_oldest():
    _, a, b = position("oops oops oops oops oops", "")
    a.has_sites("aol hamp mit netcom netcom")
    a.site("aol").rating = 1
    a.site("hamp").archived = "epic"
    for payer in ("netcom", "netcom2", "mit", "hamp", "aol"):
        before = set(a.up)
        a.play("oops", b)
        assert before - set(a.up) == {payer}


def test_a_player_may_name_the_site_that_pays_for_a_move_or_an_answer():
    _, a, b = guarded("oops", "fart")
    a.play("oops", b, pay="mit")
    b.play("fart", pay="mit")
    assert a.up == b.up == ["netcom", "hamp"]
