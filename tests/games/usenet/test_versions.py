"""What earlier versions played and stored."""

import base64
import hashlib
import json
from pathlib import Path

import msgspec
import pytest

from games.api.chance import QuickChance
from games.api.loadout import Entrant, Setup
from games.api.options import resolve
from games.usenet import GAME
from games.usenet.rules.cards import ADDED
from tests.games.usenet.position import Game, guarded, position
from tests.games.usenet.secrets import census

ENGINE = GAME.engine
# States that the two releases stored, under mixed options: one for each stage of a card.
OLD = json.loads(Path(__file__).with_name("old_states.json").read_text())


@pytest.mark.parametrize(
    ("level", "pinned"), [("random", "56b3a23066507b25"), ("normal", "695c7588b1671a42")]
)
def test_seeded_as_written_games_are_those_of_b3749ed(level, pinned):
    digest = hashlib.sha256()
    for seed in range(21):
        table, players = QuickChance(seed), QuickChance(-seed - 100)
        setup = Setup([Entrant()] * (2 + seed % 7), resolve(GAME.options, "as-written"))
        state, _ = ENGINE.deal(setup, table)
        while waiting := ENGINE.waiting(state):
            moves = ENGINE.legal(state, seat := min(waiting))
            if level == "random":
                move = players.pick(moves)
            else:
                move = GAME.ai.heuristic(ENGINE.view(state, seat), moves, players)
            ENGINE.apply(state, seat, move, table)
            digest.update(repr((seat, move)).encode())
        digest.update(repr(ENGINE.placings(state)).encode())
    assert digest.hexdigest()[:16] == pinned


@pytest.mark.parametrize("name", OLD)
def test_an_old_state_keeps_its_hands_and_cred_and_plays_to_the_end(name):
    stored = msgspec.msgpack.decode(base64.b64decode(OLD[name]))
    game = Game(ENGINE.upgrade(stored, GAME.options_today(stored["board"]["rules"])))
    assert game.state.hands == stored["hands"]
    assert game.creds == [player["cred"] for player in stored["board"]["players"]]
    assert (bool(game.asked), game.over) == (bool(stored["board"]["settling"]), "over" in name)
    chance = QuickChance(0)
    while not game.over:
        seat = game.to_move or game.asked[0]
        imagined = census(GAME.ai.search.sample(seat.view, QuickChance(1)))
        # `hard` may imagine a card that was added since the deal, in the place of another.
        added = sum(imagined[card.id] for card in ADDED)
        assert imagined.total() == census(game.state).total()
        assert (census(game.state) - imagined).total() <= added
        game.apply(seat, chance.pick(seat.legal))
    assert 1 in game.places


def upgraded(game, preset):
    stored = msgspec.to_builtins(game.state)
    stored["board"]["settling"] = stored["board"].pop("pending")
    game = Game(ENGINE.upgrade(stored, resolve(GAME.options, preset)))
    return game, *game.seats


def test_cards_in_play_take_on_the_new_set_of_rules():
    game, a, _ = position("", "", options="as-written")
    a.has_on_table("bunny pgp")
    a.site("mit").archived = "archive"
    game, a, _ = upgraded(game, "standard")
    assert (a.player.counters, a.player.archived, a.pile) == ({"bunny": 2}, ["archive"], [])
    _, a, _ = upgraded(game, "as-written")
    assert (a.player.counters, a.table) == ({}, ["bunny", "pgp"])


def test_a_sealed_answer_that_can_no_longer_be_paid_for_is_kept_in_hand():
    game, a, b, _ = guarded("fame", "trog", "")
    b.has_on_table("bot")
    b.has_up("netcom")
    a.play("fame", a)
    b.play("trog", a)
    game, a, b, c = upgraded(game, "as-written")
    c.passes()
    assert (a.cred, b.hand) == (11, ["trog", "risks"])


def test_an_old_hand_keeps_its_archive_site_and_may_play_it():
    game, a, _ = position("archive", "")
    a.has_in_pile("again")
    game, a, b = upgraded(game, "standard")
    a.archive("again", "hamp")
    a.play("again", b)
    assert game.creds == [10, 8]
