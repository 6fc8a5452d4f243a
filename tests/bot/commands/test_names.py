"""Any name can be aimed at, looked up and banned, and never reaches somebody else."""

import csv
import io
import re

import pytest

from bot import identities
from bot.addresses import Person
from bot.history.replay import replay
from tests.support.chat import NETWORK, OTHER, person, plain
from tests.support.process import flamewar
from tests.support.rigged import creds, rig

NAMES = [
    *("[m]", "_", "^_^", "red_", "r|e|d", "`", "Smith, John", "a;b", ",", "tea with milk", "1"),
    *("me", "the", "time", "pass", "#1 fan", "slow12", "@red", "/spam", "red's", "🔥", "undo"),
    *("a b c d e f g h i j k", "red#1", "\U0001d41a\U0001d425", "-=x=-", "x" * 40, "Straße"),
]


def called(name, key="2"):
    return Person(NETWORK, key, key, name)


def table_of(chat, *players, hand="time oops"):
    table = chat.deal(*players)
    order = [table.seats[table.seat_at(NETWORK, p.address)].name for p in players]
    return rig(chat, table, hand, names=order)


def rename(chat, before, after):
    identities.follow(chat.host, person(before), person(after))
    chat.deliver()


@pytest.mark.parametrize("name", NAMES)
def test_a_name_reaches_its_bearer_and_nobody_else(chat, name):
    green, odd, red = person("green"), called(name), person("red")
    table = table_of(chat, green, odd, red)
    chat.say(green, f"p time {name[:32]}, oops {name[:32]}")
    assert creds(table) == [10, 8, 10]
    for leaver in (red, green):
        chat.say(leaver, "leave")
    assert "1 win in 1 game" in chat.say(green, f"stats {name}")
    assert "is banned" in chat.mod(f"ban {name}")
    assert "banned you" in chat.say(odd, "new")
    assert "may play here again" in chat.mod(f"unban {name}")
    chat.deal(green, odd, red)
    chat.mod(f"unseat {name[:32]}")
    assert {seat.name for _, seat in chat.table().people()} == {"green", "red"}


@pytest.mark.parametrize("name", ["red_", "[red]", "r.e.d", "red^", "re"])
def test_a_name_that_is_only_like_somebodys_bans_nobody(chat, name):
    chat.duel("red", "blue")
    chat.deal("red", "blue")
    assert "nobody called" in chat.mod(f"ban {name}")


def test_punctuation_that_is_not_in_a_name_does_not_reach_it(chat):
    table = table_of(chat, person("red"), person("blue"), person("green"))
    assert "do not know" in chat.say("red", "p time blue_")
    chat.say("red", "p time @Blue.")
    assert creds(table) == [10, 9, 10]


@pytest.mark.parametrize(
    ("name", "move"), [("blue, pass", "time blue, pass"), ("blue mit", "spam blue mit")]
)
def test_a_name_that_reads_as_anothers_and_more_is_refused(chat, name, move):
    table = table_of(chat, person("red"), person("blue"), called(name), hand="time spam")
    moves = table.record.move_count
    assert "Choose by number" in chat.say("red", f"p {move}")
    assert table.record.move_count == moves


def test_two_who_share_a_name_are_told_apart_during_the_game_and_after(chat):
    first, second = called("sam", "1"), called("Sam", "2")
    table = table_of(chat, person("red"), first, second)
    chat.say("red", "p time sam2")
    assert creds(table) == [10, 10, 9]
    for leaver in (first, "red"):
        chat.say(leaver, "leave")
    assert re.search(r"1\. Sam#3 .* 3\. sam#2 ", chat.say("red", "top"))
    for command in ("stats", "ban"):
        assert "could be sam#2 (test) or Sam#3 (test)" in chat.mod(f"{command} sam")
    assert "1 win" in chat.say("red", "stats sam#3") == chat.say("red", "stats sam2")
    for tag in ("sam#2", "sam#3"):
        chat.mod(f"ban {tag}")
    assert "could be" in chat.mod("unban sam")
    chat.mod("unban sam#2")
    assert "banned you" in chat.say(second, "new")
    assert "opens" in chat.say(first, "new")


def test_a_namesake_in_another_community_is_out_of_reach(chat):
    chat.duel(called("sam"), "blue", "#other")
    chat.duel("red", "blue")
    assert "nobody called" in chat.mod("ban sam")


def test_after_a_rename_both_names_reach_the_same_person(chat):
    blue, zed = "~blue!b@home", "~zed!b@home"
    table_of(chat, person("red"), person(blue), person("bluebird"), hand="time time oops")
    rename(chat, blue, zed)
    chat.restart()
    chat.say("red", "p time blue, time zed")
    assert creds(chat.table()) == [10, 8, 10]
    chat.play_out(chat.table())
    assert "zed (guest)" in chat.say("red", "top")
    assert chat.say("red", "stats zed") == chat.say("red", "stats blue")
    assert chat.say(zed, "stats").startswith("zed (guest)")
    rename(chat, zed, "~zoe!b@home")
    assert "zoe is banned" in chat.mod("ban zoe")
    assert "banned you" in chat.say(blue, "new")


def test_a_name_that_has_changed_hands_reaches_its_present_bearer(chat):
    table = table_of(chat, *map(person, ("red", "~blue!b@home", "~green!g@home")))
    rename(chat, "~blue!b@home", "~zed!b@home")
    rename(chat, "~green!g@home", "~blue!g@home")
    chat.say("red", "p time blue")
    assert creds(table) == [10, 10, 9]


def test_a_move_typed_ahead_keeps_its_target_when_the_name_changes_hands(chat):
    table = chat.deal("red", "~blue!b@home", "~green!g@home")
    rig(chat, table, "time oops", "fart", guarded=[1])
    chat.say("red", "p time blue, oops blue")
    rename(chat, "~blue!b@home", "~zed!b@home")
    rename(chat, "~green!g@home", "~blue!g@home")
    chat.say("~zed!b@home", "pass")
    chat.say("~zed!b@home", "pass")
    assert creds(table) == [10, 8, 10]


def test_a_name_copied_from_the_leaderboard_can_be_looked_up(chat):
    chat.duel("~red", "blue")
    assert "1 win" in chat.say("blue", "stats r\u200bed (guest)")


def test_equal_records_rank_equally_everywhere(chat, tmp_path):
    for number in range(11):
        chat.duel(f"w{number}", f"l{number}")
    assert re.findall(r"(\d+)\. [wl]", chat.say("w10", "top")) == ["1"] * 11
    assert re.findall(r"(\d+)\. [wl]", chat.say("l3", "top"))[-1] == "12"
    assert ", 1st, " in chat.say("w7", "stats")
    printed = flamewar("leaderboard", cwd=tmp_path).stdout
    assert re.findall(r"(\d+)\. ", printed) == ["1"] * 11 + ["12"] * 11
    assert "w0 = w1 = " in chat.mod("season new")
    assert re.findall(r"(\d+)\. w", chat.say("al", "season 1 OVERALL")) == ["1"] * 10


def test_log_and_replay_name_whoever_held_the_seat_at_the_time(chat):
    def movers(lines):
        found = re.findall(r"(\w+) (?:plays|discards|ends the turn)", " ".join(lines))
        return [name for name in dict.fromkeys(found) if name != "red"]

    chat.play_round(table := chat.deal("red"))
    chat.say("blue", "join")
    assert movers([chat.say("al", "log")]) == ["Eliza"]
    chat.play_round(table)
    chat.mod("unseat blue")
    chat.restart()
    assert movers([chat.say("al", "log")])[-1] == "blue"
    chat.say("green", "join")
    chat.play_out(chat.table())
    (game,) = chat.exports()
    assert movers(map(plain, replay(game))) == ["Eliza", "blue", "green"]


def test_a_ban_spares_somebody_who_was_already_known_apart(chat):
    chat.duel("~troll!web@gateway", "~saint!web@gateway")
    chat.duel("blue", "~troll!other@host", "#other")
    chat.mod("ban troll")
    for known in ("~saint!web@gateway", "~troll!other@host"):
        assert "opens" in chat.say(known, "new slow")
    for new in ("~troll!web@gateway", "~elf!web@gateway", "~troll!web@tomorrow"):
        assert "banned you" in chat.send(new, "new slow").lines[0]


def test_a_ban_follows_a_guest_into_their_account(chat):
    chat.duel("~troll!t@lair", "blue")
    chat.mod("ban troll")
    chat.say("elf", f"reclaim {chat.code('~troll!t@lair')}", None)
    assert "banned you" in chat.say("elf", "new")


@pytest.mark.parametrize("command", ["notify on", "piece hat", "iam"])
def test_every_way_in_cleans_a_name(chat, tmp_path, command):
    chat.duel(called("sam"), "blue")
    reply = chat.say(called("\t\x1b =1+1"), command)
    if code := re.search(r"iam \w+(?= in)", reply):
        chat.say(f"far@{OTHER}", code[0], None)
    rows = csv.DictReader(io.StringIO(flamewar("leaderboard", "--csv", cwd=tmp_path).stdout))
    assert next(rows)["player"] == "'=1+1"
