"""`flamewar doctor`: tries all that `run` would, and says what to mend."""

import os
from collections.abc import AsyncIterator, Iterator
from contextlib import closing
from pathlib import Path

from adapters.discord.doctor import examine as examine_discord
from adapters.findings import Finding
from adapters.irc.doctor import examine as examine_irc
from adapters.serve import discord_token, irc_password
from bot.config import Config, ConfigError
from storage.schema import StorageError
from storage.store import Store


async def examine(config: Config, database: Path) -> AsyncIterator[Finding]:
    yield Finding("ok", "the settings can be read")
    for finding in _examine_database(database):
        yield finding
    try:
        token = discord_token(config)
    except ConfigError as error:
        yield Finding("fault", str(error))
        return
    if token:
        for finding in await examine_discord(config.discord, token):
            yield finding
    else:
        yield Finding("note", f"Discord is off, as {config.discord.token_env} is not set")
    for block in config.irc:
        try:
            findings = await examine_irc(block, irc_password(block))
        except ConfigError as error:
            findings = [Finding("fault", str(error))]
        for finding in findings:
            yield finding


def _examine_database(path: Path) -> Iterator[Finding]:
    if not os.access(path.parent, os.W_OK | os.X_OK):
        yield Finding("fault", f"the database's folder {path.parent} is missing, or not writable")
    elif not path.exists():
        yield Finding("ok", f"the database {path} will be made on first use")
    else:
        try:
            with closing(Store(path, create=False)) as store:
                faults = store.faults()
        except StorageError as error:
            yield Finding("fault", str(error))
            return
        if faults:
            yield Finding(
                "fault", f"the database {path} is damaged; restore a backup ({faults[0]})"
            )
        else:
            yield Finding("ok", f"the database {path} is sound")
        if path.stat().st_mode & 0o077:
            yield Finding("fault", f"others can read every hand in {path}: chmod 600 it")
