import json
import re
import subprocess
import sys
import tomllib
from importlib import metadata

import pytest

from games.registry import GAMES
from tests.support.paths import ROOT
from tests.support.process import FLAMEWAR, flamewar
from tests.support.servers import free_port


def exported(cwd):
    return [json.loads(line) for line in flamewar("export", cwd=cwd).stdout.splitlines()]


@pytest.mark.parametrize("game", GAMES)
def test_always_answering_1_plays_to_the_end(tmp_path, game):
    done = subprocess.run(
        f"yes 1 | '{FLAMEWAR}' play {game}",
        shell=True,
        cwd=tmp_path,
        capture_output=True,
        timeout=60,
    )
    assert (done.returncode, done.stderr) == (0, b"")
    assert b"Game over" in done.stdout
    assert b"\x1b" not in done.stdout
    (table,) = exported(tmp_path)
    assert (table["game"], table["status"], len(table["players"])) == (game, "finished", 3)
    assert table["winners"] and table["moves"] and table["seed"]


def test_a_game_left_in_the_terminal_is_resumed(tmp_path):
    first = flamewar("play", "--players", 2, cwd=tmp_path, input=b"RULES\r\n\xff\n!table\r\nquit\n")
    assert (first.returncode, first.stderr) == (0, "")
    assert "Matthew E. Grossman" in first.stdout
    second = flamewar("play", cwd=tmp_path)
    assert "Back to your game" in second.stdout
    first_options = [line for line in first.stdout.splitlines() if line.startswith("  1) ")]
    assert first_options[-1] in second.stdout
    (table,) = exported(tmp_path)
    assert (table["status"], len(table["players"]), "seed" in table) == ("playing", 2, False)


def test_simulate_repeats_with_its_seed_and_rotates_the_seats(tmp_path):
    command = ["simulate", "usenet", "--seats", "Normal, random", "--games", 40, "--json"]
    first, again, other = (
        json.loads(flamewar(*command, "--seed", seed, "--option", "cred=5", cwd=tmp_path).stdout)
        for seed in (7, 7, 8)
    )
    assert first | {"cpu_seconds": 0} == again | {"cpu_seconds": 0}
    assert first["moves"] != other["moves"]
    assert first["games"] == first["finished"] == sum(first["wins"]) == 40
    assert first["wins"][0] > 30
    assert "normal" in flamewar(*command[:-1], cwd=tmp_path).stdout


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("dance", "No such command"),
        ("play poker", 'no game "poker"'),
        ("play usenet --players 9", "players can be 2 to 8"),
        ("play --players two", "not a valid integer"),
        ("play --db nowhere/x.db", "nowhere/x.db: No such file"),
        ("play --db .", "Is a directory"),
        ("play --db notes.txt", "not a database"),
        ("export", "flamewar.db: No such file"),
        ("leaderboard --db notes.txt", "not a database"),
        ("simulate usenet --seats normal", "takes 2 to 8 players"),
        ("simulate usenet --seats normal,genius", 'no level "genius"'),
        ("simulate usenet --seats normal,normal --option cred=0", "cred can be"),
        ("simulate usenet --seats normal,normal --games 0", "--games"),
        ("run", "no network to join"),
        ("run --config missing.toml", "cannot read missing.toml"),
        ("run --config notes.txt", "notes.txt: "),
        ("run --irc irc.example.net", "must look like ircs://"),
        ("run --nick dealer", "go with --irc"),
        ("run --irc irc://127.0.0.1:1 --account dealer", "password in IRC_PASSWORD"),
        ("run --irc irc://127.0.0.1:1 --db nowhere/x.db", "No such file"),
    ],
)
def test_a_mistake_gets_one_line_and_a_failing_exit(tmp_path, command, cause):
    (tmp_path / "notes.txt").write_text("neither a database nor a config\n" * 20)
    done = flamewar(*command.split(), cwd=tmp_path)
    assert done.returncode > 0
    assert cause in done.stderr
    assert (done.stdout, done.stderr.count("\n")) == ("", 1)
    assert [path.name for path in tmp_path.iterdir()] == ["notes.txt"]


def test_an_unreachable_discord_gets_one_line(tmp_path):
    (tmp_path / "config.toml").write_text(f'[discord]\napi_url = "http://127.0.0.1:{free_port()}"')
    done = flamewar("run", cwd=tmp_path, env={"DISCORD_TOKEN": "a.b.c"})
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "cannot reach Discord" in done.stderr


def test_asking_for_another_kind_of_game_keeps_the_saved_one(tmp_path):
    flamewar("play", cwd=tmp_path)
    for expected in ("kept for later", "Back to your game"):
        assert expected in flamewar("play", "--players", 5, "--level", "hard", cwd=tmp_path).stdout
    small, large = exported(tmp_path)
    assert (small["status"], large["computers"].count("hard")) == ("playing", 4)
    assert "Back to your game" in flamewar("play", "--players", 3, cwd=tmp_path).stdout
    assert len(exported(tmp_path)) == 2


@pytest.mark.parametrize(
    ("command", "text", "cause"),
    [
        ("run --config", "a = " + "[" * 20_000, "nested too deeply"),
        ("run --config", "a." * 40_000 + "a = 1", "nested too deeply"),
        ("run --config", None, "may have 100,000 characters"),
        ("replay", '{"x":' + "[" * 200_000, "nested too deeply"),
        ("replay", None, "the limit for a game"),
    ],
    ids=["nested config", "dotted config", "endless config", "nested export", "endless export"],
)
def test_a_file_past_a_limit_gets_one_line(tmp_path, command, text, cause):
    (tmp_path / "file").write_text(text or "")
    done = flamewar(*command.split(), "file" if text else "/dev/zero", cwd=tmp_path)
    assert (done.returncode, done.stderr.count("\n"), cause in done.stderr) == (1, 1, True)


def test_every_library_that_is_imported_is_declared():
    root = ROOT
    packages = ["adapters", "bot", "games", "storage"]
    wanted = tomllib.loads((root / "pyproject.toml").read_text())["project"]["dependencies"]
    declared = {re.match(r"[\w.-]+", requirement)[0].lower() for requirement in wanted}
    imported = {
        name
        for package in packages
        for path in (root / package).rglob("*.py")
        for name in re.findall(r"^ *(?:from (?=\S+ import )|import )(\w+)", path.read_text(), re.M)
    }
    owners = metadata.packages_distributions()
    for name in imported - set(packages) - sys.stdlib_module_names:
        assert declared & {owner.lower().replace("_", "-") for owner in owners[name]}, name
