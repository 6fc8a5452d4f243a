"""Words from other bots' games, and slips, said with the prefix in a channel."""

import pytest

from bot.commands.dispatch import parse
from bot.commands.habits import is_ours
from bot.commands.request import Request
from bot.config import Config
from games.registry import GAMES
from tests.support.chat import NETWORK, Chat, person, place
from tests.support.rigged import creds, rig

GUESSES = "j deal cards turn draw quit skip done r yes 2 vote time"


def overhear(chat, who, line):
    """The reply, or None if the line is left to other bots."""
    request = Request(person(who), place("#games"), *parse(line), overheard=True)
    return chat.say(who, line, overheard=True) if is_ours(chat.host, request, line) else None


def test_a_game_is_opened_joined_and_dealt_by_habit(chat):
    for who, line in [("red", "usenet"), ("blue", "j"), ("green", "JION"), ("red", "deal")]:
        overhear(chat, who, line)
    assert (chat.table().playing, len(list(chat.table().people()))) == (True, 3)
    prompts = len(chat.private["blue"])
    overhear(chat, "blue", "cards")
    assert len(chat.private["blue"]) == prompts + 1
    assert overhear(chat, "blue", "turn") == chat.say("blue", "score")


@pytest.mark.parametrize("line", [*GUESSES.split(), "weather", "wiki", "usenet history", "seen"])
def test_with_no_table_a_word_is_left_to_other_bots(chat, line):
    assert overhear(chat, "red", line) is None


def test_a_game_under_way_claims_only_its_players_words(chat):
    rig(chat, chat.deal("red", "blue"), "time")
    before = chat.stored()
    assert [w for w in GUESSES.split() if overhear(chat, "al", w) is not None] == ["j"]
    assert [w for w in ("weather", "8ball", "seen al") if overhear(chat, "red", w)] == []
    assert chat.stored() == before


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("quit", "leave gives up"),
        ("skip", "pass ends"),
        ("draw", "pass ends"),
        ("time blue", "say play time blue"),
        ("end", "say play end"),
        ("yes", "not an option"),
        ("vote lose", "hand lists"),
        ("r", "help lists"),
        ("leav", "Did you mean leave?"),
        ("pas", "Did you mean pass?"),
    ],
)
def test_a_guess_that_could_cost_a_seat_or_a_turn_gets_only_advice(chat, line, advice):
    rig(chat, chat.deal("red", "blue"), "time")
    before = chat.stored()
    assert advice in overhear(chat, "red", line)
    assert chat.stored() == before


def test_anyone_is_helped_with_two_letters_swapped(chat):
    assert "Did you mean help?" in overhear(chat, "al", "hlep")


@pytest.mark.parametrize("line", ["done", "2"])
def test_an_answer_from_the_list_is_a_move(chat, line):
    table = rig(chat, chat.deal("red", "blue"), "time")
    moves = table.record.move_count
    overhear(chat, "red", line)
    assert table.record.move_count > moves


def test_a_vote_is_cast_as_in_werewolf(chat):
    table = rig(chat, chat.deal("red", "blue", "green"), "kabal")
    chat.say("red", "play kabal blue gain")
    for voter in ("blue", "green"):
        overhear(chat, voter, "vote lose")
    assert creds(table) == [10, 9, 10]


def test_r_rolls(chat):
    table = chat.deal("red", "blue", game="bizarre as-written")
    while not (table.asked() and table.menu(min(table.asked())).find("/roll")):
        chat.wait(1)
    moves = table.record.move_count
    overhear(chat, table.seats[min(table.asked())].address, "r")
    assert table.record.move_count > moves


def test_no_habit_moves_at_a_slow_table(chat):
    table = rig(chat, chat.deal("red", "blue", game="usenet slow"), "time")
    before = chat.stored()
    for line in GUESSES.split():
        overhear(chat, "red", line)
    assert (chat.stored(), chat.awaited(table)) == (before, ["red"])
    assert "Did you mean hand?" in overhear(chat, "red", "hnd")


def test_a_habit_is_not_carried_out_beyond_the_rate_limit(tmp_path):
    chat = Chat(tmp_path / "db", Config(commands_per_minute=1))
    chat.say("red", "new")
    chat.say("blue", "help")
    overhear(chat, "blue", "j")
    assert chat.table().seat_at(NETWORK, "blue") is None
    chat.close()


@pytest.mark.parametrize("game", GAMES)
def test_score_is_one_short_line_in_turn_order(chat, game):
    names = ["red", "blue", "green"]
    table = chat.deal(*names, game=game)
    chat.play_round(table, rounds=2)
    line = chat.say("al", "score")
    order = getattr(getattr(table.state, "board", None), "order", range(3))
    assert sorted(names, key=lambda n: line.index(f" {n} ")) == [table.seats[n].name for n in order]
    assert f"Waiting for {chat.awaited(table)[0]}" in line
    assert len(line) < 110
