"""The commands that read what is stored. All are safe while the bot runs."""

import csv
import sys
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import Any, TextIO

import click
import msgspec

from adapters.options import FILE, database, db_option
from bot import reports
from bot.replay import Mismatch
from bot.replay import replay as replay_game
from games.registry import GAMES
from games.text import Refusal, clean, render
from storage.store import Store

_BOARD = itemgetter("community", "community_name", "game")
_FORMULA_STARTS = ("=", "+", "-", "@")


@click.command()
@db_option
def export(db: Path | None) -> None:
    """Print one JSON object a line for each table."""
    with _reading(db) as store:
        for table in reports.tables(store):
            sys.stdout.buffer.write(msgspec.json.encode(table) + b"\n")


@click.command()
@db_option
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
@click.option("--csv", "as_csv", is_flag=True, help="Print CSV, for a spreadsheet.")
@click.option("--overall", is_flag=True, help="Rate all games together.")
def leaderboard(db: Path | None, as_json: bool, as_csv: bool, overall: bool) -> None:
    """Print every community's standings."""
    if as_json and as_csv:
        raise click.UsageError("choose one of --json and --csv")
    with _reading(db) as store:
        rows = reports.standings(store, overall=overall)
        if as_json:
            click.echo(msgspec.json.encode(list(rows)))
        elif as_csv:
            _print_csv(rows)
        else:
            _print_boards(rows)


@click.command()
@click.argument("file", type=click.File(encoding="utf-8-sig"))
def replay(file: TextIO) -> None:
    """Play exported games again, check them, and print them with every hand."""
    faults, games = [], 0
    for game in _exports(file):
        games += 1
        click.echo(clean(f"== Game {game.id}: {game.game}, with {', '.join(game.players)}"))
        try:
            for line in replay_game(game):
                click.echo(render(line, {}))
        except Mismatch as mismatch:
            faults.append(clean(f"game {game.id} does not check: {mismatch}"))
            click.echo(faults[-1])
    if faults or not games:
        raise Refusal(faults[0] if faults else f"{file.name} holds no game")


@click.command()
@click.argument("dest", type=FILE)
@db_option
def backup(dest: Path, db: Path | None) -> None:
    """Write a consistent copy of the database to a new file, or into a folder."""
    source = database(db)
    dest = dest / source.name if dest.is_dir() else dest
    with closing(Store(source, create=False)) as store:
        store.back_up(dest)
    click.echo(f"Copied {source} to {dest}.")


COMMANDS = (export, leaderboard, replay, backup)


@contextmanager
def _reading(db: Path | None) -> Iterator[Store]:
    with closing(Store(database(db), create=False)) as store, store.transaction():
        yield store


def _exports(file: TextIO) -> Iterator[reports.Export]:
    number = 0
    try:
        for number, line in enumerate(file, 1):  # noqa: B007
            if line.strip():
                yield msgspec.json.decode(line, type=reports.Export)
    except UnicodeDecodeError:
        raise Refusal(f"{file.name} is not UTF-8; save it again in that encoding") from None
    except msgspec.DecodeError as error:
        raise Refusal(f"line {number} of {file.name} is not one exported game: {error}") from None


def _print_csv(rows: Iterable[dict[str, Any]]) -> None:
    def as_text(value: Any) -> Any:
        return (
            f"'{value}" if isinstance(value, str) and value.startswith(_FORMULA_STARTS) else value
        )

    sys.stdout.reconfigure(encoding="utf-8", newline="")  # type: ignore[union-attr]
    writer = csv.DictWriter(sys.stdout, reports.STANDINGS_KEYS)
    writer.writeheader()
    writer.writerows({key: as_text(value) for key, value in row.items()} for row in rows)


def _print_boards(rows: Iterable[dict[str, Any]]) -> None:
    community = None
    for (community, name, game), board in groupby(rows, _BOARD):
        click.echo(f"{GAMES[game].title if game in GAMES else 'All games'} in {name} ({community})")
        for rank, row in enumerate(board, 1):
            rating = f"{row['rating']}{'?' if row['provisional'] else ' '}"
            player = f"{row['player']}{' (guest)' * row['guest']}"
            click.echo(f"{rank:>4}. {rating:>6} {player} (won {row['wins']} of {row['played']})")
    if community is None:
        click.echo("Nobody is ranked yet. A game is rated when two or more people finish it.")
