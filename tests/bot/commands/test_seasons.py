"""Seasons, voided games, and rebuilding the ratings."""

import random
import re

import pytest

from bot.community import ratings
from tests.support.chat import OTHER


def cached(chat):
    sql = chat.host.store._db.conn
    return [sorted(sql.execute(f"select * from {name}")) for name in ("ratings", "duels")]


def test_a_new_season_starts_level_and_the_old_one_stays_on_view(chat):
    chat.duel("red", "blue")
    chat.duel("red", "blue", game="wiki")
    assert "Season 1 is over: red overall, red at usenet, red at wiki." in chat.mod("season new")
    assert "no need to end" in chat.mod("season new")
    chat.restart()
    assert "Nobody is ranked" in chat.say("al", "top")
    chat.duel("blue", "red")
    assert "season 2: 1. blue 1053? (won 1 of 1)" in chat.say("al", "top")
    assert "Season 1: red overall" in chat.say("al", "season")
    assert "season 1: 1. red 1053? (won 1 of 1) 2. blue" in chat.say("al", "season 1 wiki")
    assert "no past season" in chat.say("al", "season 2")
    assert "past season, and those stand" in chat.mod("void 1")


def test_a_void_game_is_as_if_it_had_not_been_played(chat):
    chat.duel("red", "blue")
    without = cached(chat)
    game = chat.duel("blue", "green")
    with_it = cached(chat)
    assert f"{game} (usenet: " in chat.mod("void")
    assert "is void" in chat.mod(f"void #{game}")
    assert cached(chat) == without
    assert "void already" in chat.mod(f"void {game}")
    assert "counts again" in chat.mod(f"void {game} undo")
    assert cached(chat) == with_it


def test_a_long_rebuild_runs_in_slices_through_new_games_and_a_restart(chat, monkeypatch):
    for number in range(9):
        chat.duel(*random.Random(number).sample(["red", "blue", "green"], 2))
    monkeypatch.setattr(ratings, "_RESULTS_AT_ONCE", 2)
    monkeypatch.setattr(ratings, "_DUELS_AT_ONCE", 1)
    chat.mod("void 1")
    assert "still counting" in chat.say("al", "top")
    chat.duel("red", "blue")
    assert "(+" not in chat.channel[-1]
    chat.restart()
    chat.wait(1)
    assert "still counting" not in chat.say("al", "top")
    sliced = cached(chat)
    monkeypatch.undo()
    with chat.host.store.transaction():
        chat.host.recounter.rebuild([1])
    assert cached(chat) == sliced


@pytest.mark.parametrize("seed", range(6))
def test_stored_ratings_equal_those_rebuilt_whatever_has_happened(chat, seed):
    rng = random.Random(seed)
    homes = {"#a": "", "#b": "", "#far": f"@{OTHER}"}
    for _ in range(45):
        where, other = rng.sample(list(homes), 2)
        op, luck = f"op{homes[where]}", rng.random()
        if luck < 0.55:
            names = [name + homes[where] for name in rng.sample(["red", "blue", "green", "al"], 2)]
            chat.duel(*names, where, rng.choice(["usenet", "wiki"]))
        elif luck < 0.7:
            code = re.search(r"link \w+(?= there)", chat.mod("link", where, op))[0]
            chat.mod(code, other, f"op{homes[other]}")
        elif luck < 0.76 and (code := re.search(r"iam \w+(?= in)", chat.say("red", "iam", None))):
            chat.say(f"red@{OTHER}", code[0], None)
        else:
            game = rng.randint(1, 15)
            lines = ["unlink", f"void {game}", f"void {game} undo", "season new", "iam undo"]
            chat.mod(rng.choice(lines), where, f"red{homes[where]}")
        chat.wait(1)
        stored, store = cached(chat), chat.host.store
        with store.transaction():
            store._db.conn.execute("delete from ratings")
            store._db.conn.execute("delete from duels")
            chat.host.recounter.rebuild({c.leaderboard for c in store.communities.every()})
        chat.wait(1)
        assert cached(chat) == stored
    assert store._db.conn.execute("select count(*) from results").fetchone()[0] > 10
