"""The games in a database of version 1 earn their badges."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from tests.support.badges import held
from tests.support.chat import Chat
from tests.support.paths import FIXTURES


@pytest.fixture
def path(tmp_path):
    return shutil.copy(FIXTURES / "version-1.sqlite", tmp_path / "flamewar.db")


def change(path, script):
    with closing(sqlite3.connect(path)) as sql:
        sql.executescript(script)


def test_results_and_feats_count(path):
    with closing(Chat(path)) as old:
        assert held(old, "blue") > {"Delurked", "Last Word", "Notable"}
        assert held(old, "pest") == set()
        assert held(old, "red") == {
            "Delurked",
            "Respected Oldbie",  # their win at Usenet is void
            "Me Too",
            "Older Fart",
            "Asbestos Suit",
            "Edit Warrior",
        }


def test_a_past_streak_counts(path):
    change(path, "update placings set place = 1 where person = 2")
    with closing(Chat(path)) as old:
        assert "Thread Hog" in held(old, "blue")
        assert not {"Thread Hog"} & held(old, "red") and "Net Legend" not in held(old, "blue")


def test_somebody_who_was_forgotten_gets_no_feats(path):
    change(path, "update people set key = null where id = 1")
    with closing(Chat(path)) as old:
        assert not any('"merits" VALUES(1,' in row for row in old.stored())
        assert any('"merits" VALUES(2,' in row for row in old.stored())


def test_a_damaged_game_is_passed_over(path):
    change(path, "update tables set record = '{' where id = 2")
    change(path, "update events set text = cast(x'ff' as text) where table_id = 3")
    with closing(Chat(path)) as old:
        assert "Notable" in held(old, "blue") and "Last Word" not in held(old, "blue")
