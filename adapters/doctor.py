"""`flamewar doctor`: tries all that `run` would, and says what to mend."""

import os
from collections import deque
from collections.abc import AsyncIterator, Iterator
from contextlib import closing
from pathlib import Path

from adapters.discord.doctor import examine as examine_discord
from adapters.findings import Finding
from adapters.irc.doctor import examine as examine_irc
from adapters.serve import discord_token, irc_password
from bot import reports
from bot.config import Config, ConfigError
from storage.errors import DamagedTable, StorageError, describe_damage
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
        damaged: list[DamagedTable] = []
        try:
            with closing(Store(path, read_only=True)) as store:
                if not (faults := store.faults()):
                    deque(reports.tables(store, damaged.append), maxlen=0)
        except StorageError as error:
            yield Finding("fault", str(error))
            return
        if faults:
            yield Finding(
                "fault", f"the database {path} is damaged; restore a backup ({faults[0]})"
            )
        elif damaged:
            advice = "the bot sets such tables aside, and a backup may hold them whole"
            yield Finding("fault", f"in {path}, {describe_damage(damaged)}; {advice}")
        elif not os.access(path, os.W_OK):
            yield Finding("fault", f"the database {path} is read-only: chmod 600 it")
        else:
            yield Finding("ok", f"the database {path} is sound")
        if path.stat().st_mode & 0o077:
            yield Finding("fault", f"others can read every hand in {path}: chmod 600 it")
