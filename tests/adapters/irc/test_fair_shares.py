"""One person cannot take the bot from the rest."""

import asyncio
from itertools import cycle
from statistics import mean, quantiles

import pytest

from bot.config import Config, TablesConfig
from tests.support.chat import Chat
from tests.support.paper_irc import Party, prompt_waits
from tests.support.rigged import rig

SECONDS_A_MOVE = 8
NUISANCES = {
    "lobbies": ["#games !new pace=slow", "#games !addbot", "#games !stop"],
    "lobbies nearby": ["#more !new pace=slow"] * 6 + ["#more !new", "#more !stop"],
    "deals": ["#games !new wiki pace=slow", "#games !start", "#games !leave"],
    "hands": ["flamewar new wiki players=6", *["flamewar hand", "flamewar play"] * 50],
    "moves": ["flamewar new usenet players=8", *["flamewar play 1"] * 20],
    "look-ups": ["#games !rules", "#games !rules wiki", "flamewar help more", "#games !top"],
}
NUISANCES["everything"] = [line for lines in NUISANCES.values() for line in lines[:4]]


def repeating(lines):
    async def pest(server):
        for line in cycle(lines):
            where, _, text = line.partition(" ")
            server.say("pest", text, where)
            await asyncio.sleep(1.01)

    return pest


@pytest.fixture(scope="module")
def beside_a_table(tmp_path_factory):
    async def party(server):
        Party(server, "#more", ["al", "bo", "cy"], SECONDS_A_MOVE)

    return prompt_waits(tmp_path_factory.mktemp("ordinary") / "db", party, SECONDS_A_MOVE)


@pytest.mark.parametrize("nuisance", NUISANCES)
def test_a_nuisance_costs_a_table_at_most_twice_what_another_table_does(
    tmp_path, beside_a_table, nuisance
):
    waits = prompt_waits(tmp_path / "db", repeating(NUISANCES[nuisance]), SECONDS_A_MOVE)
    assert len(waits) > len(beside_a_table) * 0.8
    assert mean(waits) <= 2 * mean(beside_a_table)
    assert quantiles(waits, n=20)[-1] <= 2 * quantiles(beside_a_table, n=20)[-1]


@pytest.mark.parametrize("line", ["play", "play 99", "hand"])
def test_asking_for_the_hand_again_counts_against_the_rate_limit(tmp_path, line):
    chat = Chat(tmp_path / "db", Config(commands_per_minute=10))
    table = rig(chat, chat.deal("red", "blue"), "time oops")
    sent = len(chat.private["red"])
    for _ in range(50):
        chat.say("red", line)
    assert len(chat.private["red"]) - sent <= 10
    chat.say("red", "pass")
    assert chat.awaited(table) == ["blue"]


def test_stepping_to_and_fro_counts_against_it_too(tmp_path):
    chat = Chat(tmp_path / "db", Config(commands_per_minute=10))
    rig(chat, chat.deal("red", "blue"), "time oops")
    sent = len(chat.private["red"])
    for line in ["p discard", "p back"] * 50:
        chat.say("red", line)
    assert len(chat.private["red"]) - sent <= 20


def test_a_new_nick_brings_no_more_commands(tmp_path):
    chat = Chat(tmp_path / "db", Config(commands_per_minute=10))
    answers = [chat.say(f"~pest{n}!p@lair", f"card {n}") for n in range(12)]
    assert [answer.startswith("Square") for answer in answers] == [True] * 10 + [False] * 2


def test_slow_lobbies_never_shut_a_channel(tmp_path):
    chat = Chat(tmp_path / "db", Config(tables=TablesConfig(per_community=3)))
    for number in range(3):
        chat.say(f"pest{number}", "new slow")
    assert "as many tables as it may" in chat.say("red", "new slow")
    assert "opens" in chat.say("red", "new")


def test_a_game_that_somebody_is_out_of_does_not_count_against_them(tmp_path):
    chat = Chat(tmp_path / "db", Config(tables=TablesConfig(per_person=1)))
    chat.deal("red", "blue", "green", game="usenet slow")
    chat.say("red", "leave")
    assert "opens" in chat.say("red", "new")
