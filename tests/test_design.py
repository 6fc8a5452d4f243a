"""Rules of the design that import-linter cannot see."""

import ast
import dataclasses
import subprocess
import sys
from typing import get_args, get_type_hints

import pytest

from bot.tables.prompt_state import PromptState
from bot.tables.seat_clock import SeatClock
from games.api.ui import Ui
from games.registry import GAMES
from games.wiki.rules import events as wiki_events
from games.wiki.ui import narration as wiki_narration
from tests.support.paths import ROOT

SOURCE = [path for package in ("adapters", "bot") for path in (ROOT / package).rglob("*.py")]


@pytest.mark.parametrize("machine", [PromptState, SeatClock])
def test_only_a_state_machine_assigns_to_its_fields(machine):
    fields = {field.name for field in dataclasses.fields(machine)}
    outsiders = [
        f"{path.name}:{node.lineno}"
        for path in SOURCE
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)
        if node.attr in fields and not _is_somebody_elses(ast.unparse(node.value))
    ]
    assert outsiders == []


def _is_somebody_elses(owner):
    """Seats have a `decision` and `tips` of their own, and other things have `notes`."""
    return owner in ("self", "seat", "player", "post", "new") or owner.startswith("table.seats[")


def test_only_its_traits_tell_a_daily_from_other_tables():
    """Its record's `daily` is the id of its deal, which one module writes and one reads."""
    users = {path.name for path in SOURCE if "record.daily" in path.read_text(encoding="utf-8")}
    assert users == {"daily.py", "export.py"}


def test_mypy_notices_an_event_that_has_no_words(tmp_path):
    shadows = []
    games = [
        "usenet",
        "bizarre",
        "bizarre/original",
    ]  # Wikipedia's words are a table, which the next test checks
    for game in games:
        path = ROOT / "games" / game / "rules" / "events.py"
        text = path.read_text().replace("what: Literal[", 'what: Literal["untold", ', 1)
        (shadow := tmp_path / game.replace("/", "_")).write_text(text)
        shadows += ["--shadow-file", path.relative_to(ROOT), shadow]
    argv = [
        sys.executable,
        "-m",
        "mypy",
        "--cache-dir",
        tmp_path / "cache",
        "-p",
        "games",
        *shadows,
    ]
    faults = subprocess.run(argv, cwd=ROOT, capture_output=True, text=True).stdout
    assert all(f"games/{game}/ui/narration.py" in faults for game in games)


def test_every_kind_of_wikipedia_event_has_its_line():
    hints = (get_type_hints(event).get("what") for event in get_args(wiki_events.Event))
    assert {what for hint in hints for what in get_args(hint)} == set(wiki_narration._LINES)


def test_a_game_has_few_things_to_declare():
    assert len(dataclasses.fields(Ui)) <= 19
    assert all(len(game.options) <= 5 for game in GAMES.values())
