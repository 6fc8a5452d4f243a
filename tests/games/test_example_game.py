"""A game that knows only `games/api/game.py` can be played everywhere."""

import re
import subprocess
import sys

import pytest

from bot.computers.levels import LEVELS
from bot.computers.simulate import simulate
from games.registry import GAMES
from tests.games.example_game import GAME
from tests.support.discord_world import options, tap, text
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
        hand = world.panel(member)
        await tap(member, hand, options(hand)[-1])
    assert "Game over" in text(world.live())


def test_it_has_a_tutorial_and_replays(chat):
    chat.say("red", f"tutorial {GAME.name}", None)
    (table,) = chat.host.tables.values()
    chat.play_out(table, None)
    assert table.record.status == "finished"


def test_every_level_plays_it():
    assert simulate(GAME, LEVELS, 8, 1, {}).finished == 8


SHARING = """
from dataclasses import replace
from games.api.loadout import Item, Loadout
from games.registry import GAMES
from tests.games.example_game import GAME

def edit(saved, words, options):
    return words or saved, [f"Your thread is about {words or saved or 'nothing'}."]

def steps(view, posts):
    (step,) = GAME.ui.steps(view, posts)
    return [step._replace(names=("roll",) if posts == 1 else ())]

deck = Loadout(
    name="deck", help="A topic", words="any", edit=edit,
    bring=lambda saved, options: [Item(saved)], suggest=lambda saved: [],
)
ui = replace(GAME.ui, verbs={"roll": "Add one post"}, steps=steps)
GAMES[GAME.name] = replace(GAME, loadouts=[deck], ui=ui)
from adapters.cli.main import main
main()
"""


def test_it_may_share_a_verb_and_a_deck_with_other_games(tmp_path):
    def play(game, *lines):
        argv = [sys.executable, "-c", SHARING, "play", game, "--db", tmp_path / "db"]
        keys = "\n".join([*lines, ""])
        done = subprocess.run(argv, cwd=ROOT, input=keys, text=True, capture_output=True)
        assert (done.returncode, done.stderr) == (0, "")
        return done.stdout.partition("\n> ")[2]

    assert "mine" in play("wiki", "deck save mine rough")
    said = play(GAME.name, "deck cats", "roll")
    assert "Your thread is about cats." in said
    assert re.search(r"> roll\n\w+ adds 1 post", said)
    said = play("wiki", "deck", "deck lastword")
    assert ("mine" in said, "Your thread is about cats." in said) == (True, True)
    assert re.search(r"(?m)^> roll\n\w+ rolls \d", "> " + play("bizarre", "roll"))
