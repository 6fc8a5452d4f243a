"""Runs every configured network on one event loop, until told to stop."""

import asyncio
import logging
import os
import signal
from collections.abc import Coroutine
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from adapters.cli import garbage
from adapters.irc.credentials import read_credentials
from bot.config import Config, ConfigError
from bot.errors import report
from bot.history.erasing import Eraser
from bot.tables.host import Host, Network
from storage.store import Store

log = logging.getLogger(__name__)


async def serve(config: Config, database: Path) -> None:
    token = discord_token(config)
    irc_blocks = [(block, read_credentials(block)) for block in config.irc]
    loop = asyncio.get_running_loop()
    with (
        closing(Store(database)) as store,
        store.claimed("run"),
        closing(Host(store, config, loop)) as host,
        closing(Eraser(host, loop)),
    ):
        runs: dict[Network, Coroutine[Any, Any, None]] = {}
        # Each library is imported only if it is used, to save start-up time and memory.
        if token:
            from adapters.discord.client import make_client

            client = make_client(host)
            runs[client] = client.serve(token, alone=not config.irc)
        for block, credentials in irc_blocks:
            from adapters.irc.network import IrcNetwork

            network = IrcNetwork(host, block, credentials)
            runs[network] = network.run()
        with garbage.loading():
            host.attach(*runs)
        garbage.keep_collections_short(loop)
        host.time.watch_for_freezes()
        await _until_stopped({asyncio.create_task(run) for run in runs.values()})


async def _until_stopped(networks: set[asyncio.Task[None]]) -> None:
    """Wait for a signal to stop, or for the last of the networks to fail."""
    stop = asyncio.Event()
    for signal_number in (signal.SIGINT, signal.SIGTERM):
        with suppress(NotImplementedError):  # on Windows, where Ctrl-C cancels us instead
            asyncio.get_running_loop().add_signal_handler(signal_number, stop.set)
    stopping = asyncio.create_task(stop.wait())
    try:
        while not stop.is_set():
            done, _ = await asyncio.wait([*networks, stopping], return_when=asyncio.FIRST_COMPLETED)
            for failed in networks & done:
                networks.remove(failed)
                _note_failure(failed, last=not networks)
        log.info("Stopping. Every table is saved.")
    finally:
        for task in (*networks, stopping):
            task.cancel()
        await asyncio.gather(*networks, stopping, return_exceptions=True)


def _note_failure(network: asyncio.Task[None], *, last: bool) -> None:
    error = network.exception()
    if not isinstance(error, ConfigError):
        if isinstance(error, Exception):
            report(log, "A network broke", error)
        error = ConfigError("the connection to a network has ended")
    if last:
        raise error
    log.error("%s. That network stays off until a restart.", error)


def discord_token(config: Config) -> str:
    """Read the token from the environment. Refused if there is none, and no other network."""
    token = os.environ.get(config.discord.token_env, "").strip()
    if not token and not config.irc:
        raise ConfigError(
            f"there is no network to join: set {config.discord.token_env}, pass --irc URL,"
            " or copy config.example.toml to config.toml"
        )
    return token
