"""Players who part or quit in mid-game."""

import pytest

from bot.delivery.interface import Delivery
from bot.tables.seat_clock import GRACE_SECONDS
from games.registry import GAMES
from tests.support.chat import NETWORK
from tests.support.rigged import rig


def depart(chat, name, **how):
    chat.gone.add(name)
    Delivery(chat.host, NETWORK).departed(name, **how)
    chat.deliver()


def come_back(chat, name):
    chat.gone.discard(name)
    Delivery(chat.host, NETWORK).returned(name, reconnected=True)
    chat.deliver()


@pytest.fixture
def table(chat):
    return rig(chat, chat.deal("red", "blue"), "time")


@pytest.mark.parametrize("game", GAMES)
def test_the_table_waits_once_and_briefly(chat, game):
    table = chat.deal("red", "blue", game=game)
    red, waited = table.seat_at(NETWORK, "red"), 0
    depart(chat, "red")
    while table.playing and table.game.engine.turn(table.state) < 30:
        if present := [seat for seat in table.asked() if seat != red]:
            chat.pass_once(table, present[0])
        else:
            waited += red in table.asked()
            chat.wait(1)
    assert table.is_away(red)
    assert GRACE_SECONDS <= waited <= GRACE_SECONDS + 1
    assert not any("seconds left" in line or "out of time" in line for line in chat.channel)


def test_coming_back_takes_the_seat_back_even_after_a_restart(chat, table):
    depart(chat, "red")
    chat.wait(GRACE_SECONDS + 0.1)
    chat.restart()
    assert chat.table().is_away(0)
    prompts = len(chat.private["red"])
    come_back(chat, "red")
    assert not chat.table().is_away(0)
    assert len(chat.private["red"]) > prompts


def test_a_quick_reconnect_costs_no_time_and_no_line(chat, table):
    chat.wait(85)
    heard = len(chat.channel)
    depart(chat, "red")
    chat.wait(GRACE_SECONDS - 1)
    come_back(chat, "red")
    assert chat.host.clocks.seconds_left(table, 0) == 5
    assert chat.channel[heard:] == []


def test_the_grace_is_not_spent_while_others_play(chat, table):
    depart(chat, "blue")
    chat.wait(50)
    chat.say("red", "pass")
    chat.wait(GRACE_SECONDS - 1)
    assert not table.is_away(1)


def test_coming_and_going_cannot_hold_up_a_turn(chat, table):
    for _ in range(2):
        come_back(chat, "red")
        depart(chat, "red")
        chat.wait(GRACE_SECONDS * 0.6)
    assert table.is_away(0)


def test_whoever_is_still_gone_at_the_end_is_last(chat):
    table = rig(chat, chat.deal("red", "blue", "green"), "time")
    depart(chat, "red")
    chat.wait(GRACE_SECONDS + 1)
    chat.play_out(table)
    assert (table.record.away, table.record.places[0]) == ((0,), 3)


def test_the_last_person_keeps_their_whole_time_and_gets_no_reminder(chat):
    table = rig(chat, chat.deal("red"), "time")
    depart(chat, "red")
    heard = len(chat.channel)
    chat.wait(89)
    assert table.playing and chat.channel[heard:] == []


@pytest.mark.parametrize(("options", "split"), [("", True), ("slow", False)])
def test_netsplits_and_slow_games_wait_longer(chat, options, split):
    table = rig(chat, chat.deal("red", "blue", game=f"usenet {options}"), "time")
    depart(chat, "red", by_netsplit=split)
    chat.wait(200)
    assert chat.awaited(table) == ["red"] and not table.is_away(0)


def test_parting_some_other_channel_changes_nothing(chat, table):
    Delivery(chat.host, NETWORK).departed("red")
    chat.wait(50)
    assert not table.is_away(0)


def test_rejoining_does_not_undo_having_walked_away(chat, table):
    chat.walk_away(table, "red")
    depart(chat, "red")
    come_back(chat, "red")
    assert table.is_away(0)


def test_nobody_can_win_by_stopping_while_a_rival_reconnects(chat, table):
    depart(chat, "red")
    chat.wait(GRACE_SECONDS + 0.1)
    assert "red may yet reconnect" in chat.say("blue", "stop")
    assert table.playing
