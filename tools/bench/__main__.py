"""Runs the measurements, and prints each part as a table."""

import signal
import sys
import time

import click

from tests.support.servers import program
from tools.bench import (
    capacity,
    command_line,
    commands,
    discord_replies,
    engines,
    irc_replies,
    open_tables,
    pace,
    product,
    report,
    results,
    thinking,
    traffic,
    turns,
)
from tools.bench.workspace import PEERS, workspace

# Each takes the run's folder, and yields rows.
PARTS = {
    "irc": irc_replies.measure,
    "discord": discord_replies.measure,
    "traffic": traffic.measure,
    "turns": turns.measure,
    "pace": pace.measure,
    "engines": engines.measure,
    "tables": open_tables.measure,
    "results": results.measure,
    "thinking": thinking.measure,
    "prompt": command_line.first_prompt,
    "commands": commands.measure,
    "cli": command_line.every_command,
    "capacity": capacity.measure,
}


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)))
@click.option("--write", is_flag=True, help="Put the tables in docs/figures.md.")
def main(parts, write):
    """Measure the parts that are named, or all of them."""
    if not (PEERS.exists() and program("ngircd")):
        raise click.ClickException(f"this needs ngircd and {PEERS.name}; run `make bench`")
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(143))  # so that the servers are stopped

    def show(name, text, *, keep=True):
        click.echo(f"## {name}\n\n{text}\n")
        if write and keep:
            report.write(name, text)

    stalls, began = [], time.monotonic()
    with workspace() as folder:
        for part in parts or PARTS:
            show(part, report.markdown(list(PARTS[part](folder))))
            click.echo(f"({time.monotonic() - began:.0f} s so far)\n", err=True)
            if product.stalls:
                longest = max(product.stalls) * 1000
                stalls.append(report.Row(f"During `{part}`", longest, "ms", goal="≤ 50"))
                product.stalls.clear()
    if stalls:
        show("stalls", report.markdown(stalls), keep=not parts)
    show("hardware", report.hardware())


if __name__ == "__main__":
    main()
