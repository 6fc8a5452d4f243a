"""What 0.2.0 stored of servers, bans, house cards and the terminal. That version made the fixture.

One member is Otter in The Lounge, where they opened a thread, and Badger in The Den.
"""

import re
import shutil
from contextlib import closing

import pytest

from bot.addresses import Person
from bot.delivery.interface import Delivery
from bot.history import export
from bot.tables.table import Table
from tests.support.chat import Chat
from tests.support.paths import FIXTURES
from tests.support.process import flamewar

OTTER, BLUE = "1456074443980800046", "1456074443980800047"
OTTERS_PANELS = rb"1456074443980800(061|097|109)"


@pytest.fixture
def old(tmp_path):
    path = shutil.copy(FIXTURES / "version-2-communities.sqlite", tmp_path / "flamewar.db")
    with closing(Chat(path)) as chat:
        yield chat
        chat.check_replays()


def test_each_server_has_its_own_name_for_a_member(old):
    rows = {(row["community_name"], row["player"]) for row in export.standings(old.host.store)}
    assert {("The Lounge", "Otter"), ("The Den", "Badger")} <= rows
    assert ("The Lounge", "Badger") not in rows


def test_forget_reaches_a_threads_title_and_old_panels(old):
    assert "Forgotten" in old.say(Person("discord", OTTER, OTTER, "zebedee"), "forget me", None)
    assert not re.findall(rf"Otter|Badger|{OTTER}|".encode() + OTTERS_PANELS, old.on_disk())


def test_a_running_table_keeps_its_panels(old):
    table = Table(old.host.store.tables.get(2))
    saved = Delivery(old.host, "discord").private_message(table, BLUE, "panel")
    assert (table.playing, saved) == (True, "1456074443980800082")


def test_a_ban_holds_without_its_address(old):
    old.say("~troll!t@lair", "forget me", None)
    assert b"lair" not in old.on_disk()
    assert "banned you" in old.say("~elf!t@lair", "new")


def test_house_cards_and_proposals_are_whole(old):
    old.mod("housecard accept 3")
    assert re.findall(r"(\w+)\) (.*?) \((.*?)\)", old.say("red", "housecard")) == [
        ("U1", 'REPLY ALL, by ann: "Everybody does."', "rival -2, cost 2"),
        ("1", '"You read the FAQ."', "clue deck, gain 2 clue; as written, go forward 2"),
        ("2", 'TOP POSTING, by ann: "Backwards."', "flame deck, lose 3 clue"),
        (
            "3",
            'WAITING, by ann: "Still."',
            "volcano deck, lose 10 clue; as written, start over with no clue",
        ),
    ]
    cards = old.deal("red", "blue", game="bizarre").state.board.house_cards.values()
    assert [card.signed for card in cards] == [False, True, True]


def test_a_zone_that_was_misread_is_shown_for_what_it_is(old):
    assert "UTC-3 time" in old.mod("house")


def test_the_terminals_record_stays_with_its_last_login(old, tmp_path):
    def sit(login):
        return flamewar("play", cwd=tmp_path, input=b"deck\n", env={"USER": login}).stdout

    assert re.search("Back to your game.*mine", sit("ann"), re.DOTALL)
    assert not re.search(r"Back to your game|\bmine\b", sit("bob"))
