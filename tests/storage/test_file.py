"""The database as a file: shared, damaged, emptied, deleted, read-only, and outgrown."""

import asyncio
import dataclasses
import json
import os
import re
import shutil
import signal
import sqlite3
import subprocess
from contextlib import closing

import pytest

from games.api.options import Option
from games.registry import GAMES
from storage.file import back_up
from tests.adapters.cli.test_admin import configure
from tests.support.chat import Chat
from tests.support.paths import FIXTURES
from tests.support.process import FLAMEWAR, flamewar, running
from tests.support.rigged import rig

DAMAGE = {
    "record": "record = substr(record, 9)",
    "bytes": "record = cast(x'7bff7d' as text)",
    "state": "state = substr(state, 1, 40)",
    "no state": "state = x''",
    "game": "record = replace(record, 'usenet', 'uXenet')",
    "alias": "record = replace(record, '\"alias\":', '\"alias\":99')",
}


def damage(path, change, table=1):
    with closing(sqlite3.connect(path)) as db, db:
        db.execute(f"update tables set {change} where id = ?", [table])


def test_a_game_in_the_terminal_locks_nobody_out(chat, tmp_path):
    script = f"for n in 1 2 3 4 5 6; do yes 1 | '{FLAMEWAR}' play wiki --players 2; done"
    commands = 0
    with (
        (tmp_path / "out").open("w") as out,
        subprocess.Popen(script, shell=True, cwd=tmp_path, stdout=out, stderr=out) as terminal,
    ):
        while terminal.poll() is None:
            for line in ("new", "addbot", "stop"):
                assert not chat.send("red", line).refused
                commands += 1
    assert commands > 100
    assert (tmp_path / "out").read_text().count("Game over") == 6
    assert "cannot save" not in (tmp_path / "out").read_text()


@pytest.mark.logs_errors
@pytest.mark.parametrize("part", DAMAGE)
def test_a_damaged_table_is_set_aside_and_the_rest_are_served(tmp_path, caplog, part):
    with closing(Chat(path := tmp_path / "flamewar.db")) as chat:
        chat.deal("red", "blue")
        chat.deal("red", "blue", where="#other")
    damage(path, DAMAGE[part])
    export = flamewar("export", cwd=tmp_path)
    assert [json.loads(line)["id"] for line in export.stdout.splitlines()] == [2]
    assert (export.returncode, export.stderr.count("\n")) == (1, 1)
    assert "table 1 is damaged" in export.stderr
    doctor = flamewar("doctor", cwd=tmp_path)
    assert (doctor.returncode, "table 1 is damaged" in doctor.stderr) == (1, True)
    with closing(Chat(path)) as chat:
        assert "table 1 is damaged" in caplog.text
        chat.play_out(chat.table("#other"), "#other")
        assert "opens" in chat.say("red", "new")


@pytest.mark.logs_errors
def test_a_damaged_table_of_an_older_version_does_not_stop_the_upgrade(tmp_path):
    path = shutil.copy(FIXTURES / "version-1.sqlite", tmp_path / "flamewar.db")
    damage(path, DAMAGE["record"], table=6)
    with closing(Chat(path)) as chat:
        assert (chat.table("#usenet"), chat.table("#wiki").playing) == (None, True)


def test_a_malformed_database_is_not_backed_up(tmp_path):
    path = shutil.copy(FIXTURES / "version-1.sqlite", tmp_path / "flamewar.db")
    with path.open("r+b") as file:
        file.seek(-4096 * 3, os.SEEK_END)
        file.write(b"\xff" * 4096)
    done = flamewar("backup", "copy.db", cwd=tmp_path)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert re.search("damaged|malformed", done.stderr)
    assert [path.name for path in tmp_path.iterdir()] == ["flamewar.db"]


@pytest.mark.parametrize(
    "command", ["play", "export", "backup copy.db", "doctor", "run --irc irc://127.0.0.1:1"]
)
def test_an_emptied_file_does_not_pass_as_new(tmp_path, command):
    (tmp_path / "flamewar.db").touch(0o600)
    done = flamewar(*command.split(), cwd=tmp_path)
    assert (done.returncode, "flamewar.db is empty" in done.stderr) == (1, True)
    assert (tmp_path / "flamewar.db").stat().st_size == 0


@pytest.mark.logs_errors
@pytest.mark.parametrize("deleted", ["flamewar.db", "flamewar.db-wal", "flamewar.db*"])
def test_a_deleted_file_stops_the_games_and_is_rescued(tmp_path, caplog, deleted):
    with closing(Chat(tmp_path / "flamewar.db")) as chat:
        chat.duel("red", "blue")
        chat.deal("red", "blue")
        for path in tmp_path.glob(deleted):
            path.unlink()
        heard = len(chat.channel)
        assert "cannot save" in chat.say("blue", "leave")
        chat.wait(600)
        assert len(chat.channel) == heard
    (rescued,) = tmp_path.glob("rescued-*")
    assert rescued.name in caplog.text
    with closing(Chat(rescued)) as chat:
        assert (chat.table().playing, chat.standings()["red"]) == (True, 1053)


def test_a_new_file_is_not_made_under_a_lost_ones_log(tmp_path):
    (tmp_path / "flamewar.db-wal").write_bytes(b"old")
    assert "flamewar.db-wal is left" in flamewar("play", cwd=tmp_path).stderr


@pytest.mark.parametrize("folder_mode", [0o500, 0o700])
@pytest.mark.parametrize("made_by", ["version 1", "this one"])
def test_a_read_only_backup_is_read_and_restored_untouched(chat, tmp_path, folder_mode, made_by):
    (shelf := tmp_path / "shelf").mkdir()
    chat.duel("red", "blue")
    backup = shelf / "monday.db"
    if made_by == "version 1":
        shutil.copy(FIXTURES / "version-1.sqlite", backup)
    else:
        back_up(chat.path, backup)
    before = backup.read_bytes()
    backup.chmod(0o400)
    shelf.chmod(folder_mode)
    # Root is bound by permissions only once it has given up overriding them.
    bound = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
    assert subprocess.run([*bound, "test", "-w", backup]).returncode == 1
    for command, expected in (
        ("export", "red"),
        ("leaderboard", "red"),
        ("backup new.db", "Copied"),
    ):
        argv = [*bound, FLAMEWAR, *command.split(), "--db", backup]
        done = subprocess.run(argv, cwd=tmp_path, capture_output=True, text=True)
        assert (done.stderr, expected in done.stdout) == ("", True)
    assert (list(shelf.iterdir()), backup.read_bytes()) == ([backup], before)
    with closing(Chat(tmp_path / "new.db")) as restored:
        assert "opens" in restored.say("red", "new")


def test_an_export_that_nobody_reads_holds_no_old_rows_open(chat, tmp_path):
    for _ in range(8):
        chat.play_out(chat.deal("zebedee", "blue"))
    with subprocess.Popen([FLAMEWAR, "export"], cwd=tmp_path, stdout=subprocess.PIPE) as export:
        export.stdout.read(1)
        chat.say("zebedee", "forget me", None)
        for _ in range(2000):  # until it is stuck on the full pipe
            chat.wait(1)
            if b"zebedee" not in chat.on_disk():
                break
        assert (export.poll(), b"zebedee" in chat.on_disk()) == (None, False)
        export.kill()


def test_a_table_outlives_a_new_option(chat, monkeypatch):
    rig(chat, chat.deal("red", "blue", game="usenet cred=7"), "time")
    chat.say("green", "new usenet", "#lobby")
    options = [*GAMES["usenet"].options, Option("novelty", True, False, "It is new.")]
    engine = dataclasses.replace(GAMES["usenet"].engine, version=99, upgrade=None)
    game = dataclasses.replace(GAMES["usenet"], options=options, engine=engine)
    monkeypatch.setitem(GAMES, "usenet", game)
    chat.restart()
    assert "Options: cred=7." in chat.say("red", "table")
    assert "not yet dealt" in chat.say("red", "table", "#lobby")
    chat.say("green", "start", "#lobby")
    chat.play_out(chat.table("#lobby"), "#lobby")
    chat.say("blue", "leave")
    assert "wants a rematch" in chat.say("red", "rematch")


async def test_a_frozen_bot_times_nobody_out(irc, ngircd, tmp_path):
    configure(tmp_path, ngircd, "[tables]\nturn_seconds = 4.5\n")
    red, blue = [await irc.user(nick, port=ngircd) for nick in ("red", "blue")]
    async with running(cwd=tmp_path) as process:
        await red.finds_bot()
        await red.ask("!new wiki", "opens")
        await blue.ask("!join", "sits down")
        await red.ask("!start", "Dealt")
        player = red if "red to play" in await red.hears(" to play") else blue
        await player.hears(r"1\) ", private=True)
        process.send_signal(signal.SIGSTOP)
        await asyncio.sleep(6)
        process.send_signal(signal.SIGCONT)
        await player.sync()
        await player.ask("!pass", " to play")
    assert json.loads(flamewar("export", cwd=tmp_path).stdout)["moves"][0]["by"] == "person"
    assert "ERROR" not in (tmp_path / "bot.log").read_text()
