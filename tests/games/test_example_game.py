"""A game that knows only `games/api/game.py` can be played everywhere."""

import subprocess
import sys

import pytest

from bot.computers.levels import LEVELS
from bot.computers.simulate import simulate
from games.registry import GAMES
from tests.games.example_game import GAME
from tests.support.discord_world import options
from tests.support.paths import ROOT

REGISTERED = """
from games.registry import GAMES
from tests.games.example_game import GAME
GAMES[GAME.name] = GAME
from adapters.cli.main import main
main()
"""


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setitem(GAMES, GAME.name, GAME)


def test_in_the_terminal(tmp_path):
    argv = [sys.executable, "-c", REGISTERED, "play", GAME.name, "--db", tmp_path / "db"]
    lines = "rules\nhint\ncard\ntable\n" + "1\n" * 20
    done = subprocess.run(argv, cwd=ROOT, input=lines, text=True, capture_output=True)
    assert (done.returncode, done.stderr) == (0, "")
    assert "Game over" in done.stdout


async def test_on_irc(irc, ngircd):
    await irc.start(ngircd)
    red, blue = await irc.user("red"), await irc.user("blue")
    red.autoplay = blue.autoplay = True
    await irc.deal(red, blue, game=GAME.name)
    await red.hears("Game over")
    assert await red.ask("!top", r"The Last Word in #games: 1\. ")


async def test_on_discord(world):
    members = [world.member(name) for name in ("red", "blue")]
    table = await world.deal(*members, game=GAME.name)
    while table.playing:
        member = members[next(iter(table.asked()))]
        hand = world.dms(member)[-1]
        await member.user.click(hand, custom_id=options(hand)[-1].custom_id)
    assert "Game over" in world.public()[-1].content


def test_it_has_a_tutorial_and_replays(chat):
    chat.say("red", f"tutorial {GAME.name}", None)
    (table,) = chat.host.tables.values()
    chat.play_out(table, None)
    assert table.record.status == "finished"


def test_every_level_plays_it():
    assert simulate(GAME, LEVELS, 8, 1, {}).finished == 8
