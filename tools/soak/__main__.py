import asyncio
import random
import sys
import tempfile
from pathlib import Path

import click

from tools.soak import audit
from tools.soak.storm import weather


@click.command()
@click.option("--kills", default=1000, show_default=True)
@click.option("--seed", type=int, help="For the mishaps and the players' choices.")
@click.option("--folder", type=Path, help="An empty one, for the database, log and transcripts.")
def soak(kills, seed, folder):
    seed = random.randrange(10**6) if seed is None else seed
    folder = (folder or Path(tempfile.mkdtemp(prefix="flamewar-soak-"))).resolve()
    click.echo(f"Seed {seed}, in {folder}")
    tally = asyncio.run(weather(folder, kills, seed))
    for name, count in (*sorted(tally.items()), *sorted(audit.figures(folder).items())):
        click.echo(f"{count:>8}  {name}")
    faults = list(audit.faults(folder))
    click.echo("\n".join(faults[:20]) or "No faults.")
    sys.exit(bool(faults))


soak()
