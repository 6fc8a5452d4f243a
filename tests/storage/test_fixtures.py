"""What any released version stored opens, whole, in this one."""

import json
import shutil
from contextlib import closing
from dataclasses import replace

import msgspec
import pytest

from bot.history import export
from bot.history.replay import replay
from games.registry import GAMES
from storage.schema import VERSION
from tests.support.chat import Chat
from tests.support.paths import FIXTURES
from tests.support.process import flamewar

pytestmark = pytest.mark.parametrize("version", range(1, VERSION + 1))


@pytest.fixture
def old(tmp_path, version):
    path = shutil.copy(FIXTURES / f"version-{version}.sqlite", tmp_path / "flamewar.db")
    with closing(Chat(path)) as chat:
        yield chat


@pytest.mark.parametrize("game", ["usenet", "bizarre", "wiki"])
def test_a_running_table_plays_on_to_a_rated_result(old, game):
    table = old.table(f"#{game}")
    assert table.playing and table.record.move_count >= 12
    old.play_out(table, f"#{game}")
    assert "(won 1 of 1)" in old.say("red", "top", f"#{game}")
    old.check_replays()


def test_standings_and_settings_are_all_there(old):
    assert old.say("red", "top overall").count(" of 3)") == 3
    assert "Season 1: blue overall" in old.say("red", "season")
    assert "mine" in old.say("red", "deck")
    assert "teapot" in old.say("red", "piece")
    assert "You are also rouge" in old.say("red", "iam", None)
    assert "You read the FAQ." in old.mod("housecard")
    assert "usual game is wiki" in old.mod("house")
    assert old.mod("ban") == "Banned: pest."
    assert "blue" in old.say("red", "table")
    assert "no longer linked" in old.mod("unlink")


def test_the_export_still_holds_the_same_games_and_replays(old, tmp_path, version):
    kept = FIXTURES / f"version-{version}.jsonl"
    now = flamewar("export", cwd=tmp_path).stdout.splitlines()
    for before, after in zip(kept.read_text(encoding="utf-8").splitlines(), now, strict=True):
        before, after = json.loads(before), json.loads(after)
        for key in ("id", "game", "status", "players", "winners", "places"):
            assert before[key] == after[key]
        made = len(before["moves"])  # today's rules may end a running table's empty turn at once
        assert after["moves"][:made] == before["moves"]
        assert all((m["by"], after["status"]) == ("auto", "playing") for m in after["moves"][made:])
        assert before.get("events") == after.get("events")
    assert flamewar("replay", kept, cwd=tmp_path).returncode == 0


def test_an_ended_game_needs_none_of_todays_rules(old, version, monkeypatch):
    """Here no game can read any state, move or option that was stored."""
    for name, game in GAMES.items():
        engine = replace(game.engine, version=99, state_type=int, leave=b"", upgrade=None)
        monkeypatch.setitem(GAMES, name, replace(game, engine=engine, options=(), players=range(0)))
    lines = (FIXTURES / f"version-{version}.jsonl").read_bytes().splitlines()
    kept = [msgspec.json.decode(line, type=export.Export) for line in lines]
    now = {game.id: game for game in export.tables(old.host.store, lambda damage: None)}
    ended = [game for game in kept if game.places]
    assert len(ended) == 5
    for before in ended:
        after = now[before.id]
        assert (after.winners, after.options) == (before.winners, before.options)
        assert after.turns == (before.turns or after.turns) and (after.turns or not after.moves)
        *told, verdict = replay(after)
        assert (len(told), [*told, verdict]) == (len(before.events), list(replay(before)))
        assert verdict.startswith("Could not check")
