"""The `flamewar` command."""

import asyncio
import os
import signal
import sys
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

import click

from adapters.cli import database_commands, erase, simulate
from adapters.cli.logs import start_logging
from adapters.cli.options import config_option, database, db_option
from adapters.terminal.session import Terminal
from bot import config
from bot.commands.opening import solo_options
from games.api.options import resolve
from games.api.text import Refusal, clean, render
from games.registry import DEFAULT_GAME, game_named
from storage.errors import StorageError
from storage.store import Store

_UNLIKELY_NAMES = ("", "root")
_PATIENCE_SECONDS = 10  # for a bot that shares the database; here, nobody else is kept waiting


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="flamewar")
def flamewar() -> None:
    """Games of internet folklore, for Discord, IRC and the terminal."""


@flamewar.command()
@click.argument("game", required=False)
@click.option("--players", type=int, help="Seats, yours included. Default: 3.")
@click.option("--level", help="How well the computers play: random, easy, normal or hard.")
@click.option("--option", "options", multiple=True, metavar="KEY=VALUE", help="Or a preset.")
@click.option("--tutorial", is_flag=True, help="A guided first game.")
@db_option
def play(
    game: str | None,
    players: int | None,
    level: str | None,
    options: tuple[str, ...],
    tutorial: bool,
    db: Path | None,
) -> None:
    """Play against computers, here. Quit at any time: the game is kept."""
    chosen = game_named(game) if game else DEFAULT_GAME
    extras = {"players": players, "level": level}
    words = " ".join([*options, *(f"{k}={v}" for k, v in extras.items() if v is not None)])
    wanted = resolve([*chosen.options, *solo_options(chosen)], words)  # a mistake here is fatal
    opening = (
        f"tutorial {chosen.name}" if tutorial else f"new {chosen.name if game else ''} {words}"
    )
    name = clean(os.environ.get("USER") or os.environ.get("USERNAME", ""))
    sys.stdin.reconfigure(errors="replace")  # type: ignore[union-attr]

    async def sit_down() -> None:
        # asyncio's own handler could not interrupt a blocking read.
        signal.signal(signal.SIGINT, signal.default_int_handler)
        terminal = Terminal(store, "guest" if name in _UNLIKELY_NAMES else name)
        await terminal.play(
            chosen.name if game or words else None,
            wanted if words else {},
            opening,
            resume=not tutorial,
        )

    start_logging()
    with closing(Store(database(db), patience=_PATIENCE_SECONDS)) as store, store.claimed("play"):
        asyncio.run(sit_down())


def _with_settings(command: Callable[[config.Config, Path], None]) -> click.Command:
    """Declare a command with the options that `run` and `doctor` share."""

    @flamewar.command(command.__name__, help=command.__doc__)
    @config_option
    @db_option
    @click.option(
        "--irc", "urls", multiple=True, metavar="URL", help="ircs://irc.example.net/#games"
    )
    @click.option("--nick", help="The bot's nick, with --irc.")
    @click.option("--account", help="Its services account, with --irc and IRC_PASSWORD.")
    def configured(
        config_file: Path | None,
        db: Path | None,
        urls: tuple[str, ...],
        nick: str | None,
        account: str | None,
    ) -> None:
        settings = config.load(config_file)
        if (nick or account) and not urls:
            raise click.UsageError("--nick and --account go with --irc")
        for url in urls:
            settings.add_irc(url, nick, account)
        start_logging()
        command(settings, db or Path(settings.database))

    return configured


@_with_settings
def run(settings: config.Config, db: Path) -> None:
    """Run the bot. DISCORD_TOKEN in the environment turns Discord on."""
    from adapters.cli.serve import serve  # the networks' libraries are slow to import

    asyncio.run(serve(settings, db))


@_with_settings
def doctor(settings: config.Config, db: Path) -> None:
    """Check the config, the database, the token and each IRC login and channel."""
    from adapters.cli.doctor.checks import examine

    async def faults() -> list[str]:
        found = []
        async for level, text in examine(settings, db):
            click.echo(f"{level:<6}{text}")
            if level == "fault":
                found.append(text)
        return found

    if found := asyncio.run(faults()):
        raise config.ConfigError(found[0])


for _command in (simulate.simulate, *database_commands.COMMANDS, erase.erase):
    flamewar.add_command(_command)


def main() -> None:
    """Run the command line. A user's mistake gets one line on standard error, not a traceback."""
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
