"""Runs the measurements, and prints them as one table."""

import platform
import signal
import sys
import time

import click

from tests.bench import command_line, engines, footprint, lines, replies
from tests.bench.report import table
from tests.bench.workspace import PEERS, workspace
from tests.support.servers import program

# Each takes the run's folder, and yields rows.
PARTS = {
    "replies": replies.measure,
    "engines": engines.measure,
    "lines": lines.measure,
    "footprint": footprint.measure,
    "cli": command_line.measure,
}


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)))
def main(parts):
    """Measure the parts that are named, or all of them."""
    if not (PEERS.exists() and program("ngircd")):
        raise click.ClickException(f"this needs ngircd and {PEERS.name}; run `make bench`")
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(143))  # so that the servers are stopped
    rows, began = [], time.monotonic()
    with workspace() as folder:
        for part in parts or PARTS:
            click.echo(f"Measuring {part}...", err=True)
            rows += PARTS[part](folder)
    click.echo(table(rows))
    click.echo(f"\nPython {platform.python_version()}, {time.monotonic() - began:.0f} s in all.")


if __name__ == "__main__":
    main()
