"""Guests of version 1, who were known by nick alone and copied into every table's record.

The fixture was made by that version. Zebedee played as zebulon, too, and was unseated in #quiet.
"""

import re
import resource
import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from sqlite_utils import Migrations

from bot.addresses import Person
from bot.history import export
from storage.errors import StorageError
from storage.file import lock_for
from storage.schema import VERSION, migrations
from storage.store import Store
from tests.support.chat import Chat
from tests.support.paths import FIXTURES
from tests.support.process import FLAMEWAR

ZEBEDEE = "zebedee!zeb@hideout"


@pytest.fixture
def path(tmp_path):
    return shutil.copy(FIXTURES / "version-1-guests.sqlite", tmp_path / "flamewar.db")


@pytest.fixture
def old(path):
    with closing(Chat(path)) as chat:
        yield chat
        chat.check_replays()


def guest(address):
    nick, _, origin = address.partition("!")
    return Person("test", address, address, nick, True, origin)


def test_names_and_ratings_are_as_they_were(old):
    assert [game.players for game in old.exports()][:2] == [
        ["zebedee", "blue"],
        ["zebulon", "blue"],
    ]
    rows = [(row["player"], row["rating"]) for row in export.standings(old.host.store)]
    assert rows[:3] == [("blue", 1098), ("troll", 952), ("zebedee", 947)]
    assert old.exports()[0].entries[0].items == [("piece", "a haddock")]


def test_a_guest_keeps_their_things_at_their_own_host_and_nowhere_else(old):
    assert "mastodon" in old.say(guest(ZEBEDEE), "deck", None)
    assert "mastodon" not in old.say(guest("zebedee!x@elsewhere"), "deck", None)
    old.say(moved := guest("zebedee!zeb@train"), "new")
    old.mod("vouch zebedee")
    assert "mastodon" in old.say(moved, "deck", None)


def test_the_code_of_a_running_game_still_works(old):
    old.say(guest("phone!b@train"), "reclaim rppypn", None)
    assert old.table("#quiet").seats[0].name == "phone"
    old.play_out(old.table("#quiet"), "#quiet")
    assert old.heard["#quiet"][-1].startswith("Game over")


def test_a_ban_still_holds_and_can_be_lifted(old):
    for troll in ("troll!t@lair", "elf!t@lair", "troll!t@tomorrow"):
        assert "banned you" in old.send(guest(troll), "new").lines[0]
    old.mod("unban troll")
    assert "opens" in old.say(guest("troll!t@lair"), "new")


def test_forget_reaches_the_old_copies(old):
    old.say(guest(ZEBEDEE), "forget me", None)
    assert not re.search(rb"zeb|hideout|haddock|mastodon", old.on_disk())


def test_somebody_who_never_accepted_a_running_rematch_is_not_rated(old):
    before = old.standings()
    old.say("al", "leave", "#again")
    assert (old.table("#again"), old.standings()) == (None, before)


def test_the_file_is_not_upgraded_under_a_running_bot(path):
    before = path.read_bytes()
    with lock_for(path, "run"), pytest.raises(StorageError, match="another `flamewar run`"):
        Store(path)
    assert path.read_bytes() == before


def test_an_upgrade_with_too_little_disk_says_how_much_it_needs(path, monkeypatch):
    before, usage = path.read_bytes(), shutil.disk_usage(path)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage._replace(free=len(before) * 2 // 3))
    with pytest.raises(StorageError, match=r"with 0 MB free\. It is unchanged.* needs 1 MB free"):
        Store(path)
    assert path.read_bytes() == before


def test_a_disk_that_fills_in_mid_upgrade_leaves_the_file_as_it_was(path):
    before = path.read_bytes()
    done = subprocess.run(
        [FLAMEWAR, "play", "--db", path],
        input="",
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (len(before),) * 2),
    )
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "needs 1 MB free" in done.stderr
    assert path.read_bytes() == before


def test_a_kill_in_mid_upgrade_leaves_the_old_version_its_file(path):
    def contents():
        with closing(sqlite3.connect(path)) as db:
            return db.execute("pragma user_version").fetchone(), list(db.iterdump())

    # The copy is kept in memory, so the signal comes while that is being written back.
    script = f"""
import pathlib, resource, signal, sqlite3
from storage.store import Store
connect = sqlite3.connect
sqlite3.connect = lambda name, **options: connect(name or ":memory:", **options)
signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
resource.setrlimit(resource.RLIMIT_FSIZE, ({path.stat().st_size},) * 2)
Store(pathlib.Path("flamewar.db"))
"""
    before = contents()
    killed = subprocess.run([sys.executable, "-B", "-c", script], cwd=path.parent)
    assert killed.returncode == -signal.SIGXFSZ
    assert path.with_name("flamewar.db-wal").stat().st_size
    assert contents() == before
    Store(path).close()
    assert contents()[0] == (VERSION,)


def test_what_any_later_migration_deletes_leaves_the_file(path, monkeypatch):
    def drop_words(db):
        db.execute("pragma secure_delete = off")
        db.executescript("delete from words; delete from settings")

    Store(path).close()
    assert b"haddock" in path.read_bytes()
    later = Migrations(migrations.name)
    later()(drop_words)
    monkeypatch.setattr("storage.file.migrations", later)
    with closing(Store(path)):
        assert not [file for file in path.parent.iterdir() if b"haddock" in file.read_bytes()]
