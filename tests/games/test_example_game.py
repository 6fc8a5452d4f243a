"""A game that knows only `games/api/` can be played everywhere, and disturbs no other."""

import re
import shutil
import subprocess
import sys
from datetime import date

import pytest

from bot.computers.levels import LEVELS
from bot.computers.simulate import simulate
from games.registry import DAILY_ROTATIONS, GAMES, daily_game
from tests.games.example_game import GAME
from tests.support.badges import held, win
from tests.support.paths import ROOT

DAYS = range(date(2027, 1, 2).toordinal(), date(2027, 1, 14).toordinal())


@pytest.fixture
def registered(monkeypatch):
    monkeypatch.setitem(GAMES, GAME.name, GAME)


def test_added_as_the_docs_say_it_passes_every_test_of_every_game(tmp_path, request):
    for path in ROOT.glob("[!.]*"):
        if path.name in ("games", "tests"):
            shutil.copytree(path, tmp_path / path.name)
        else:
            (tmp_path / path.name).symlink_to(path)
    for example, copy in {
        "example_game": f"games/{GAME.name}/__init__.py",
        "example_secrets": f"tests/games/{GAME.name}/secrets.py",
    }.items():
        (tmp_path / copy).parent.mkdir(exist_ok=True)
        shutil.copy(ROOT / "tests" / "games" / f"{example}.py", tmp_path / copy)
    with (tmp_path / "games" / "registry.py").open("a") as registry:
        registry.write(f"from games.{GAME.name} import GAME\nGAMES[GAME.name] = GAME\n")
    argv = [sys.executable, "-m", "pytest", "tests", "-q", "--tb=short", "-k", GAME.name]
    argv += ["--no-skips"] * request.config.getoption("--no-skips")
    done = subprocess.run(argv, cwd=tmp_path, text=True, capture_output=True)
    assert done.returncode == 0, done.stdout
    assert int(re.search(r"(\d+) passed", done.stdout)[1]) > 80


def test_it_takes_away_no_badge(chat, monkeypatch):
    for game in ("usenet", "bizarre", "wiki"):
        win(chat, "red", game)
    before = held(chat, "red")
    monkeypatch.setitem(GAMES, GAME.name, GAME)
    assert held(chat, "red") == before >= {"Crossposter"}


def test_it_joins_the_daily_only_from_a_date_that_is_given(registered, monkeypatch):
    released = ["usenet", "bizarre", "wiki"] * 4
    assert [daily_game(day).name for day in DAYS] == released
    monkeypatch.setitem(DAILY_ROTATIONS, date.fromordinal(DAYS[8]), (*released[:3], GAME.name))
    names = [daily_game(day).name for day in DAYS]
    assert (names[:8], set(names[8:])) == (released[:8], {*released, GAME.name})


def test_it_has_a_tutorial_and_replays(registered, chat):
    chat.say("red", f"tutorial {GAME.name}", None)
    (table,) = chat.host.tables.values()
    chat.play_out(table, None)
    assert table.record.status == "finished"


def test_every_level_plays_it():
    assert simulate(GAME, LEVELS, 8, 1, {}).finished == 8


SHARING = """
from dataclasses import replace
from games.api.loadout import Item, Loadout
from games.api.ui import Offer
from games.registry import GAMES
from tests.games.example_game import GAME

def edit(saved, words, options):
    return words or saved, [f"Your thread is about {words or saved or 'nothing'}."]

def offer(view, posts):
    (step,) = GAME.ui.offer(view, posts).steps
    return Offer([step._replace(names=("roll",) if posts == 1 else ())])

deck = Loadout(
    name="deck", help="A topic", words="any", edit=edit,
    bring=lambda saved, options: [Item(saved)], suggest=lambda saved: [],
)
ui = replace(GAME.ui, verbs={"roll": "Add one post"}, offer=offer)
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
    assert re.search(
        r"(?m)^> roll\n\w+ rolls \d", "> " + play("bizarre", "new bizarre as-written", "roll")
    )
