"""`hard` players at a table, and their pool of processes."""

import os
import signal
from concurrent.futures import Future

import pytest

from bot.computers.pool import SearchPool, move_found
from games.registry import GAMES
from tests.support.rigged import creds, rig
from tests.support.servers import wait_until


@pytest.fixture
def pool():
    pool = SearchPool()
    yield pool
    pool.close()


def deal_to_hard(chat, game="usenet"):
    for line in (f"new {game}", "addbot hard", "start"):
        chat.say("red", line)
    return chat.table()


def test_a_worker_finds_the_winning_move(chat, pool):
    table = rig(chat, chat.deal("red", "blue"), "fame again")
    table.state.board.players[1].cred = 2
    table.state.board.players[0].sites[0].up = False
    assert pool.search(table.game, table.state, 0, 60).result(60).card == "again"


@pytest.mark.parametrize("game", GAMES)
def test_every_games_view_and_moves_reach_a_worker_and_come_back(chat, pool, game):
    table = chat.deal("red", "blue", game=game)
    while not (
        job := pool.search(table.game, table.state, seat := next(iter(table.waiting())), 60)
    ):
        chat.say(table.seats[seat].name, "play 1") if table.asked() else chat.wait(1)
    assert job.result(60) in table.game.engine.legal(table.state, seat)


def test_the_pool_is_bounded_and_outlives_a_dead_worker(chat, pool):
    table = rig(chat, chat.deal("red", "blue"), "fame again time")
    jobs = [job for _ in range(40) if (job := pool.search(table.game, table.state, 0, 60))]
    assert len(jobs) < 20
    for process in list(pool._pool._processes):
        os.kill(process, signal.SIGKILL)
    assert jobs[-1].exception(60)
    assert move_found(jobs[-1]) is None
    wait_until(lambda: all(job.done() for job in jobs))
    assert wait_until(lambda: pool.search(table.game, table.state, 0, 60)).result(60)


def test_the_searched_move_is_made_and_normal_answers_when_there_is_none(chat, monkeypatch):
    table = rig(chat, deal_to_hard(chat), "time", "again oops", guarded=[1])
    searches = []
    monkeypatch.setattr(SearchPool, "search", lambda *_: searches.append(Future()) or searches[-1])
    chat.say("red", "pass")
    searches[0].set_result(table.game.engine.legal(table.state, 1)[-1])
    chat.wait(1.5)
    assert (chat.awaited(table), creds(table)) == (["red"], [10, 10])
    chat.say("red", "pass")
    chat.wait(1.5)
    assert len(searches) > 1
    assert any(line.startswith(("Eliza plays", "Eliza discards")) for line in chat.channel[-2:])


@pytest.mark.parametrize("hand", ["risks", "fart"])
def test_hard_takes_the_same_time_to_answer_whatever_it_holds(chat, hand):
    table = rig(chat, deal_to_hard(chat), "time oops", hand, guarded=[1])
    chat.say("red", "p time")
    moves = table.record.move_count
    chat.wait(1.49)
    assert table.record.move_count == moves
    chat.wait(0.02)
    assert table.record.move_count == moves + 1
