import sqlite3
from contextlib import closing, contextmanager

import pytest

from bot.delivery.interface import Delivery
from bot.tables.clocks import LOBBY_SECONDS
from bot.tables.database_health import GRACE_SECONDS
from tests.support.chat import NETWORK
from tests.support.rigged import creds, rig


@pytest.fixture
def table(chat):
    return rig(chat, chat.deal("red", "blue"), "time oops fool spam", "fart", guarded=[1])


def test_a_turn_times_out_with_its_half_chosen_move_dropped(chat, table):
    chat.wait(80)
    chat.say("red", "p spam")
    chat.wait(9)
    assert chat.awaited(table) == ["red"]
    chat.wait(2)
    assert chat.awaited(table) == ["blue"]
    assert "red is out of time." in chat.channel
    assert "spam" in table.state.hands[0]


@pytest.mark.parametrize("line", ["hand", "p nonsense", "windows auto"])
def test_nothing_but_a_move_winds_the_clock(chat, table, line):
    chat.wait(80)
    chat.say("red", line)
    chat.wait(11)
    assert chat.awaited(table) == ["blue"]


def test_two_windows_timed_out_shut_the_rest_and_the_player_is_told(chat, table):
    chat.say("red", "p time, oops, fool")
    chat.wait(19)
    assert creds(table) == [10, 10]
    chat.wait(22)
    assert creds(table) == [10, 7]
    assert "I now pass for you. windows ask undoes that." in " ".join(chat.private["blue"])


def test_the_clock_starts_when_the_prompt_is_delivered(chat, table):
    chat.delivering = False
    chat.say("red", "pass")
    chat.wait(500)
    chat.delivering = True
    chat.deliver()
    chat.wait(89)
    assert chat.awaited(table) == ["blue"]


def test_clocks_stand_still_while_the_network_is_down(chat, table):
    chat.wait(60)
    chat.host.disconnected(NETWORK)
    chat.wait(1000)
    chat.host.connected(NETWORK)
    chat.wait(29)
    assert chat.awaited(table) == ["red"]
    chat.wait(2)
    assert chat.awaited(table) == ["blue"]


def test_the_time_left_outlives_a_restart(chat, table):
    chat.wait(60)
    chat.restart(cleanly=True)
    chat.wait(29)
    assert chat.awaited(chat.table()) == ["red"]
    chat.wait(2)
    assert chat.awaited(chat.table()) == ["blue"]


def test_a_computer_pauses_before_a_move_but_answers_at_once(chat):
    table = rig(chat, chat.deal("red"), "time oops", "fart", guarded=[1])
    chat.say("red", "p time")
    chat.say("red", "pass")  # to the returned loss
    assert creds(table) == [9, 10]
    chat.say("red", "pass")
    moves = table.record.move_count
    chat.wait(1.4)
    assert table.record.move_count == moves
    chat.wait(0.2)
    assert table.record.move_count == moves + 1


def test_computers_finish_at_once_and_quietly_when_every_person_is_out(chat):
    chat.say("red", "new usenet")
    for line in ("addbot", "addbot", "start"):
        chat.say("red", line)
    table, heard = chat.table(), len(chat.channel)
    chat.say("red", "leave")
    assert table.record.status == "finished"
    assert len(chat.channel) - heard <= 5
    assert "3rd red" in chat.channel[-1]


def test_the_clock_stands_while_the_next_list_of_a_move_is_queued(chat, table):
    moves, chat.delivering = table.record.move_count, False
    chat.wait(30)
    chat.say("red", "p discard")
    chat.wait(500)
    chat.delivering = True
    chat.deliver()
    chat.wait(59)
    assert table.record.move_count == moves
    chat.wait(2)
    assert table.record.move_count > moves


def test_stepping_to_and_fro_holds_nobody_up_for_good(chat, table):
    moves = table.record.move_count
    for line in ["p discard", "p back"] * 10:
        chat.delivering = False
        chat.say("red", line)
        chat.wait(10)
        chat.delivering = True
        chat.deliver()
    assert table.record.move_count > moves


def test_a_step_taken_before_a_prompt_is_all_sent_does_not_start_the_clock(chat, table):
    table.state.hands[1] += ["time", "oops"]
    chat.delivering = False
    chat.say("red", "pass")
    delivery = Delivery(chat.host, NETWORK)
    delivery.prompt_sending(prompt := delivery.due_prompt(table, 1))
    chat.say("blue", "p discard")
    delivery.prompt_sent(prompt)
    chat.wait(500)
    assert chat.awaited(table) == ["blue"]


@contextmanager
def locked(chat):
    with closing(sqlite3.connect(chat.path)) as other:
        other.execute("begin immediate")
        yield


@pytest.mark.logs_errors
def test_no_clock_runs_while_nothing_can_be_saved(chat, table):
    other = rig(chat, chat.deal("red", "blue", where="#other"), "time")
    chat.wait(80)
    with locked(chat):
        for _ in range(6):
            assert "The clocks are stopped" in chat.say("red", "pass")
            chat.wait(10)
    chat.wait(GRACE_SECONDS + 9)
    assert chat.heard["#games"][-1] == "I can save again. Carry on."
    assert chat.awaited(table) == chat.awaited(other) == ["red"]
    chat.wait(7)
    assert chat.awaited(table) == chat.awaited(other) == ["blue"]


@pytest.mark.logs_errors
def test_a_lock_is_waited_for_once_however_many_tables_time_out(chat):
    tables = [chat.deal(f"r{n}", f"b{n}", where=f"#{n}") for n in range(80)]
    chat.wait(89)
    sql, tries = chat.host.store._db.conn, []
    with locked(chat):
        chat.wait(1.5)
        sql.set_trace_callback(tries.append)
        chat.wait(10)
        assert "Usenet" in chat.say("al", "rules")
    assert tries.count("begin immediate") <= 11  # one a second, and none of them waits
    chat.wait(GRACE_SECONDS + 10)
    assert all(table.record.move_count for table in tables)


@pytest.mark.parametrize("frozen_at", [10, 59, 88])
def test_no_clock_runs_while_the_process_is_frozen(chat, table, frozen_at):
    chat.host.time.watch_for_freezes()
    chat.wait(frozen_at)
    chat.loop.now += 160
    chat.wait(89 - frozen_at)
    assert chat.awaited(table) == ["red"]
    chat.wait(3)
    assert chat.awaited(table) == ["blue"]


@pytest.mark.parametrize("cleanly", [True, False])
def test_restarts_do_not_keep_a_slow_lobby_open(chat, cleanly):
    chat.say("red", "new usenet slow")
    for hours in (24, 23):
        chat.wait(hours * 3600)
        chat.restart(cleanly=cleanly)
    assert chat.host.tables
    chat.wait(2 * 3600)
    assert not chat.host.tables


@pytest.mark.parametrize("hours", [0.5, 5.9])
def test_crashes_do_not_keep_a_slow_turn_open(chat, hours):
    number = rig(chat, chat.deal("red", "blue", game="usenet slow"), "time").id
    waited = 0
    while chat.awaited(chat.host.tables[number]) == ["red"]:
        chat.wait(hours * 3600 + 1)
        chat.restart()
        waited += hours
    assert 12 <= waited <= 12 + max(hours, 1)


@pytest.mark.parametrize("line", ["windows auto", "addbot", "table"])
def test_nothing_keeps_a_lobby_open(chat, line):
    chat.say("red", "new usenet")
    for _ in range(3):
        chat.wait(LOBBY_SECONDS / 3 - 1)
        chat.say("red", line)
    chat.wait(4)
    assert chat.table() is None


def test_a_lobby_waits_while_its_network_is_down(chat):
    chat.say("red", "new usenet")
    chat.wait(LOBBY_SECONDS - 60)
    chat.host.disconnected(NETWORK)
    chat.wait(LOBBY_SECONDS)
    chat.host.connected(NETWORK)
    chat.wait(58)
    assert chat.table()
    chat.wait(3)
    assert chat.table() is None
