"""Guests of version 1, who were known by nick alone and copied into every table's record.

The fixture was made by that version. Zebedee played as zebulon, too, and was unseated in #quiet.
"""

import re
import shutil
from contextlib import closing

import pytest

from bot.addresses import Person
from bot.history import export
from storage.errors import StorageError
from storage.file import lock_for
from storage.store import Store
from tests.support.chat import Chat
from tests.support.paths import FIXTURES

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
