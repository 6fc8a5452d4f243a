"""The `flamewar` command."""

import asyncio
import logging
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import groupby
from operator import itemgetter
from pathlib import Path

import click
import msgspec

from adapters.terminal import Terminal
from bot import config, reports
from bot.commands.finding import game_named
from bot.commands.seating import solo_options
from bot.computers import read_level
from bot.simulate import simulate as run_simulation
from games.options import resolve
from games.registry import GAMES
from games.text import Refusal, clean, render
from storage.schema import StorageError
from storage.store import Store

_BOARD = itemgetter("community", "community_name", "game")
_FILE = click.Path(path_type=Path)
_db_option = click.option(
    "--db", type=_FILE, metavar="FILE", help="The database. Default: config.toml's, or flamewar.db."
)
_json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
_table_option = click.option(
    "--option", "options", multiple=True, metavar="KEY=VALUE", help="A table option, or a preset."
)


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="flamewar")
def flamewar() -> None:
    """Games of internet folklore, for Discord, IRC and the terminal."""


@flamewar.command()
@click.argument("game", required=False)
@click.option("--players", type=int, help="Seats, yours included. Default: 3.")
@_table_option
@_db_option
def play(game: str | None, players: int | None, options: tuple[str, ...], db: Path | None) -> None:
    """Play against computers, here. Quit at any time: the game is kept."""
    chosen = game_named(game) if game else next(iter(GAMES.values()))
    words = " ".join(options if players is None else (*options, f"players={players}"))
    resolve([*chosen.options, *solo_options(chosen)], words)  # a mistake here is fatal, not chat
    name = clean(os.environ.get("USER", "")).replace("root", "") or "newbie"
    sys.stdin.reconfigure(errors="replace")  # type: ignore[union-attr]

    async def sit_down() -> None:
        # asyncio's own handler could not interrupt a blocking read.
        signal.signal(signal.SIGINT, signal.default_int_handler)
        await Terminal(store, name).play(chosen.name, words)

    with closing(Store(_database(db))) as store:
        asyncio.run(sit_down())


@flamewar.command()
@click.option("--config", "config_file", type=_FILE, metavar="FILE", help="Default: config.toml.")
@_db_option
@click.option("--irc", "urls", multiple=True, metavar="URL", help="ircs://irc.example.net/#games")
@click.option("--nick", help="The bot's nick, with --irc.")
@click.option("--account", help="Its services account, with --irc and IRC_PASSWORD.")
def run(
    config_file: Path | None,
    db: Path | None,
    urls: tuple[str, ...],
    nick: str | None,
    account: str | None,
) -> None:
    """Run the bot. DISCORD_TOKEN in the environment turns Discord on."""
    from adapters.serve import serve  # the networks' libraries are slow to import

    settings = config.load(config_file)
    if (nick or account) and not urls:
        raise click.UsageError("--nick and --account go with --irc")
    for url in urls:
        settings.add_irc(url, nick, account)
    # The libraries' own logs hold hands and tokens at lower levels.
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    for package in ("adapters", "bot"):
        logging.getLogger(package).setLevel(logging.INFO)
    asyncio.run(serve(settings, db or Path(settings.database)))


@flamewar.command()
@click.argument("game")
@click.option("--seats", required=True, metavar="LEVEL,LEVEL...", help="Such as normal,random.")
@click.option("--games", type=click.IntRange(1), default=1000, show_default=True)
@click.option("--seed", type=int, default=1, show_default=True)
@_table_option
@_json_option
def simulate(
    game: str, seats: str, games: int, seed: int, options: tuple[str, ...], as_json: bool
) -> None:
    """Let computer players play each other, rotating through the seats."""
    chosen = game_named(game)
    levels = [read_level(word) for word in seats.replace(",", " ").replace(";", " ").split()]
    if len(levels) not in chosen.players:
        size = f"{chosen.players[0]} to {chosen.players[-1]}"
        raise Refusal(f"{chosen.title} takes {size} players, and --seats names {len(levels)}.")
    report = run_simulation(chosen, levels, games, seed, resolve(chosen.options, " ".join(options)))
    if as_json:
        click.echo(msgspec.json.encode(report))
        return
    click.echo(f"{games} games of {chosen.title}, with a median of {report.median_turns:g} turns.")
    for level, wins in zip(levels, report.wins, strict=True):
        click.echo(f"  {level:<8}{wins:>8g} wins{wins / games:>8.1%}")
    click.echo(f"{report.moves} moves in {report.cpu_seconds:.2f} s of CPU.")


@flamewar.command()
@_db_option
def export(db: Path | None) -> None:
    """Print one JSON object a line for each table. Safe while the bot runs."""
    with _reading(db) as store:
        for table in reports.tables(store):
            click.echo(msgspec.json.encode(table))


@flamewar.command()
@_db_option
@_json_option
def leaderboard(db: Path | None, as_json: bool) -> None:
    """Print every community's standings."""
    with _reading(db) as store:
        rows = list(reports.standings(store))
    if as_json:
        click.echo(msgspec.json.encode(rows))
        return
    if not rows:
        click.echo("Nobody is ranked yet. A game is rated when two or more people finish it.")
    for (community, name, game), board in groupby(rows, _BOARD):
        click.echo(f"{GAMES[game].title} in {name} ({community})")
        for rank, row in enumerate(board, 1):
            click.echo("{:>4}. {rating:>5}  {player} (won {wins} of {played})".format(rank, **row))


def _database(given: Path | None) -> Path:
    return given or Path(config.load(None).database)


@contextmanager
def _reading(db: Path | None) -> Iterator[Store]:
    with closing(Store(_database(db), create=False)) as store, store.transaction():
        yield store


def main() -> None:
    """A mistake of the user's gets one line on standard error, never a traceback."""
    try:
        flamewar(standalone_mode=False)
    except click.exceptions.NoArgsIsHelpError as error:
        click.echo(error.format_message())
    except click.UsageError as error:
        _fail(error.format_message(), 2)
    except (Refusal, config.ConfigError, StorageError) as error:
        _fail(render(str(error), {}), 1)
    except click.Abort:
        sys.exit(130)


def _fail(message: str, status: int) -> None:
    click.echo(f"flamewar: {clean(message)}", err=True)
    sys.exit(status)
