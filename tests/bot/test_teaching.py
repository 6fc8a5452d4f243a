"""Tutorials, tips, hints and table talk."""

import re

import pytest

from bot.commands.request import Audience
from bot.delivery.tips import TIPPED_PROMPTS
from games.api.teaching import Teaching
from games.registry import GAMES
from tests.support.chat import plain

every_game = pytest.mark.parametrize("game", GAMES)
TAUGHT = [name for name, game in GAMES.items() if game.ui.teaching != Teaching()]
every_taught_game = pytest.mark.parametrize("game", TAUGHT)


def hinted_move(chat, who, where):
    hint = chat.send(who, "hint", where)
    assert hint.audience is Audience.SECRET
    return re.fullmatch(r"I would (play .*?)\. [^ ].*[.!?]", plain(hint.lines[0]))[1]


def follow_hints(chat, before_each=lambda: None):
    """Returns the tutorial as its player reads it."""
    transcript, marks = [], [0, 0]
    for _ in range(1000):
        transcript += chat.heard["red"][marks[0] :] + chat.private["red"][marks[1] :]
        marks = [len(chat.heard["red"]), len(chat.private["red"])]
        if not (table := chat.table(None, "red")):
            return transcript
        if table.asked():
            before_each()
            transcript.append(f"> {(move := hinted_move(chat, 'red', None))}")
            assert chat.send("red", move, None).moved
        else:
            chat.wait(1.5)
    raise AssertionError("the tutorial did not end")


@every_taught_game
def test_the_tutorial_reads_as_it_should(chat, game, transcript):
    assert "private chat" in chat.say("red", f"tutorial {game}")
    assert chat.table() is None
    lines = follow_hints(chat)
    transcript(f"tutorial-{game}", lines)
    assert sum(line.startswith("> ") for line in lines) <= 40
    tips = re.findall(r"Tip: (.*?)(?= Tip: |$)", "\n".join(lines), re.MULTILINE)
    assert len(tips) == len(set(tips)) > TIPPED_PROMPTS


@every_taught_game
def test_the_tutorial_survives_wrong_answers_dawdling_and_restarts(chat, game):
    def fumble():
        moves = chat.table(None, "red").record.move_count
        for line in ("play 99", "play xyzzy", "what", "start", "new"):
            assert chat.say("red", line, None)
        chat.wait(3600)
        chat.restart()
        assert chat.table(None, "red").record.move_count == moves

    chat.say("red", f"tutorial {game}", None)
    assert any(line.startswith("Game over") for line in follow_hints(chat, fumble))


@every_game
def test_a_tutorial_comes_before_a_game_in_private_and_leaves_it_be(chat, game):
    chat.say("red", "new usenet", None)
    solo = chat.table(None, "red")
    chat.say("red", f"tutorial {game}", None)
    chat.say("red", "stop", None)
    assert chat.table(None, "red") is solo


@every_taught_game
def test_only_a_persons_first_few_prompts_carry_tips(chat, game):
    chat.play_out(chat.deal("red", "blue", game=game))
    tipped = ["Tip: " in letter for letter in chat.private["red"] if "1) " in letter]
    assert tipped[0] and sum(tipped) <= TIPPED_PROMPTS
    chat.restart()
    chat.private.clear()
    chat.play_out(chat.deal("red", "green", game=game))
    assert "Tip: " not in " ".join(chat.private["red"])
    assert "Tip: " in " ".join(chat.private["green"])


@every_taught_game
def test_a_rated_table_is_told_of_a_hint_once_and_not_what_it_was(chat, game):
    table = chat.deal("red", "blue", game=game)
    while not table.asked():
        chat.wait(1)
    asker, heard = chat.awaited(table)[0], len(chat.channel)
    assert hinted_move(chat, asker, "#games") == hinted_move(chat, asker, "#games")
    assert chat.channel[heard:] == [f"{asker} asks for a hint."]
    if table.round_decision:
        chat.say(idle := asker, "play 1")
    else:
        (idle,) = {"red", "blue"} - {asker}
    assert "nothing to decide" in chat.say(idle, "hint")


@pytest.mark.parametrize("game", ["usenet", "wiki", "bizarre as-written"])  # a remark shows a pick
def test_computers_are_marked_and_talk_only_on_lines_that_are_sent_anyway(chat, game):
    remarks = []
    for _ in range(40):
        chat.play_out(table := chat.deal("red", game=game))
        name = next(seat.name for seat in table.seats if seat.level)
        assert f"{name} (computer)" in chat.channel[-1]
        events = chat.host.store.tables.events(table.id)
        if remarks := [event for event in events if re.match(r'\W+s\d\W+: "', event.text)]:
            break
    assert {event.kind for event in remarks} == {"aside"}
