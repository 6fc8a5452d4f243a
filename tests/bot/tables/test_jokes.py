"""No joke is told twice in a game, and later games have new ones."""

from bot.tables.jokes import tell
from games.api.ui import Line, joke
from storage.records import TableRecord
from tests.support.rigged import rig

WORDINGS = list("abcdefghi")


def told_in_a_game(seed):
    record = TableRecord(game="usenet", options={}, rules_version=1, seed=seed, opened_at=0)
    lines = [line for _ in range(20) for line in tell(record, [Line("deed"), joke("x", WORDINGS)])]
    assert sum(line.text == "deed" for line in lines) == 20
    return [line.text for line in lines if line.text != "deed"]


def test_a_game_tells_a_third_of_the_wordings_once_each():
    games = [told_in_a_game(bytes([seed])) for seed in range(30)]
    assert all(len(told) == len(set(told)) == 3 for told in games)
    assert {text for told in games for text in told} == set(WORDINGS)


def test_a_restart_does_not_forget_what_was_told(chat):
    rig(chat, chat.deal("red", "blue"), "time time oops")
    chat.say("red", "p time")
    assert " on blue. blue 10→9." not in " ".join(chat.channel)
    chat.restart()
    chat.say("red", "p time")
    assert " on blue. blue 9→8." in " ".join(chat.channel)
