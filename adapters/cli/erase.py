"""`flamewar erase`: erases one community, whether or not the bot is running."""

import asyncio
from contextlib import ExitStack, closing
from pathlib import Path

import click

from adapters.cli.options import database, db_option
from bot.config import Config
from bot.history.erasing import erase_due
from bot.history.export import address
from bot.tables.host import Host
from games.api.text import Refusal, clean, echo, fold
from storage.errors import StorageError
from storage.store import Store

_PATIENCE_SECONDS = 10  # for a bot that shares the database


@click.command()
@click.argument("community", required=False)
@click.option("--yes", is_flag=True, help="Do not ask first.")
@db_option
def erase(community: str | None, yes: bool, db: Path | None) -> None:
    """Erase a community, with its games, for good. With no COMMUNITY, list them."""
    with closing(Store(path := database(db), read_only=True)) as store:
        known = {address(each): each for each in store.communities.every() if each.key}
    if not community:
        click.echo(
            "\n".join(f"{key}  {clean(each.name)}" for key, each in known.items()) or "None."
        )
        return
    if not (found := [key for key in known if fold(key) == fold(community)]):
        raise Refusal(f"there is no community {echo(community)}; `flamewar erase` lists them")
    chosen = known[found[0]]
    if not (yes or click.confirm(f"Erase {clean(chosen.name)} and all its games, for good?")):
        raise Refusal("nothing was erased")
    with closing(Store(path, patience=_PATIENCE_SECONDS)) as store, ExitStack() as claim:
        with store.transaction():
            store.erasure.schedule(chosen.id, 0)
        try:
            claim.enter_context(store.claimed("run"))
        except StorageError:
            click.echo("The running bot will erase it within a minute.")
        else:
            asyncio.run(_erase_due(store))
            click.echo("Erased.")


async def _erase_due(store: Store) -> None:
    with closing(Host(store, Config(), asyncio.get_running_loop())) as host:
        list(erase_due(host))
        while host.recounter.behind:  # the leaderboard of those that were linked to it
            await asyncio.sleep(0)
