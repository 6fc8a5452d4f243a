"""`make docs`: plays real games on the simulated Discord, and photographs them for the manual."""

import asyncio
import tempfile
from itertools import count
from pathlib import Path

from tests.support.discord_world import (
    DiscordWorld,
    awaited,
    make_client,
    options,
    simulated_discord,
    tap,
)
from tests.support.seeds import seeded_deals
from tools.docs.camera import screenshot
from tools.docs.pages import DOCS

NAMES = ("nightowl", "modem", "quux")
SEED = 5
_MID_GAME = {"usenet": 13, "bizarre": 16, "wiki": 39}  # taps


async def photograph(world, game):
    members = opener, *others = [world.member(name) for name in NAMES]
    watcher = world.member("lurker")

    async def take(name, viewer):
        await screenshot(world, viewer, DOCS / "pictures" / f"{game}-{name}.png")

    await opener.slash(world.channel, "new", game=game)
    for member in others:
        await tap(member, world.live(), "Join")
    if game == "usenet":
        await take("lobby", watcher)
    await tap(opener, world.live(), "Start")
    (table,) = world.host.tables.values()
    for taps in count():
        if not table.asked():
            break
        member = awaited(table, members)
        screen = world.live() if table.game.ui.open_table else world.panel(member)
        if taps == _MID_GAME[game]:
            await take("table", watcher)
            if not table.game.ui.open_table:
                await take("panel", member)
        await tap(
            member, screen, options(screen)[taps * taps // 3 % 3 if table.round_decision else 0]
        )
    if game == "usenet":
        await take("result", watcher)


async def main():
    for game in _MID_GAME:
        with (
            tempfile.TemporaryDirectory() as folder,
            seeded_deals(SEED),
        ):
            path = Path(folder) / "flamewar.db"
            async with simulated_discord(make_client(path)) as env:
                env.backend.bot_user.name = "flamewar"
                world = DiscordWorld(env, path)
                await env.settle()
                world.paint()
                await photograph(world, game)


if __name__ == "__main__":
    (DOCS / "pictures").mkdir(exist_ok=True)
    asyncio.run(main())
