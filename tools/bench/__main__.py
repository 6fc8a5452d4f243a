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

    def show(name, rows, *, keep=True):
        click.echo(f"## {name}\n\n{report.markdown(rows)}\n")
        if write and keep:
            report.write(name, report.markdown(report.headline(rows)))

    stalls, began = [], time.monotonic()
    with workspace() as folder:
        for part in parts or PARTS:
            show(part, list(PARTS[part](folder)))
            click.echo(f"({time.monotonic() - began:.0f} s so far)\n", err=True)
            if product.stalls:
                longest = max(product.stalls) * 1000
                stalls.append(report.Row(f"During `{part}`", longest, "ms", goal="≤ 50"))
                product.stalls.clear()
    if stalls:
        worst = sorted(stalls, key=lambda row: -row.figure)[:2]
        show("stalls", [row._replace(is_detail=row not in worst) for row in stalls], keep=not parts)
    click.echo(report.hardware())
    if write:
        report.write("hardware", report.hardware())


if __name__ == "__main__":
    main()
