"""The games in a database of version 1 earn their badges."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from bot.history import past_feats
from tests.support.badges import held
from tests.support.chat import Chat
from tests.support.paths import FIXTURES


@pytest.fixture
def path(tmp_path):
    return shutil.copy(FIXTURES / "version-1.sqlite", tmp_path / "flamewar.db")


def change(path, script):
    with closing(sqlite3.connect(path)) as sql:
        sql.executescript(script)


def test_results_count_at_once_and_feats_follow(path):
    with closing(Chat(path)) as old:
        assert held(old, "red") == {"Delurked", "Respected Oldbie"}  # its Usenet win is void
        assert held(old, "blue") == {"Delurked", "Last Word", "Notable"}
        assert held(old, "pest") == set()
        with closing(past_feats.PastFeats(old.host.store, old.loop)):
            old.wait(1)
        assert held(old, "red") == {
            "Delurked",
            "Respected Oldbie",
            "Me Too",
            "Older Fart",
            "Asbestos Suit",
            "Edit Warrior",
        }
        assert not past_feats.read_some(old.host.store, 1)


def test_a_past_streak_counts(path):
    change(path, "update placings set place = 1 where person = 2")
    with closing(Chat(path)) as old:
        assert "Thread Hog" in held(old, "blue")
        assert not {"Thread Hog"} & held(old, "red") and "Net Legend" not in held(old, "blue")


def test_somebody_forgotten_meanwhile_gets_no_feats(path):
    with closing(Chat(path)) as old:
        red = old.host.store.people.find("test", "red")
        with old.host.store.transaction():
            old.host.store.people.forget(red)
        past_feats.read_some(old.host.store, 10)
        assert not any(f'"merits" VALUES({red.id},' in row for row in old.stored())


def test_a_damaged_game_is_passed_over(path):
    change(path, "update tables set record = '{' where id = 2")
    change(path, "update moves set move = '[' where table_id = 3")
    with closing(Chat(path)) as old:
        assert past_feats.read_some(old.host.store, 10)
        assert not past_feats.read_some(old.host.store, 10)
        assert "Notable" in held(old, "blue") and "Last Word" not in held(old, "blue")
