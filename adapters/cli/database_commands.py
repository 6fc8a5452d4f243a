"""The commands that read what is stored. All are safe while the bot runs."""

import csv
import sys
from collections.abc import Iterable, Iterator
from contextlib import closing
from functools import partial
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import Any, TextIO

import click
import msgspec

from adapters.cli.options import FILE, database, db_option
from bot.history.export import STANDINGS_KEYS, Export, standings, tables
from bot.history.replay import Mismatch
from bot.history.replay import replay as replay_game
from games.api.ranking import rank
from games.api.text import Refusal, clean, printable, render
from games.registry import GAMES
from storage.errors import DamagedTable, describe_damage
from storage.file import back_up
from storage.store import Store

LONGEST_GAME = 8_000_000  # characters; the longest that the rules allow takes under half
_LONGEST_HEADING = 500
_LEADERBOARD = itemgetter("community", "community_name", "game")
_FORMULA_STARTS = ("=", "+", "-", "@")


@click.command()
@db_option
def export(db: Path | None) -> None:
    """Print one JSON object a line for each table."""
    damaged: list[DamagedTable] = []
    with _reading(db) as store:
        for table in tables(store, damaged.append):
            sys.stdout.buffer.write(msgspec.json.encode(table) + b"\n")
    if damaged:
        raise Refusal(f"{describe_damage(damaged)}; all the others were exported")


@click.command()
@db_option
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
@click.option("--csv", "as_csv", is_flag=True, help="Print CSV, for a spreadsheet.")
@click.option("--overall", is_flag=True, help="Rate all games together.")
def leaderboard(db: Path | None, as_json: bool, as_csv: bool, overall: bool) -> None:
    """Print every community's standings."""
    if as_json and as_csv:
        raise click.UsageError("choose one of --json and --csv")
    with _reading(db) as store, store.snapshot():
        rows = list(standings(store, overall=overall))
    if as_json:
        click.echo(msgspec.json.encode(rows))
    elif as_csv:
        _print_csv(rows)
    else:
        _print_leaderboards(rows)


@click.command()
@click.argument("file", type=click.File(encoding="utf-8-sig"))
def replay(file: TextIO) -> None:
    """Play exported games again, check them, and print them with every hand."""
    faults, games = [], 0
    for game in _exports(file):
        games += 1
        heading = f"== Game {game.id}: {game.game}, with {', '.join(game.players)}"
        click.echo(clean(heading[:_LONGEST_HEADING]))
        try:
            for line in replay_game(game):
                click.echo(printable(render(line, {})))
        except Mismatch as mismatch:
            faults.append(clean(f"game {game.id} does not check: {mismatch}"[:_LONGEST_HEADING]))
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
    back_up(source, dest)
    click.echo(f"Copied {source} to {dest}.")


COMMANDS = (export, leaderboard, replay, backup)


def _reading(db: Path | None) -> closing[Store]:
    return closing(Store(database(db), read_only=True))


def _exports(file: TextIO) -> Iterator[Export]:
    where = file.name
    try:
        for number, line in enumerate(iter(partial(file.readline, LONGEST_GAME + 1), ""), 1):
            where = f"line {number} of {file.name}"
            if len(line) > LONGEST_GAME:
                raise Refusal(f"{where} is over {LONGEST_GAME:,} characters, the limit for a game")
            if line.strip():
                yield msgspec.json.decode(line, type=Export)
    except UnicodeDecodeError:
        raise Refusal(f"{file.name} is not UTF-8; save it again in that encoding") from None
    except RecursionError:
        raise Refusal(f"{where} is nested too deeply to be an exported game") from None
    except msgspec.DecodeError as error:
        raise Refusal(f"{where} is not one exported game: {error}") from None


def _print_csv(rows: Iterable[dict[str, Any]]) -> None:
    def as_text(value: Any) -> Any:
        return (
            f"'{value}" if isinstance(value, str) and value.startswith(_FORMULA_STARTS) else value
        )

    sys.stdout.reconfigure(encoding="utf-8", newline="")  # type: ignore[union-attr]
    writer = csv.DictWriter(sys.stdout, STANDINGS_KEYS)
    writer.writeheader()
    writer.writerows({key: as_text(value) for key, value in row.items()} for row in rows)


def _print_leaderboards(rows: Iterable[dict[str, Any]]) -> None:
    community = None
    for (community, name, game), leaderboard in groupby(rows, _LEADERBOARD):
        click.echo(f"{GAMES[game].title if game in GAMES else 'All games'} in {name} ({community})")
        players = list(leaderboard)
        places = rank({number: row["rating"] for number, row in enumerate(players)})
        for place, row in zip(places.values(), players, strict=True):
            rating = f"{row['rating']}{'?' if row['provisional'] else ' '}"
            player = f"{row['player']}{' (guest)' if row['guest'] else ''}"
            click.echo(f"{place:>4}. {rating:>6} {player} (won {row['wins']} of {row['played']})")
    if community is None:
        click.echo("Nobody is ranked yet. A game is rated when two or more people play it.")
