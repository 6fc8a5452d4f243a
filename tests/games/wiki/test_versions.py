"""Tables that earlier releases stored go on, and `as-written` still plays as it did in them."""

import base64
import hashlib
import json
from pathlib import Path

import msgspec
import pytest

from bot.computers.levels import choose
from games.api.chance import QuickChance
from games.api.options import resolve
from games.wiki import GAME
from tests.games.wiki.position import dealt, decisions

# States that 186a64b and b3749ed made under random options, in MessagePack, as they stored them.
_SAMPLE = Path(__file__).with_name("old_tables.jsonl")
OLD_TABLES = [json.loads(line) for line in _SAMPLE.read_text().splitlines()]


def plain_state(table):
    return msgspec.msgpack.decode(base64.b64decode(table["state"]))


def upgraded(table):
    return GAME.engine.upgrade(plain_state(table), GAME.options_today(table["options"]))


@pytest.mark.parametrize("table", OLD_TABLES, ids=lambda table: table["name"])
def test_an_old_table_keeps_its_hands_and_scores_and_goes_on_to_the_end(table):
    old, state = plain_state(table), upgraded(table)
    board = state.board
    assert [(each.hand, each.deck) for each in state.holdings] == [
        (each["hand"], each["deck"]) for each in old["holdings"]
    ]
    assert [each.score for each in board.players] == [
        each.get("score", 0) for each in old["board"]["players"]
    ]
    assert (state.answers, board.over) == (old["answers"], old["board"]["over"])
    for view, moves in decisions(state, QuickChance(0)):
        assert board.moves_left in (None, 0, 1, 2)
        assert set(GAME.ai.search.shortlist(view, moves)) <= set(moves)
        for seat, player in enumerate(board.players):
            assert player.score == sum(board.worth(p) for p in board.owned(seat) if not p.mark)
    assert 1 in GAME.engine.placings(state)


@pytest.mark.parametrize(
    ("name", "preset", "moves_left"),
    [
        ("186a64b, late in a long turn", "standard", 2),
        ("186a64b, as written", "as-written", None),
        ("b3749ed, after one move", "standard", 1),
        ("b3749ed, only free moves left", "standard", 0),
        ("b3749ed, as written", "as-written", None),
    ],
)
def test_an_old_table_takes_the_nearer_rules_and_its_turn_goes_on(name, preset, moves_left):
    (table,) = [table for table in OLD_TABLES if table["name"] == name]
    assert GAME.options_today(table["options"]) == resolve(GAME.options, preset)
    assert upgraded(table).board.moves_left == moves_left


def as_written_digest(level):
    digest = hashlib.sha256()
    for seed in range(15):
        state, chance = dealt(2 + seed % 5, "as-written", seed), QuickChance(seed)
        while waiting := GAME.engine.waiting(state):
            seat = next(iter(waiting))
            move = choose(GAME, state, seat, level, chance)
            GAME.engine.apply(state, seat, move, chance)
            digest.update(msgspec.json.encode([seat, move]))
        digest.update(msgspec.json.encode([GAME.engine.placings(state), GAME.ai.scores(state)]))
    return digest.hexdigest()[:16]


@pytest.mark.parametrize(
    ("level", "digest"), [("random", "4514dcebd47fcd4f"), ("normal", "028dd188fdcf7c23")]
)
def test_as_written_games_have_the_moves_and_results_that_b3749ed_gave(level, digest):
    assert as_written_digest(level) == digest
