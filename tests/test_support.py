"""The check that ends each test of the bot cannot pass by doing nothing."""

from dataclasses import replace

import pytest

from bot.history.replay import Mismatch
from games.registry import GAMES


def test_a_game_that_cannot_be_replayed_fails_the_check(chat):
    chat.duel("red", "blue")
    game = GAMES["usenet"]
    with pytest.MonkeyPatch.context() as patch, pytest.raises(AssertionError, match="not replayed"):
        patch.setitem(GAMES, "usenet", replace(game, engine=replace(game.engine, version=99)))
        chat.check_replays()


def test_a_daily_is_replayed_though_its_day_is_not_over(chat):
    chat.say("red", "daily")
    chat.wait(1)
    chat.play_out(table := chat.table(None, "red"), None)
    with chat.host.store.transaction():
        table.record.seed = bytes(32)
        chat.host.store.tables.save(table.record)
    with pytest.raises(Mismatch):
        chat.check_replays()
    chat.rigged.add(table.id)
