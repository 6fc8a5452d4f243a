import pytest

from bot.config import TablesConfig
from games.registry import GAMES
from tests.support.rigged import creds, rig

HOUR = 3600


@pytest.fixture
def slow(chat):
    return lambda game="usenet": chat.deal("red", "blue", game=f"{game} pace=slow")


def test_a_decision_has_hours_and_one_reminder(chat, slow):
    table = rig(chat, slow(), "time")
    heard = len(chat.channel)
    chat.wait(7 * HOUR)
    chat.restart(cleanly=True)
    chat.wait(5 * HOUR - 1)
    assert chat.channel[heard:] == ["red: 4 hours left. hand lists your options."]
    chat.wait(2)
    assert chat.awaited(chat.host.tables[table.id]) == ["blue"]


@pytest.mark.parametrize("game", GAMES)
def test_nobody_waits_hours_for_a_pass_or_a_throw(chat, slow, game):
    table, clocks = slow(game), set()
    while table.playing:
        clocks |= {ask.clock for ask in table.asked().values()}
        for seat in list(table.asked())[:1]:
            chat.say(table.seats[seat].name, "play 1")
        chat.wait(2)
    assert clocks in ({"turn"}, {"round"})


def test_whoever_wants_to_be_asked_is(chat, slow):
    table = rig(chat, slow(), "time oops", "fart", guarded=[1])
    chat.say("blue", "windows ask")
    chat.say("red", "p time")
    chat.wait(HOUR)
    assert chat.awaited(table) == ["blue"]


@pytest.mark.parametrize("where", ["#games", None])
def test_a_move_meant_for_a_quick_game_never_lands_in_a_slow_one(chat, slow, where):
    waiting = rig(chat, slow(), "time oops")
    quick = rig(chat, chat.deal("red", "blue"), "again")
    for _ in range(3):
        chat.say("red", "p 1", where)
    assert (creds(waiting), creds(quick)) == ([10, 10], [10, 8])
    chat.say("red", f"p SLOW{waiting.id} time", where)
    assert creds(waiting) == [10, 9]
    assert chat.private["red"][-1].startswith(f"[slow{waiting.id}]")
    assert "no table" in chat.say("red", "p slow99 1", where)


def test_two_slow_games_must_be_told_apart(chat, slow):
    slow(), slow()
    assert "At which table, slow1 or slow2?" in chat.say("red", "leave")
    assert "Also here: slow2." in chat.say("al", "table slow1")


@pytest.mark.parametrize("game", GAMES)
def test_a_slow_game_runs_for_a_week_across_restarts_beside_quick_ones(chat, slow, game):
    chat.config.tables = TablesConfig(slow_hours=30)
    chat.restart()
    number = slow(game).id
    for day in range(7):
        chat.play_out(chat.deal("red", "green"))
        chat.wait(24 * HOUR)
        chat.restart(cleanly=day % 2)
        table = chat.host.tables[number]
        for seat in list(table.asked())[: None if table.round_decision else 1]:
            chat.pass_once(table, seat)
    chat.play_out(table)
    assert table.record.status == "finished"
    assert "timeout" not in {move.cause for move in chat.host.store.tables.moves(number)}
    assert "in 8 games" in chat.say("red", "stats")
