"""Unseating, bans and house rules."""

import re

import pytest

from bot.addresses import Person, Place
from bot.commands.catalogue import CATALOGUE
from bot.commands.dispatch import handle, parse
from bot.commands.request import Request
from bot.history import export
from tests.support.chat import NETWORK, OTHER

FOR_MODERATORS = [
    *(f"{command.name} blue" for command in CATALOGUE if command.moderators_only),
    "house game wiki",
    "void 1",
    "link",
    "season new",
    "housecard add clue forward 2: You find a typo in the FAQ",
]


@pytest.mark.parametrize("line", FOR_MODERATORS)
@pytest.mark.parametrize("where", ["#games", None])
def test_a_moderators_command_from_anyone_else_changes_nothing(chat, line, where):
    chat.duel("red", "blue")
    chat.deal("red", "blue")
    before, reply = chat.stored(), chat.send("red", line, where)
    assert reply.refused
    assert "moderator" in reply.lines[0] or where is None
    assert chat.stored() == before


def test_an_unseated_players_seat_goes_to_a_computer(chat):
    table = chat.deal("red", "blue", "green")
    seat = table.seat_at(NETWORK, "blue")
    chat.mod("unseat BLUE")
    assert (table.seats[seat].name, table.seats[seat].level) == ("Eliza", "normal")
    letters = len(chat.private["blue"])
    assert "no seat" in chat.say("blue", "hand")
    chat.play_out(table)
    assert len(chat.private["blue"]) == letters
    assert {row["player"] for row in export.standings(chat.host.store)} == {"red", "green"}


def test_unseating_the_last_person_closes_the_table(chat):
    table = chat.deal("red")
    chat.mod("unseat red")
    assert table.record.status == "abandoned"


def test_a_moderator_cannot_unseat_themselves_out_of_a_loss(chat):
    chat.deal("red", "blue")
    for line in ("unseat red", "ban red"):
        assert re.search("That is you|covers you too", chat.mod(line, who="red"))


def test_a_ban_unseats_lasts_and_holds_only_here(chat):
    chat.say("red", "new usenet")
    chat.say("blue", "join")
    assert "blue is banned" in chat.mod("ban blue")
    assert [seat.name for seat in chat.table().seats] == ["red"]
    chat.say("blue", "forget me", None)
    chat.restart()
    for line in ("join", "new usenet slow"):
        assert "banned you" in chat.send("blue", line).lines[0]
    assert "opens" in chat.say("blue", "new usenet", "#other")
    assert chat.mod("ban") == "Banned: blue."
    assert "may play here again" in chat.mod("unban Blue")
    assert "sits down" in chat.say("blue", "join")


def test_a_banned_guest_is_known_under_a_new_nick(chat):
    chat.say("~troll", "new usenet", origin="t@lair")
    chat.mod("ban troll")
    assert "banned you" in chat.say("~elf", "new usenet", origin="t@lair")
    assert "opens" in chat.say("~dwarf", "new usenet", origin="d@mine")


def test_a_ban_needs_the_whole_name(chat):
    chat.duel("red", "bluebird")
    assert "whole name" in chat.mod("ban blue")


def test_house_rules_are_what_new_does_unless_told_otherwise(chat):
    for rule in ("game wiki", "options usenet cred=7 three_rants=on", "PACE = slow"):
        assert not chat.send("op", f"house {rule}", moderator=True).refused
    chat.restart()
    assert "Wikipedia" in (opening := chat.say("red", "new"))
    assert "slow: 12 hours" in opening
    assert "minutes; cred=5 three_rants=on)" in chat.say("red", "new usenet quick cred=5")
    assert "a decision)" in chat.say("red", "new usenet standard")
    assert "usenet is played cred=7 three_rants=on" in chat.say("red", "rules usenet")
    assert "House" not in chat.say("red", "rules usenet", "#other")
    assert "no house rules here now" in chat.mod("house reset")


@pytest.mark.parametrize(
    ("rule", "cause"),
    [
        ("game poker", 'no game "poker"'),
        ("options usenet cred=0", "cred can be"),
        ("pace glacial", "quick or slow"),
        ("shoes off", "no whole house rule"),
    ],
)
def test_a_bad_house_rule_leaves_the_old_ones(chat, rule, cause):
    chat.mod("house options usenet cred=7")
    before = chat.stored()
    assert cause in chat.mod(f"house {rule}")
    assert chat.stored() == before


def test_the_bot_plays_only_where_it_is_wanted(chat):
    def in_server(line, channel, parent=""):
        where = Place(NETWORK, channel, channel, "server", "server", parent=parent)
        request = Request(Person(NETWORK, "op", "op", "op"), where, *parse(line), True, True)
        return handle(chat.host, request)

    in_server("house channel only", "#games")
    assert "only in" in in_server("new usenet", "#general").lines[0]
    assert not in_server("new usenet", "#thread", parent="#games").refused
    in_server("house channel on", "#general")
    assert not in_server("new usenet", "#general").refused
    in_server("house channel off", "#games")
    assert in_server("new usenet", "#games").refused


def test_a_quiet_channel_hears_only_the_lobby_and_the_result(chat):
    chat.mod("house quiet on")
    table = chat.deal("red", "blue")
    chat.restart()
    chat.play_out(table := chat.table())
    opened, joined, dealt, result = chat.heard["#games"]
    assert "opens" in opened and "sits" in joined and "private" in dealt
    assert result.startswith("Game over")
    assert chat.heard["red"] == chat.heard["blue"]
    assert len(chat.heard["red"]) > table.record.move_count / 3
    assert chat.host.tables == {}


def test_a_quiet_side_of_a_link_leaves_the_other_loud(chat):
    chat.link()
    chat.mod("house quiet on")
    chat.say("red", "new usenet")
    chat.say(f"blue@{OTHER}", "join", "#far")
    chat.say("red", "start")
    assert any(" to play." in line for line in chat.heard["#far"])
    assert not any(" to play." in line for line in chat.heard["#games"])
    assert any(" to play." in line for line in chat.heard["red"])
