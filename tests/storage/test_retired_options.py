"""Tables and house rules that name options which have gone. The releases made the fixtures."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from games.registry import GAMES
from tests.support.chat import Chat
from tests.support.paths import FIXTURES, ROOT

NOTICE = "I have been upgraded. This game goes on under today's "


def copied(name, tmp_path):
    return shutil.copy(FIXTURES / f"{name}.sqlite", tmp_path / "flamewar.db")


@pytest.mark.parametrize(
    ("channel", "rules"),
    [
        ("#o0", "as-written rules."),
        ("#o1", "standard rules cred=12 september=10."),
        ("#o3", "as-written rules."),
        ("#o4", "as-written rules."),
        ("#o5", "as-written rules."),
        ("#o6", "standard rules target=300."),
    ],
)
def test_a_running_table_goes_on_under_the_nearer_set_and_says_so_once(tmp_path, channel, rules):
    path = copied("version-2-communities", tmp_path)
    with closing(sqlite3.connect(path)) as file:
        moves = file.execute("select * from moves").fetchall()
    with closing(Chat(path)) as chat:
        chat.wait(1)
        chat.restart()
        chat.play_out(table := chat.table(channel), channel)
        told = [event.text for event in chat.host.store.tables.events(table.id, 0)]
        assert [line for line in told if NOTICE in line] == [NOTICE + rules]
        assert table.record.status == "finished"
        assert "no option" not in chat.say(table.seats[0].name, "rematch", channel)
        assert set(chat.table(channel).options) == {"preset", *(o.name for o in table.game.options)}
    with closing(sqlite3.connect(path)) as file:
        assert set(moves) <= set(file.execute("select * from moves"))


def test_house_rules_of_0_2_keep_what_still_applies(tmp_path):
    with closing(Chat(copied("version-2-communities", tmp_path))) as chat:
        assert "; cred=7)" in chat.say("red", "new usenet slow")
        assert "; as-written dice=stirrers)" in chat.say("blue", "new bizarre slow")
        assert "; target=100)" in chat.say("green", "new wiki slow")


def test_house_rules_of_0_1_keep_what_still_applies(tmp_path):
    path = copied("version-1", tmp_path)
    rules = {"options": {"usenet": "as-written cred=7 keep_site=on", "wiki": "tidy=off"}}
    with closing(sqlite3.connect(path)) as file, file:
        file.execute("update communities set house = ?", [json.dumps(rules)])
    with closing(Chat(path)) as chat:
        assert "; as-written cred=7)" in chat.say("red", "new usenet slow")
        assert "a decision)" in chat.say("blue", "new wiki slow")


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_whoever_types_one_is_told_what_to_use_and_the_changelog_names_it(chat, game):
    changelog = (ROOT / "CHANGELOG.md").read_text(encoding="utf-8")
    for name in game.retired_options:
        advice = chat.say(f"fan_of_{name}", f"new {game.name} {name}=off")
        assert "You can say standard, as-written" in advice
        assert f"`{name}`" in changelog
