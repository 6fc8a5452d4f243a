"""A table at which everyone decides at once."""

import pytest

from tests.support.chat import NETWORK

NAMES = ("red", "blue", "green")


@pytest.fixture
def table(chat):
    return chat.deal(*NAMES, game="bizarre")


def pick(chat, *names, word="post"):
    for name in names:
        assert not chat.send(name, word, None).refused


def test_a_round_ends_with_its_last_pick_and_nobody_hears_of_one_before(chat, table):
    heard, sent = len(chat.channel), len(chat.private["red"])
    pick(chat, "red", word="FLAME")
    pick(chat, "blue", word="lurk")
    assert (len(chat.channel), len(chat.private["red"])) == (heard, sent)
    assert "Your pick is in. Waiting for green to pick." in chat.say("red", "post", None)
    pick(chat, "green")
    assert table.state.board.round == 2
    assert "green posts. blue lurks." in " ".join(chat.channel[heard:])


def test_somebody_who_has_wandered_off_holds_up_one_round_only(chat, table):
    pick(chat, "red", "blue")
    chat.wait(29)
    assert table.state.board.round == 1
    chat.wait(2)
    for number in range(2, 6):
        assert table.state.board.round == number
        pick(chat, "red", "blue")
    green = table.seat_at(NETWORK, "green")
    assert table.is_away(green)
    assert [each for each, _ in table.state.board.players[green].history[:2]] == ["lurk", "lurk"]


@pytest.mark.parametrize("sign", ["flame", "hand"])
def test_a_slow_player_is_not_put_away_and_any_sign_of_life_has_rounds_wait(chat, table, sign):
    pick(chat, *NAMES)
    pick(chat, "red", "blue")
    chat.wait(31)
    for _ in range(3):
        pick(chat, "red", "blue")
    assert table.state.board.round == 6 and not table.is_away(table.seat_at(NETWORK, "green"))
    chat.say("green", sign, None)
    for _ in range(1 + (sign == "flame")):
        pick(chat, "red", "blue")
    assert chat.awaited(table) == ["green"]


def test_a_flame_may_name_its_target_and_a_pick_in_the_channel_is_warned_of(chat, table):
    red = table.seat_at(NETWORK, "red")
    target = table.seats[table.state.board.target(red)].name
    reply = chat.send("red", f"play flame {target}")
    assert reply.moved and "The channel saw it" in reply.lines[0]


def test_a_control_for_the_whole_table_counts_in_its_own_round_alone(chat, table):
    shared = {"table": table.id, "decision": table.round_decision}
    for name in NAMES:
        assert chat.send(name, "play /post", **shared).moved
    assert not chat.send("red", "play /post", **shared).moved


def test_picks_outlive_a_restart(chat, table):
    pick(chat, "red", word="lurk")
    chat.restart()
    pick(chat, "blue", "green")
    assert any("red lurks." in line for line in chat.channel)
