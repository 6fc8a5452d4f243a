"""Games that earlier releases stored or played."""

import hashlib
import json
from pathlib import Path

import pytest

from games.api.chance import QuickChance
from games.api.loadout import Entrant, Setup
from games.api.options import resolve
from games.bizarre.original.rules.moves import PRICE
from tests.games.bizarre.original.position import GAME

ENGINE = GAME.engine
# Made by the released code, under random options.
STORED = list(
    map(json.loads, Path(__file__).with_name("old_states.jsonl").read_text().splitlines())
)


def upgraded(old):
    return ENGINE.upgrade(
        old["state"], GAME.options_today(old["options"] | {"preset": "as-written"})
    )


def play_out(state, chance):
    """Makes random moves to the end, and returns them."""
    made = []
    while waiting := ENGINE.waiting(state):
        (seat,) = waiting
        move = chance.pick(ENGINE.legal(state, seat))
        ENGINE.apply(state, seat, move, chance)
        made.append((seat, move.verb, move.target, move.squares))
    return made


@pytest.mark.parametrize(
    "old",
    STORED,
    ids=lambda old: f"{old['release']}-{old['rules']}-{old['state']['board']['stage']}",
)
def test_a_stored_game_keeps_its_place_and_goes_on_as_written(old):
    state, before = upgraded(old), old["state"]["board"]
    board = state.board
    assert (board.rules.dice, state.decks) == (old["options"]["dice"], old["state"]["decks"])
    assert (board.active, board.stage) == (before["active"], before["stage"])
    assert [(player.square, player.clue) for player in board.players] == [
        (player.get("square", 0), player.get("clue", 0)) for player in before["players"]
    ]
    clue = board.players[board.active].clue
    assert all(move.squares * PRICE <= clue for move in board.choices)
    assert play_out(state, QuickChance(0))
    assert 1 in ENGINE.placings(state)


def test_seeded_games_as_written_go_as_they_did_in_release_b3749ed():
    games = []
    for seed in range(32):
        chance = QuickChance(seed)
        setup = Setup([Entrant()] * (3 + seed % 8), resolve(GAME.options, "as-written"))
        state, _ = ENGINE.deal(setup, chance)
        games.append((play_out(state, chance), ENGINE.placings(state)))
    assert hashlib.sha256(json.dumps(games).encode()).hexdigest()[:16] == "7ca4c395e7d9a88e"
