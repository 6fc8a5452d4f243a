"""Latecomers who wait for the next game."""

import time

import pytest

from bot.config import Config, TablesConfig
from bot.tables.latecomers import KEPT_SECONDS
from tests.support.chat import Chat


@pytest.fixture
def queued(chat):
    chat.deal("red", "blue")
    assert "1st in the queue" in chat.say("green", "join")
    assert "2nd in the queue" in chat.say("al", "join")
    return chat


def next_table(chat, line="new"):
    chat.say("blue", "leave")
    chat.say("red", line)
    return [seat.name for seat in chat.table().seats if not seat.invited]


@pytest.mark.parametrize("line", ["new wiki", "rematch"])
def test_the_queue_is_called_and_seated_once_even_after_a_restart(queued, line):
    assert "1st in the queue" in queued.say("green", "join")
    queued.restart()
    assert next_table(queued, line) == ["red", "green", "al"]
    assert sum(text.startswith("green and al: ") for text in queued.channel) == 1
    assert "from the queue: green and al" in queued.channel[-1]
    queued.say("red", "stop")
    queued.say("red", "new")
    assert len(queued.table().seats) == 1


def test_one_of_the_queue_may_open_the_next_table(queued):
    queued.say("blue", "leave")
    queued.say("al", "new")
    assert [seat.name for seat in queued.table().seats] == ["al", "green"]


@pytest.mark.parametrize(
    "going",
    [
        lambda chat: chat.say("green", "leave"),
        lambda chat: chat.say("green", "leave", None),
        lambda chat: chat.say("green", "forget me"),
        lambda chat: chat.mod("ban green"),
        lambda chat: chat.gone.add("green"),
    ],
    ids=["leave", "leave in private", "forget", "ban", "part"],
)
def test_whoever_has_dropped_out_is_not_seated(queued, going):
    going(queued)
    assert next_table(queued) == ["red", "al"]


def test_the_banned_cannot_queue(queued):
    queued.mod("ban green")
    assert "banned" in queued.say("green", "join")
    assert "1st" in queued.say("al", "join")


def test_the_limit_on_tables_holds_in_the_queue_and_at_the_seating(tmp_path):
    chat = Chat(tmp_path / "db", Config(tables=TablesConfig(per_person=1)))
    chat.deal("red", "blue")
    chat.say("green", "join")
    for name in ("green", "al"):
        chat.say(name, "new", f"#{name}")
    assert "limit" in chat.say("al", "join")
    assert next_table(chat) == ["red"]
    chat.close()


def test_a_place_lapses_if_no_table_opens(queued, monkeypatch):
    queued.say("blue", "leave")
    later = time.time() + KEPT_SECONDS + 1
    monkeypatch.setattr(time, "time", lambda: later)
    queued.say("red", "new")
    assert len(queued.table().seats) == 1


def test_other_channels_and_slow_tables_leave_the_queue_alone(queued):
    assert len(queued.deal("bo", "cy", where="#other").seats) == 2
    queued.say("bo", "new slow")
    assert next_table(queued) == ["red", "green", "al"]


def test_a_full_queue_comes_before_a_rematch_and_the_rest_wait_on(chat):
    for who, line in [("red", "new"), ("blue", "join"), ("red", "addbot"), ("red", "start")]:
        chat.say(who, line)
    names = [f"late{n}" for n in range(chat.table().game.players[-1])]
    for name in names:
        chat.say(name, "join")
    assert "full" in chat.say("al", "join")
    chat.say("red", "stop")
    chat.say("blue", "stop")
    chat.say("red", "rematch")
    assert [seat.name for seat in chat.table().seats] == ["red", *names[:-1]]
    chat.say("red", "start")
    assert "2nd" in chat.say("blue", "join")


def test_somebody_who_is_out_may_queue(chat):
    chat.deal("red", "blue", "green")
    chat.say("green", "leave")
    assert "1st" in chat.say("green", "join")
    assert next_table(chat) == ["red", "green"]


def test_a_linked_channel_shares_the_queue(chat):
    chat.link()
    chat.deal("red", "blue")
    chat.say("al@other", "join", "#far")
    assert "2nd" in chat.say("green", "join")
    assert next_table(chat) == ["red", "al", "green"]
    assert any(text.startswith("al: ") for text in chat.heard["#far"])
