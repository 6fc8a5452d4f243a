"""Rematch, notify and log."""

import re

import pytest

from tests.support.rigged import rig


def test_a_rematch_seats_the_same_players_under_the_same_options(chat):
    chat.say("red", "new wiki as-written")
    for who, line in (("blue", "join"), ("red", "addbot easy"), ("red", "start")):
        chat.say(who, line)
    chat.play_out(first := chat.table())
    chat.restart()
    assert "not at that game" in chat.say("green", "rematch")
    assert "blue wants a rematch at The Wikipedia" in chat.say("blue", "rematch")
    second = chat.table()
    assert {(s.name, s.level) for s in second.seats} == {(s.name, s.level) for s in first.seats}
    assert (second.in_lobby, second.record.options) == (True, first.record.options)
    assert second.record.seed != first.record.seed


@pytest.mark.parametrize("acceptance", ["join", "rematch"])
def test_a_rematch_calls_the_players_and_deals_when_all_have_accepted(chat, acceptance):
    chat.play_out(chat.deal("red", "blue", "green"))
    assert re.search("(blue and green|green and blue): join to accept", chat.say("red", "rematch"))
    assert "Waiting for green" in chat.say("blue", acceptance)
    assert chat.table().in_lobby
    chat.say("green", acceptance)
    assert (chat.table().playing, chat.table().rated) == (True, True)


def test_a_rematch_deals_when_the_last_to_answer_declines(chat):
    chat.play_out(chat.deal("red", "blue", "green"))
    for who, line in (("red", "rematch"), ("blue", "join"), ("green", "leave")):
        chat.say(who, line)
    assert (chat.table().playing, len(chat.table().seats)) == (True, 2)


def test_whoever_accepts_a_rematch_is_rated_even_if_they_never_move(chat):
    chat.duel("blue", "red")
    chat.say("red", "rematch")
    chat.say("blue", "join")
    chat.walk_away(chat.table(), "blue")
    chat.play_out(chat.table())
    assert "1 win in 2 games" in chat.say("blue", "stats")
    assert chat.standings()["blue"] < 1053


def test_somebody_who_has_gone_to_bed_is_not_dealt_into_a_rematch(chat):
    chat.play_out(chat.deal("red", "blue"))
    before = chat.standings()
    chat.say("red", "rematch")
    chat.say("red", "start")
    assert [seat.name for _, seat in chat.table().people()] == ["red"]
    assert "Going ahead without blue." in chat.channel
    chat.play_out(chat.table())
    assert chat.standings() == before


def test_a_rematch_in_private_deals_at_once(chat):
    chat.say("red", "new bizarre players=4", None)
    chat.play_out(chat.table(None, "red"), None)
    chat.say("red", "rematch", None)
    table = chat.table(None, "red")
    assert (table.playing, table.game.name, len(table.seats)) == (True, "bizarre", 4)


def test_notify_calls_those_who_asked_but_not_again_and_again(chat):
    def open_and_close():
        opening = chat.say("red", "new usenet")
        chat.say("red", "stop")
        return opening

    for who in ("red", "blue", "green"):
        assert "I will call you" in chat.say(who, "notify")
    chat.say("green", "notify OFF")
    chat.restart()
    assert "blue" not in chat.say("al", "new usenet", "#other")
    assert open_and_close().endswith("You asked to be told: blue.")
    assert "blue" not in open_and_close()
    chat.wait(600)
    assert "blue" in open_and_close()


def test_log_shows_the_last_public_moves_and_no_secret(chat):
    rig(chat, chat.deal("red", "blue"), "flaw time", "freeware")
    chat.say("red", "p flaw, time")
    log = chat.say("al", "log")
    assert "red plays TIME" in log
    assert "FREEWARE" not in log
    chat.say("blue", "leave")
    assert "Game over" in chat.say("al", "log")
