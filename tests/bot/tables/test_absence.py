"""Players who walk away, leave, or try to dodge a loss."""

import dataclasses

import pytest

from bot.config import Config, TablesConfig
from bot.errors import FAULT
from bot.tables.clocks import STALE_SECONDS, UNTOLD_SECONDS
from games.registry import GAMES
from tests.support.chat import NETWORK, Chat
from tests.support.rigged import rig


def play_around(chat, table, absent, until):
    """Everyone else takes their last option, which never ends a game soon."""
    for _ in range(5000):
        if until():
            return
        present = [n for n in table.asked() if table.seats[n].name != absent]
        if present:
            chat.say(
                table.seats[present[0]].address, f"play {len(table.prompt_state(present[0]).shown)}"
            )
        else:
            chat.wait(5)
    raise AssertionError("it never happened")


def test_one_reminder_comes_before_the_default_move(chat):
    rig(chat, chat.deal("red", "blue"), "time")
    chat.wait(59)
    heard = len(chat.channel)
    chat.wait(2)
    chat.restart()
    chat.wait(28)
    assert chat.channel[heard:] == ["red: 30 seconds left. hand lists your options."]
    chat.wait(3)
    assert "red is out of time." in chat.channel


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("comeback", ["hand", "join", "play 1"])
def test_a_computer_stands_in_until_they_return(chat, game, comeback):
    table = chat.deal("red", "blue", game=game)
    red = table.seat_at(NETWORK, "red")
    play_around(chat, table, "red", lambda: table.is_away(red))
    assert chat.channel.count("red is out of time.") == 2
    assert any("A computer stands in until red says hand." in line for line in chat.channel)

    def stood_in():
        return any(m[1:3] == (red, "computer") for m in chat.host.store.tables.moves(table.id))

    play_around(chat, table, "red", stood_in)
    chat.say("red", comeback)
    assert "red is back." in chat.channel
    assert not table.computer_at(red)


def test_a_move_between_two_lapses_wipes_the_first(chat):
    table = rig(chat, chat.deal("red", "blue"), "time")
    for line in (None, "pass", None):
        chat.say("red", line) if line else chat.wait(91)
        chat.say("blue", "pass")
    assert chat.awaited(table) == ["red"]
    assert not table.is_away(0)


@pytest.mark.parametrize("game", GAMES)
def test_a_deserted_table_ends_unrated_and_frees_the_channel(chat, game):
    chat.say("red", f"new {game}")
    for who, line in (("blue", "join"), ("red", "addbot"), ("red", "start")):
        chat.say(who, line)
    table = chat.table()
    chat.wait(3 * 3600)
    assert (table.record.status, chat.table(), chat.standings()) == ("abandoned", None, {})
    assert chat.channel[-1].startswith("Everyone has gone quiet.")
    assert chat.host.tables == {}


@pytest.mark.parametrize("game", GAMES)
def test_a_leaver_is_last_even_if_the_rest_walk_away(chat, game):
    table = chat.deal("red", "blue", "green", game=game)
    chat.say("red", "leave")
    chat.wait(3 * 3600)
    assert table.record.places[table.seat_at(NETWORK, "red")] == 3
    assert min(chat.standings(), key=chat.standings().get) == "red"


def test_a_leaver_is_placed_below_those_knocked_out_earlier(chat):
    table = rig(
        chat, chat.deal("red", "blue", "green", game="usenet sudden_death=off"), "time oops"
    )
    table.state.board.players[1].cred = 1
    chat.say("red", "p time blue")
    chat.say("red", "leave")
    assert table.record.places == [3, 2, 1]


def test_outvoting_the_leader_concedes_the_game(chat):
    table = rig(chat, chat.deal("red", "blue", "green"), "time")
    chat.say("blue", "stop")
    assert "those who ask concede" in chat.channel[-1]
    chat.say("green", "stop")
    assert table.playing
    chat.say("green", "stop")
    assert (table.record.status, table.record.places) == ("abandoned", [1, 2, 2])
    assert chat.standings()["red"] > 1000 > chat.standings()["blue"]


def test_a_moderator_cannot_stop_their_own_loss(chat):
    rig(chat, chat.deal("red", "blue"), "time")
    chat.mod("stop", who="blue")
    assert "say it again to end the game now, and concede" in chat.channel[-1]
    chat.mod("stop", who="blue")
    assert chat.standings() == {"red": 1053, "blue": 947}


def test_a_stop_that_all_agree_to_is_unrated(chat):
    table = rig(chat, chat.deal("red", "blue"), "time")
    chat.say("red", "stop")
    chat.say("blue", "stop")
    assert (table.record.status, chat.standings()) == ("abandoned", {})


def test_a_table_that_cannot_be_reached_ends_and_is_let_go(chat):
    chat.delivering = False
    table = chat.deal("red", "blue")
    chat.wait(STALE_SECONDS + UNTOLD_SECONDS + 1)
    assert (table.record.status, chat.host.tables) == ("abandoned", {})
    assert chat.host.index.heard_in(NETWORK, "#games") == []


def test_computers_wait_until_their_last_move_has_been_told(chat):
    table = rig(chat, chat.deal("red"), "time", "time oops fool", guarded=[1])
    chat.delivering = False
    chat.say("red", "pass")
    moves = table.record.move_count
    chat.wait(60)
    assert table.record.move_count == moves


def test_a_newcomer_takes_a_computers_seat_and_the_game_stays_unrated(chat):
    table = chat.deal("red")
    chat.say("blue", "join")
    assert "blue takes over from Eliza. The game stays unrated." in chat.channel
    assert chat.private["blue"]
    assert "in the queue" in chat.say("green", "join")
    chat.play_out(table)
    assert chat.standings() == {}


def test_no_seat_is_taken_over_in_a_rated_game(chat):
    chat.say("red", "new usenet")
    for who, line in (("blue", "join"), ("red", "addbot"), ("red", "start")):
        chat.say(who, line)
    assert "in the queue" in chat.say("green", "join")


def test_tables_are_limited_for_each_person_and_community(tmp_path):
    chat = Chat(tmp_path / "db", Config(tables=TablesConfig(per_person=2, per_community=3)))
    for _ in range(2):
        chat.say("red", "new usenet slow")
    before = chat.stored()
    assert "You are at 2 tables" in chat.say("red", "new usenet", "#other")
    assert chat.stored() == before
    chat.say("blue", "new usenet")
    assert "as many tables as it may" in chat.say("green", "new usenet slow")
    chat.say("blue", "stop")
    assert "opens" in chat.say("green", "new usenet slow")


@pytest.mark.logs_errors
def test_a_bug_in_one_table_keeps_its_state_and_spares_the_others(chat, monkeypatch):
    broken = rig(chat, chat.deal("red", "blue"), "time oops")
    sound = rig(chat, chat.deal("red", "blue", where="#other"), "time oops")
    narrate, before = broken.game.ui.narrate, broken.record.state
    ui = dataclasses.replace(broken.game.ui, narrate=lambda events: narrate(events)[1 / 0])
    faulty = dataclasses.replace(broken.game, ui=ui)
    monkeypatch.setattr(broken, "_game", faulty)
    chat.wait(120)
    assert chat.heard["#games"].count(FAULT) == 1
    assert (broken.record.state, chat.awaited(broken)) == (before, ["red"])
    assert chat.awaited(sound) == ["blue"]
    monkeypatch.undo()
    chat.wait(16)
    assert chat.awaited(broken) == ["blue"]
