"""Keeps a table of each game going across IRC and Discord, and makes everything go wrong."""

import asyncio
import random
import re
import time
from collections import Counter
from contextlib import closing
from dataclasses import dataclass

from bot.computers.daily_deals import find_deal
from games.registry import GAMES
from storage.store import Store
from tests.support import servers
from tests.support.discord_bridge import TOKEN, bridged_discord
from tests.support.discord_world import DiscordWorld
from tests.support.irc_proxy import proxied
from tests.support.irc_user import IrcUser, eventually
from tools.soak.lives import life
from tools.soak.players import DiscordPlayer, IrcPlayer, play_dailies

DATABASE = "flamewar.db"
_CONFIG = """
commands_per_minute = 0
[tables]
turn_seconds = 2
response_seconds = 0.5
computer_seconds = 0  # or TALK.BIZARRE pauses for longer than a life lasts
[[irc]]
url = "irc://127.0.0.1:{port}"
channels = {channels}
burst = 100
lines_per_second = 200
"""
_LULL_SECONDS = 1.5
_CALM_SECONDS = 300  # for the last games to end in


@dataclass
class Room:
    """An IRC channel and a Discord channel, linked, and the people in them."""

    game: str
    channel: object
    watcher: IrcUser
    players: list
    closing: bool = False

    async def link(self, moderator):
        offer = await self.watcher.ask("!link", "!link ", f"#{self.game}", private=True)
        code = re.search(r"!link (\w+)", offer)[1]
        await moderator.slash(self.channel, "link", code=code)
        await self.watcher.hears("are linked")

    async def add_house_cards(self):
        if menu := GAMES[self.game].house_cards:
            channel, words = f"#{self.game}", f"!housecard propose {menu.example}"
            reply = await self.watcher.ask(words, "Proposed", channel, private=True)
            number = re.search(r"\d+", reply)[0]
            await self.watcher.ask(f"!housecard accept {number}", "A new card", channel)

    async def deal(self):
        if not self.closing:
            await random.choice(self.players).command("new", game=self.game)
        for command in ("join", "start", "hand"):
            await asyncio.sleep(0.2)
            for player in self.players:
                await player.command(command)

    async def keep_playing(self):
        """Whatever is said while the bot is down is lost, so after any lull they try it all."""
        while True:
            if time.monotonic() - max(p.prompted_at for p in self.players) > _LULL_SECONDS:
                await self.deal()
            await asyncio.sleep(0.3)


class Storm:
    def __init__(self, folder, bridge, proxy, seed):
        self.tally, self.rooms = Counter(), []
        self._folder, self._bridge, self._proxy = folder, bridge, proxy
        self._world = DiscordWorld(bridge.env, None)
        self._mishaps, self._choices = random.Random(seed), random.Random(seed + 1)

    async def gather_people(self):
        channels = [f"#{game}" for game in GAMES]
        config = _CONFIG.format(port=self._proxy.port, channels=channels) + self._bridge.config
        config += "pictures = false  # each life would spend its CPU on starting a painter\n"
        (self._folder / "config.toml").write_text(config)
        port, shared = self._proxy.server_port, (self._choices, self.tally)
        for game in GAMES:
            watcher = await IrcUser(f"{game}_op").connect(port, f"#{game}")
            channel, players = self._world.guild.create_text_channel(game), []
            for name in (f"{game}_red", f"{game}_blue"):
                member = self._world.member(name.replace("_", ""))
                players.append(DiscordPlayer(member, channel, self._bridge.env.backend, *shared))
                players.append(await IrcPlayer(name, port, f"#{game}", *shared).arrive())
            self.rooms.append(Room(game, channel, watcher, players))

    async def open_tables(self):
        moderator = self._world.moderator("mod")
        # No life is long enough to find a deal.
        with closing(Store(self._folder / DATABASE)) as store, store.transaction():
            for game in [*GAMES] * 2:
                store.dailies.stock(game, *find_deal(game, "normal"))
        async with life(self._folder, TOKEN):
            await eventually(lambda: self._bridge.connections)
            for room in self.rooms:
                await room.watcher.finds_bot(f"#{room.game}")
                await room.link(moderator)
                await room.add_house_cards()
                await room.watcher.ask(f"!new {room.game}", "opens", f"#{room.game}")
                for player in room.players:
                    await player.command("join")
                await room.watcher.hears(r"At the table: (\S+, ){4}")
                await room.watcher.ask("!leave", "leaves", f"#{room.game}")
                await room.players[1].command("start")
                await room.watcher.hears("Dealt")

    async def play_dailies(self):
        room, port = self.rooms[0], self._proxy.server_port
        await play_dailies(port, f"#{room.game}", self._choices, self.tally, lambda: room.closing)

    async def kill_once(self):
        chance, connections = self._mishaps, self._bridge.connections
        async with life(self._folder, TOKEN) as process:
            if chance.random() < 0.9:  # the rest die as they start
                await eventually(lambda: self._bridge.connections > connections, 120)
                await asyncio.sleep(chance.uniform(0, 0.5))
                await self._mishap()
            await asyncio.sleep(chance.uniform(0, 0.5))
            assert process.is_alive(), "the bot died by itself"
        self.tally["kills"] += 1
        if chance.random() < 0.1:
            await self._anyone(IrcPlayer).fidget()

    async def calm_down(self):
        for room in self.rooms:
            room.closing = True
        async with life(self._folder, TOKEN) as process:
            deadline = time.monotonic() + _CALM_SECONDS
            while self._unsettled() and time.monotonic() < deadline:
                await asyncio.sleep(0.5)
            for room in self.rooms:
                await room.watcher.finds_bot(f"#{room.game}")  # it may have only just started
                await room.watcher.sync()
                heard = "\n".join(room.watcher.from_bot(private=False))
                (self._folder / f"{room.game}.txt").write_text(heard, encoding="utf-8")
            process.terminate()
            await asyncio.to_thread(process.join)

    async def _mishap(self):
        match self._mishaps.choices(["fidget", "leave", "irc", "discord"], [80, 4, 8, 8]):
            case ["fidget"]:
                await self._anyone(IrcPlayer).fidget()
            case ["leave"]:
                self.tally["players' leaves"] += 1
                await self._anyone(object).command("leave")
            case [network]:
                self.tally[f"connections cut: {network}"] += 1
                self._proxy.cut() if network == "irc" else await self._bridge.cut()
                await asyncio.sleep(self._mishaps.uniform(1, 3))

    def _anyone(self, kind):
        players = [player for room in self.rooms for player in room.players]
        return self._mishaps.choice([player for player in players if isinstance(player, kind)])

    def _unsettled(self):
        with closing(Store(self._folder / DATABASE, read_only=True)) as store:
            return [record for record in store.tables.unsettled()[0] if record.status != "lobby"]


async def weather(folder, kills, seed):
    """Returns a tally of the mishaps, and leaves in `folder` all that the audit needs."""
    with servers.ngircd() as port:
        async with bridged_discord() as bridge, proxied(port) as proxy:
            storm = Storm(folder, bridge, proxy, seed)
            await storm.gather_people()
            await storm.open_tables()
            players = [player for room in storm.rooms for player in room.players]
            jobs = [storm.play_dailies(), *(room.keep_playing() for room in storm.rooms)]
            jobs += [player.play() for player in players if isinstance(player, DiscordPlayer)]
            async with asyncio.TaskGroup() as group:
                tasks = [group.create_task(job) for job in jobs]
                for kill in range(1, kills + 1):
                    await storm.kill_once()
                    if kill % 50 == 0:
                        print(f"{kill} kills", flush=True)
                await storm.calm_down()
                for task in tasks:
                    task.cancel()
            for user in (*players, *(room.watcher for room in storm.rooms)):
                if isinstance(user, IrcUser):
                    await user.close()
    return storm.tally
