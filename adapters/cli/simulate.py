"""`flamewar simulate`: shares the games out among the cores, and prints the report."""

import os
import re
import signal
import sys
from collections.abc import Generator, Iterator
from contextlib import closing
from functools import partial

import click
import msgspec

from bot.computers.pace import PROMPT_SECONDS
from bot.computers.simulate import Outcome, Plan, Report, Score, make_plan, play, summarise
from games.api.game import AnyGame
from games.api.options import resolve
from games.api.text import counted
from games.registry import GAMES, game_named

_SEAT = re.compile(r"[^\s,;:]*:[^,;]*|[^\s,;]+")  # the words after a colon may hold spaces
_ALONE_SECONDS = 0.25  # a job that is done within this is not worth starting a pool for
_BATCH_SECONDS = 0.1  # work that a process is sent at a time


@click.command()
@click.argument("game")
@click.option(
    "--seats",
    required=True,
    metavar="LEVEL,LEVEL...",
    help="Each is random, easy, normal or hard; or first or last, which always take that option."
    " LEVEL:WORDS brings a deck, as in normal:rough.",
)
@click.option("--games", type=click.IntRange(1), default=1000, show_default=True)
@click.option("--seed", type=int, default=1, show_default=True)
@click.option(
    "--option", "options", multiple=True, metavar="KEY=VALUE", help="A table option, or a preset."
)
@click.option("--jobs", type=click.IntRange(1, 256), help="Processes. Default: one for each core.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def simulate(
    game: str,
    seats: str,
    games: int,
    seed: int,
    options: tuple[str, ...],
    jobs: int | None,
    as_json: bool,
) -> None:
    """Let computer players play each other, rotating through the seats."""
    chosen = game_named(game)
    plan = make_plan(chosen, _SEAT.findall(seats), seed, resolve(chosen.options, " ".join(options)))
    with (
        closing(_outcomes(chosen, plan, games, jobs or _cores())) as outcomes,
        click.progressbar(outcomes, games, file=sys.stderr, hidden=not sys.stderr.isatty()) as bar,
    ):
        report = summarise(chosen, plan, bar)
    click.echo(msgspec.json.encode(report) if as_json else "\n".join(_lines(chosen, report)))


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def _outcomes(game: AnyGame, plan: Plan, games: int, jobs: int) -> Generator[Outcome, None, None]:
    """Play the games, and yield them in order. The first few show whether a pool is needed."""
    done, seconds = 0, 0.0
    while done < games and (jobs == 1 or seconds <= _ALONE_SECONDS or done == games - 1):
        yield (outcome := play(game, plan, done))
        done, seconds = done + 1, seconds + outcome.cpu_seconds
    if done == games:
        return
    import multiprocessing  # slow to import, and no other command should wait for it

    # Ctrl-C reaches every process. Only this one heeds it, and leaving the block ends the rest.
    ignore_ctrl_c = (signal.SIGINT, signal.SIG_IGN)
    with multiprocessing.Pool(min(jobs, games - done), signal.signal, ignore_ctrl_c) as pool:
        batch = max(1, round(done * _BATCH_SECONDS / seconds))
        yield from pool.imap(partial(_play_by_name, game.name, plan), range(done, games), batch)


def _play_by_name(name: str, plan: Plan, number: int) -> Outcome:
    return play(GAMES[name], plan, number)  # a game holds lambdas, which cannot be pickled


def _lines(game: AnyGame, report: Report) -> Iterator[str]:
    games = report.games
    played = f"{counted(games, 'game')} of {game.title}"
    yield f"{played}, with a median of {report.median_turns:g} turns."
    yield f"{report.moves} moves in {report.cpu_seconds:.2f} s of CPU."
    yield from _scores("Player", report.by_player, games)
    yield from _scores("Seat", report.by_seat, games)
    if report.by_deck:
        yield from _scores("Deck", report.by_deck, games)
    yield "A share is wins divided by an even split."
    yield f"\nPace, for people who take {PROMPT_SECONDS} seconds a prompt"
    for key, figure in report.pace.items():
        yield f"{key:<28}{figure:>8.2f}"
    yield f"\n{'Ending':<20}{'games':>8}"
    for ending, count in report.endings.items():
        yield f"{ending:<20}{count:>8}{count / games:>8.1%}"
    yield f"\n{'Card':<20}{'a game':>8}  by the winner"
    for key, use in sorted(report.cards.items(), key=lambda card: -card[1].plays):
        by_winner = f"{use.by_winner / use.plays:>8.0%}" if use.plays else ""
        yield f"{key:<20}{use.plays / games:>8.2f}{by_winner}"


def _scores(heading: str, scores: list[Score], games: int) -> Iterator[str]:
    width = max(20, *(len(score.name) for score in scores))
    yield f"\n{heading:<{width}}{'wins':>8}{'':>8}{'share':>8}  95% interval"
    for score in scores:
        low, high = score.interval
        figures = f"{round(score.wins, 1):>8g}{score.wins / games:>8.1%}{score.share:>8.2f}"
        yield f"{score.name:<{width}}{figures}  {low:.2f} to {high:.2f}"
