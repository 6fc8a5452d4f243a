"""The options that several of the command line's commands take."""

from pathlib import Path

import click

from bot import config

FILE = click.Path(path_type=Path)

config_option = click.option(
    "--config", "config_file", type=FILE, metavar="FILE", help="Default: config.toml."
)
db_option = click.option(
    "--db", type=FILE, metavar="FILE", help="The database. Default: config.toml's, or flamewar.db."
)


def database(given: Path | None) -> Path:
    return given or Path(config.load(None).database)
