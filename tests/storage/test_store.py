import sqlite3
import stat
from contextlib import closing

import msgspec
import pytest

from storage.errors import StorageError
from storage.store import Store
from tests.support.rigged import creds, rig


def test_the_files_are_readable_by_their_owner_alone(chat):
    chat.deal("red", "blue")
    modes = {path.name: stat.S_IMODE(path.stat().st_mode) for path in chat.path.parent.iterdir()}
    assert modes == dict.fromkeys(["flamewar.db", "flamewar.db-wal", "flamewar.db-shm"], 0o600)


def test_commits_are_durable(chat):
    sql = chat.host.store._db.conn
    assert sql.execute("pragma journal_mode").fetchone() == ("wal",)
    assert sql.execute("pragma synchronous").fetchone() == (2,)
    assert sql.execute("pragma fullfsync").fetchone() == (1,)


def test_a_move_is_on_disk_before_anyone_is_woken(chat):
    table = rig(chat, chat.deal("red", "blue"), "time oops")
    seen = []
    with closing(sqlite3.connect(chat.path)) as other:
        query = "select move from moves order by number desc"
        chat.wake = lambda _: seen.append(other.execute(query).fetchone()[0])
        chat.say("red", "p 1")
    assert seen == ['{"verb":"play","card":"time","target":1}']
    assert creds(table) == [10, 9]


def test_a_restart_resumes_lobbies_and_games_and_asks_again(chat):
    chat.say("al", "new usenet cred=3", "#lobby")
    before = rig(chat, chat.deal("red", "blue"), "time oops")
    chat.private.clear()
    chat.restart()
    assert chat.table().state == before.state
    assert "1) TIME" in chat.private["red"][0]
    assert "blue" not in chat.private
    assert "al, green" in chat.say("green", "join", "#lobby")


def test_a_result_that_nobody_heard_is_told_after_a_restart_and_only_then_forgotten(chat):
    chat.deal("red", "blue")
    chat.delivering = False
    chat.say("blue", "leave")
    chat.delivering = True
    for _ in range(2):
        chat.restart()
    assert sum(line.startswith("Game over") for line in chat.channel) == 1
    assert chat.host.tables == {}


@pytest.mark.logs_errors
def test_a_move_that_cannot_be_stored_is_not_made(chat):
    table = rig(chat, chat.deal("red", "blue"), "time oops")
    heard = len(chat.channel)
    with closing(sqlite3.connect(chat.path)) as other:
        other.execute("begin immediate")
        assert "nothing is lost" in chat.say("red", "p time")
    assert (creds(table), len(chat.channel)) == ([10, 10], heard)
    chat.say("red", "p time")
    assert creds(table) == [10, 9]


def test_an_export_keeps_secrets_until_the_end(chat):
    rig(chat, chat.deal("red", "blue", "green"), "fake oops", "fart", guarded=[1, 2])
    chat.say("red", "p fake")
    chat.say("blue", "p fart")
    (running,) = chat.exports()
    assert b"fart" not in msgspec.json.encode(running)
    assert (running.status, len(running.moves), running.seed) == ("playing", 3, None)
    chat.say("op", "stop", moderator=True)
    (ended,) = chat.exports()
    assert b'"card":"fart"' in msgspec.json.encode(ended)
    assert len(ended.seed) == 64


@pytest.mark.parametrize(
    ("sql", "cause"),
    [
        ("pragma user_version = 99", "newer flamewar"),
        ("pragma application_id = 7", "other program"),
    ],
)
def test_a_database_that_is_not_ours_is_refused_untouched(tmp_path, sql, cause):
    path = tmp_path / "db"
    Store(path).close()
    with closing(sqlite3.connect(path)) as other:
        other.execute(sql)
    before = path.read_bytes()
    with pytest.raises(StorageError, match=cause):
        Store(path)
    assert path.read_bytes() == before


@pytest.mark.logs_errors
def test_a_query_that_fails_is_a_bug_and_pauses_no_table(chat, caplog):
    chat.deal("red", "blue")
    chat.deal("al", "green", where="#other")
    with closing(sqlite3.connect(chat.path)) as other:
        other.execute("drop table duels")
    chat.play_round(chat.table())
    assert "Something broke" in chat.say("blue", "leave")
    assert "This is a bug" in caplog.text
    assert "disk" not in caplog.text and "paused" not in caplog.text
    moves = chat.table("#other").record.move_count
    chat.wait(91)
    assert chat.table("#other").record.move_count > moves
