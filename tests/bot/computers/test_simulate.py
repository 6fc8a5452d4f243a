"""`simulate`, as a function and as a command."""

import json
from dataclasses import replace

import pytest
from click.testing import CliRunner

from adapters.cli import simulate as command
from bot.computers.simulate import make_plan, play, score, simulate, summarise
from games.api.loadout import Item, Loadout
from games.api.options import resolve
from games.api.text import Refusal, render
from games.registry import GAMES

USENET = GAMES["usenet"]
STANDARD = resolve(USENET.options, "")


def run(*words):
    return CliRunner().invoke(command.simulate, words, catch_exceptions=False)


def figures(*words):
    """The JSON report, less the one figure that differs from run to run."""
    report = json.loads(run(*words, "--json").stdout)
    assert isinstance(report.pop("cpu_seconds"), float)
    return report


@pytest.mark.parametrize("name", GAMES)
def test_the_report_adds_up(name):
    game = GAMES[name]
    players = game.engine.fewest(resolve(game.options, ""))
    report = figures(name, "--seats", ",".join(["random"] * players), "--games", "6", "--jobs", "1")
    assert report["games"] == report["finished"] == sum(report["endings"].values()) == 6
    assert len(report["wins"]) == players
    assert sum(report["wins"]) == pytest.approx(6)
    assert sum(seat["wins"] for seat in report["by_seat"]) == pytest.approx(6)
    assert report["moves"] > report["median_turns"] > 0
    assert all(use["by_winner"] <= use["plays"] for use in report["cards"].values())


def test_a_seed_gives_one_result_whatever_the_number_of_processes(monkeypatch):
    monkeypatch.setattr(command, "_ALONE_SECONDS", 0)
    words = ("usenet", "--seats", "easy,normal,random", "--games", "12")
    alone = figures(*words, "--jobs", "1")
    assert figures(*words, "--jobs", "3") == alone
    assert figures(*words, "--jobs", "1", "--seed", "2") != alone


def test_players_rotate_through_the_seats():
    plan = make_plan(USENET, ["random"] * 3, 1, STANDARD)
    orders = [list(play(USENET, plan, number).order) for number in range(4)]
    assert orders == [[0, 1, 2], [1, 2, 0], [2, 0, 1], [0, 1, 2]]


def test_wins_follow_the_player_and_not_the_seat():
    report = simulate(USENET, ["random", "normal"], 60, 1, STANDARD)
    assert report.wins[1] > 50
    assert all(20 < seat.wins < 40 for seat in report.by_seat)


def test_a_shared_win_is_split():
    plan = make_plan(USENET, ["random"] * 2, 1, STANDARD)
    drawn = replace(USENET, engine=replace(USENET.engine, placings=lambda state: [1, 1]))
    assert summarise(drawn, plan, [play(drawn, plan, 0)]).wins == [0.5, 0.5]


def test_a_game_that_is_called_off_is_not_finished_and_has_no_winner():
    called_off = replace(USENET, engine=replace(USENET.engine, placings=lambda state: []))
    report = simulate(called_off, ["random"] * 2, 2, 1, STANDARD)
    assert (report.games, report.finished, report.wins) == (2, 0, [0, 0])
    assert report.endings == {"called off": 2}


def test_players_with_one_deck_are_one_side():
    loadout = Loadout(
        name="deck",
        help="",
        words="",
        edit=lambda saved, words, options: (words, []),
        bring=lambda saved, options: [Item(saved)],
        suggest=lambda saved: [],
    )
    game, levels = replace(USENET, loadouts=[loadout]), ["random:red", "random", "easy:red"]
    assert make_plan(game, levels, 1, STANDARD).entries[0].entrant.items == [Item("red")]
    report = simulate(game, levels, 9, 1, STANDARD)
    red, default = report.by_deck
    assert (red.name, red.wins) == ("red", report.wins[0] + report.wins[2])
    assert (default.name, default.wins) == ("default", report.wins[1])
    assert red.share == pytest.approx(red.wins / 6)


def test_options_reach_the_table():
    report = figures("usenet", "--seats", "easy easy", "--games", "4", "--option", "round_cap=1")
    assert (report["median_turns"], report["endings"]) == (2, {"round cap": 4})


@pytest.mark.parametrize(("wins", "low", "high"), [(0, 0, 0.278), (5, 0.237, 0.763)])
def test_the_interval_is_wilsons(wins, low, high):
    assert score("", wins, games=10, even=1).interval == pytest.approx((low, high), abs=0.001)


def test_the_text_report_has_every_table_and_no_bar_in_a_pipe():
    result = run("usenet", "--seats", "normal,random", "--games", "5")
    headings = [block.split()[0] for block in result.stdout.split("\n\n")]
    assert headings == ["5", "Player", "Seat", "Pace,", "Ending", "Card"]
    assert result.stderr == ""


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("chess --seats easy,easy", "chess"),
        ("usenet --seats easy,godlike", "random, easy, normal, hard, first and last"),
        ("usenet --seats easy", "2 to 8 players"),
        ("usenet --seats ,", "names 0"),
        ("usenet --seats easy:rough,easy", "bring nothing"),
        ("usenet --seats easy,easy --option cerd=5", "cred"),
        ("usenet --seats easy,easy --option cred=0", "1 to 99"),
    ],
)
def test_bad_input_is_refused_in_one_line(words, cause):
    with pytest.raises(Refusal) as refusal:
        run(*words.split())
    line = render(str(refusal.value), {})
    assert cause in line and "\n" not in line


@pytest.mark.parametrize("option", ["--games", "--jobs"])
def test_a_count_must_be_positive(option):
    result = run("usenet", "--seats", "easy,easy", option, "0")
    assert result.exit_code == 2 and option in result.stderr
