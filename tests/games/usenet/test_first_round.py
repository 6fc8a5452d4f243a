"""The opening line, and the floor of 1 cred in round 1."""

import pytest

from games.api.chance import QuickChance
from games.api.loadout import Entrant, Setup
from games.api.options import resolve
from games.api.text import who
from games.usenet import GAME
from tests.games.usenet.position import dealt, guarded, position

SPARED = "is spared: nobody falls below 1 in round 1."


def first_round(*hands, cred, make=position, **how):
    game, *seats = make(*hands, **how)
    game.board.round, seats[1].cred = 1, cred
    return game, *seats


def test_the_deal_opens_with_the_premise():
    setup = Setup([Entrant()] * 2, resolve(GAME.options, ""))
    _, events = GAME.engine.deal(setup, QuickChance(0))
    opening = GAME.ui.narrate(events)[0].text
    assert "Medusa" in opening and "tentacle" in opening


@pytest.mark.parametrize(("cred", "harm", "spared"), [(3, 2, False), (2, 1, True), (1, 0, True)])
def test_a_blow_stops_at_1_and_counts_only_what_it_took(cred, harm, spared):
    game, a, b = first_round("again", "", cred=cred)
    a.play("again", b)
    assert (b.cred, a.player.harm, game.over) == (1, harm, False)
    assert (SPARED in game.told(None), "1→1" in game.told(None)) == (spared, False)


@pytest.mark.parametrize(("options", "round"), [("", 2), ("as-written", 1)])
def test_there_is_no_floor_in_round_2_or_as_written(options, round):
    game, a, b = first_round("again", "", cred=2, options=options)
    game.board.round = round
    a.play("again", b)
    assert game.places == [1, 2]


def test_a_returned_loss_stops_at_1():
    game, a, b = first_round("again", "fart", cred=10, make=guarded, windows="auto")
    a.cred = 2
    a.play("again", b)
    assert (game.creds, b.player.harm) == ([1, 10], 1)
    assert f"{who(0)} {SPARED}" in game.told(None)


def test_even_september_stops_at_1():
    game, *_ = dealt(2, "cred=1 september=1")
    assert (game.creds, game.over) == ([1, 1], False)


def test_options_hints_and_questions_promise_no_knockout():
    _, a, b, _ = first_round("again", "debug", "", cred=2, make=guarded)
    blow, reason = a.plays("again")[0], GAME.ui.teaching.reason
    assert a.steps(blow)[1].effect == "2 cred: stops at 1 in round 1"
    assert "down to 1," in reason(a.view, blow)
    b.cred = 1
    assert "nobody falls below 1" in reason(a.view, blow)
    b.cred = 2
    a.play("again", b)
    assert GAME.ui.question(b.view).text.endswith("You stop at 1 in round 1.")
    assert reason(b.view, b.plays("debug")[0]) == "It saves you 1 cred."


def test_a_computer_wastes_no_card_on_a_player_who_is_spared():
    _, a, _ = first_round("again", "", cred=1)
    a.hand.remove("risks")
    assert GAME.ai.heuristic(a.view, a.legal, QuickChance(0)).verb == "end"


@pytest.mark.parametrize(("preset", "told"), [("standard", True), ("as-written", False)])
def test_the_rules_tell_of_the_floor_and_the_lot(preset, told):
    rules = str(GAME.ui.rules(resolve(GAME.options, preset)))
    assert ("below 1 in round 1" in rules, "secret lot" in rules) == (told, told)
