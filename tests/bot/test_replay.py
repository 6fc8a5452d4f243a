import json
import re

import msgspec
import pytest

from bot.history import export
from bot.history.replay import Mismatch, replay
from games.registry import GAMES
from tests.support.chat import plain
from tests.support.process import flamewar


@pytest.fixture(params=GAMES)
def exported(chat, request):
    chat.say("red", f"new {request.param}")
    for who, line in (("blue", "join"), ("red", "addbot"), ("red", "start")):
        chat.say(who, line)
    chat.wait(35 if chat.table().round_decision else 95)  # so that somebody runs out of time
    chat.play_out(chat.table())
    (game,) = chat.exports()
    return json.loads(msgspec.json.encode(game))


def verdict(game):
    try:
        return list(replay(msgspec.convert(game, export.Export)))[-1]
    except Mismatch as mismatch:
        return str(mismatch)


def summed(game):
    return game | {"checksum": msgspec.convert(game, export.Export).summed()}


def test_the_transcript_holds_all_that_was_told_and_every_hand(chat, exported):
    lines = [plain(line) for line in replay(msgspec.convert(exported, export.Export))]
    game = GAMES[exported["game"]]
    public = [line for line in chat.channel if line in lines]
    assert len(public) > len(chat.channel) * 0.8
    for name in exported["players"]:
        assert any(line.startswith(f"  ({name} holds") for line in lines) != game.ui.open_table


def test_any_altered_move_fails(exported):
    for number in range(0, len(exported["moves"]), 7):
        moves = list(exported["moves"])
        for other in ({"seat": 9}, {"move": {"verb": 3}}, {"by": "dog"}, exported["moves"][-1]):
            if (altered := moves[number] | other) != moves[number]:
                edited = [*moves[:number], altered, *moves[number + 1 :]]
                assert not verdict(exported | {"moves": edited}).startswith("Checked")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda game: {"seed": "00" * 32}, "not legal|do not end|not that of"),
        (lambda game: {"seed": "zz"}, "damaged"),
        (lambda game: {"seed": "00" * 100}, "damaged"),
        (lambda game: {"seed": None}, "damaged"),
        (lambda game: {"players": [], "entries": []}, "damaged"),
        (lambda game: {"winners": ["mallory"]}, "not that of its moves"),
        (lambda game: {"places": game["places"][1:] + game["places"][:1]}, "not that of its moves"),
        (lambda game: {"moves": game["moves"][:-1]}, "do not end the game"),
        (lambda game: {"players": game["players"] * 99, "entries": game["entries"] * 99}, "297"),
        (lambda game: {"house": [["clue move 1", "x"]] * 101}, "more than 100"),
        (lambda game: {"events": game["events"][1:]}, "has been edited"),
        (lambda game: {"format": 99}, "newer flamewar"),
        (lambda game: {"rules_version": 0}, "has been edited"),
        (lambda game: summed(game | {"rules_version": 0}), "Could not check it"),
    ],
)
def test_the_cause_is_named(exported, change, cause):
    assert re.search(cause, verdict(exported | change(exported)))


@pytest.mark.parametrize("exported", [name for name in GAMES if GAMES[name].options], indirect=True)
def test_damaged_options_are_named(exported):
    assert "damaged" in verdict(exported | {"options": {}})
    huge = dict.fromkeys(exported["options"], 10**9)
    assert re.search("option .* is damaged", verdict(exported | {"options": huge}))


def test_the_command_reads_a_file_as_people_save_it_and_exits_1_on_a_change(tmp_path, exported):
    def run(game, encoding="utf-8"):
        (tmp_path / "game.json").write_bytes(f"\r\n{json.dumps(game)}\r\n".encode(encoding))
        return flamewar("replay", "game.json", cwd=tmp_path)

    good = run(exported, "utf-8-sig")
    assert (good.returncode, good.stderr) == (0, "")
    assert good.stdout.splitlines()[-1].startswith("Checked: all")
    bad = run(exported | {"winners": []})
    assert (bad.returncode, bad.stderr.count("\n")) == (1, 1)


@pytest.mark.parametrize("ending", ["leave", "stop"])
def test_swapping_the_winner_and_the_loser_fails(chat, ending):
    chat.play_round(chat.deal("red", "blue"))
    for _ in range(2):
        chat.mod(ending, who="blue")
    game = json.loads(msgspec.json.encode(*chat.exports()))
    assert (game["winners"], verdict(game)[:7]) == (["red"], "Checked")
    for key in ("players", "places"):
        assert not verdict(game | {key: game[key][::-1], "winners": ["blue"]}).startswith("Checked")


@pytest.mark.parametrize("version", [None, 0])
def test_no_escape_code_reaches_the_terminal(tmp_path, exported, version):
    nasty = "\x1b]0;x\x07\x9b2J\r"
    for event in exported["events"]:
        event[3] += nasty
    exported["players"][0] += nasty
    exported["rules_version"] = exported["rules_version"] if version is None else version
    exported["winners"] = export.winners(exported["players"], exported["places"])
    (tmp_path / "game.json").write_text(json.dumps(summed(exported)))
    done = flamewar("replay", "game.json", cwd=tmp_path)
    assert (done.returncode, "]0;x" in done.stdout) == (0, True)
    assert not re.search("[\x1b\x07\x9b\r]", done.stdout)
