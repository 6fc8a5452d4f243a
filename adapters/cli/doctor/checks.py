"""`flamewar doctor`: tries all that `run` would, and says what to mend."""

import os
import sys
from collections import deque
from collections.abc import AsyncIterator, Iterator
from contextlib import closing
from pathlib import Path

from adapters.cli.doctor.discord_checks import examine as examine_discord
from adapters.cli.doctor.irc_checks import examine as examine_irc
from adapters.cli.doctor.result import CheckResult
from adapters.cli.serve import discord_token
from adapters.irc.credentials import read_credentials
from bot.config import Config, ConfigError
from bot.history import export
from storage.errors import DamagedTable, StorageError, describe_damage
from storage.file import check_sqlite
from storage.store import Store


async def examine(config: Config, database: Path) -> AsyncIterator[CheckResult]:
    yield CheckResult("ok", "the settings can be read")
    try:
        for result in _examine_database(database):
            yield result
    except StorageError as error:
        yield CheckResult("fault", str(error))
    try:
        token = discord_token(config)
    except ConfigError as error:
        yield CheckResult("fault", str(error))
        return
    if token:
        for result in await examine_discord(config.discord, token):
            yield result
    else:
        yield CheckResult("note", f"Discord is off, as {config.discord.token_env} is not set")
    for block in config.irc:
        try:
            results = await examine_irc(block, read_credentials(block))
        except ConfigError as error:
            results = [CheckResult("fault", str(error))]
        for result in results:
            yield result


def _examine_database(path: Path) -> Iterator[CheckResult]:
    check_sqlite()
    if not os.access(path.parent, os.W_OK | os.X_OK):
        yield CheckResult(
            "fault", f"the database's folder {path.parent} is missing, or not writable"
        )
    elif not path.exists():
        yield CheckResult("ok", f"the database {path} will be made on first use")
    else:
        damaged: list[DamagedTable] = []
        with closing(Store(path, read_only=True)) as store:
            if not (faults := store.faults()):
                deque(export.tables(store, damaged.append), maxlen=0)
        if faults:
            yield CheckResult(
                "fault", f"the database {path} is damaged; restore a backup ({faults[0]})"
            )
        elif damaged:
            advice = "the bot sets such tables aside, and a backup may hold them whole"
            yield CheckResult("fault", f"in {path}, {describe_damage(damaged)}; {advice}")
        elif not os.access(path, os.W_OK):
            yield CheckResult("fault", f"the database {path} is read-only: chmod 600 it")
        else:
            yield CheckResult("ok", f"the database {path} is sound")
        if sys.platform != "win32" and path.stat().st_mode & 0o077:  # Windows has no such modes
            yield CheckResult("fault", f"others can read every hand in {path}: chmod 600 it")
