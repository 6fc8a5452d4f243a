"""The default send budget, in real time, on an InspIRCd that disconnects a flood."""

import asyncio
import re

from bot.config import TablesConfig
from tests.support.irc_proxy import proxied
from tests.support.irc_user import eventually


async def test_five_busy_tables_neither_flood_nor_time_out_on_a_queued_prompt(irc, inspircd):
    channels = [f"#t{number}" for number in range(5)]
    budget = {"burst": None, "lines_per_second": None}
    clocks = TablesConfig(turn_seconds=15, response_seconds=15)  # less than prompts wait here
    async with proxied(inspircd) as wire:
        await irc.start(wire.port, channels=channels, clocks=clocks, wait=False, **budget)
        await eventually(lambda: len(irc.network._roster.channels) == 5, 90)
        for channel in channels:
            red, blue = [await irc.user(n + channel[-1], channel, port=inspircd) for n in "rb"]
            red.autoplay = blue.autoplay = True
            for user, line in ((red, "!new usenet"), (blue, "!join"), (red, "!start")):
                await user.say_and_wait(line, to=channel)
        tables, stored = list(irc.host.tables.values()), irc.host.store.tables
        async with asyncio.timeout(240):
            while min(table.record.move_count for table in tables) < 2:
                await asyncio.sleep(0.1)
        assert (wire.connections, len(tables)) == (1, 5)
        causes = {move.cause for table in tables for move in stored.moves(table.id)}
        assert causes - {"auto"} == {"person"}  # a turn with nothing left to do ends by itself
        assert sum(bool(re.match("PRIVMSG #", line)) for line in wire.sent) >= 5
        await irc.stop()
