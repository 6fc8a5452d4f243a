"""A Discord channel around one bot, whose people send commands and press buttons."""

import asyncio
from contextlib import closing, contextmanager

from discord import Permissions

from bot.addresses import Person, Place
from tools.bench.loopback_discord import CHANNEL, GUILD, LoopbackDiscord, channel, user, walk
from tools.bench.room import NAMES
from tools.bench.workspace import PATIENCE_SECONDS, is_asleep

_COMMAND, _CLICK = 2, 3
_ALLOWED = str(Permissions.all().value)


class Guild:
    """Everyone is a moderator. The server runs only while one of these methods does."""

    title, network, token = "Discord", "discord", "loopback"
    place = Place(network, CHANNEL, "#games", GUILD, "The Lounge")

    def __init__(self, loop, server):
        self.server, self._loop = server, loop
        self.people = {name: str(number) for number, name in enumerate(NAMES, 101)}

    def config(self, *, throttled):
        address = self.server.address
        return f'[discord]\napi_url = "http://{address}/api"\ngateway_url = "ws://{address}"\n'

    def person(self, name):
        id_ = self.people.get(name) or str(int.from_bytes(name.encode()) % 2**60)
        return Person(self.network, id_, id_, name)

    def meet(self, process):
        self._process = process
        self._run(self.server.connected.wait())
        self.server.connected.clear()  # for the next process, after a kill
        self._run(self.server.interact(self._slash(NAMES[0], "help", CHANNEL)))

    def command(self, name, text, *, private=False):
        """Seconds to the acknowledgement. It returns when the bot has no more to send."""
        return self._time(self._slash(name, text, self.people[name] if private else CHANNEL))

    def click(self, name, message, custom_id, pick=None):
        data = {"custom_id": custom_id, "component_type": 2}
        data |= {"component_type": 3, "values": [pick]} if pick else {}
        interaction = self._interaction(name, message["channel_id"], _CLICK, data)
        return self._time(interaction | {"message": message})

    def move(self, table, seat, trail):
        """Tap the controls that lead to a move. Returns the seconds that the last one took."""
        player = table.seats[seat]
        start = f"play:{table.id}:{player.decision}:"
        while True:
            message, offered = self.controls(start)
            for control in offered:
                if trail.path in [option["value"] for option in control.get("options", ())]:
                    return self.click(player.name, message, control["custom_id"], trail.path)
            paths = [control["custom_id"].removeprefix(start) for control in offered]
            on_the_way = [path for path in paths if f"{trail.path}/".startswith(f"{path}/")]
            path = on_the_way[0] if on_the_way else next(path for path in paths if "/+" in path)
            seconds = self.click(player.name, message, start + path)
            if on_the_way and not table.menu(seat).find(path).past_forced_steps().children:
                return seconds

    def controls(self, start):
        """A message with controls whose ids begin so, and those. One in the channel comes first."""
        latest_first = reversed(self.server.messages.values())
        for message in sorted(latest_first, key=lambda message: message["channel_id"] != CHANNEL):
            offered = [c for c in walk(message) if c.get("custom_id", "").startswith(start)]
            if offered:
                return message, offered
        raise LookupError(f"no control begins with {start}")

    def listen(self, seconds):
        self._loop.run_until_complete(asyncio.sleep(seconds))

    def settle(self):
        self._run(self._quiet())

    async def _quiet(self):
        """The bot has twice been found asleep, with no request in between."""
        before = None
        while True:
            now = is_asleep(self._process) and self.server.requests + self.server.acknowledgements
            if now and now == before:
                return
            before = now
            await asyncio.sleep(0.001)

    def _time(self, interaction):
        self.settle()
        seconds = self._run(self.server.interact(interaction))
        self.settle()
        return seconds

    def _run(self, work):
        return self._loop.run_until_complete(asyncio.wait_for(work, PATIENCE_SECONDS))

    def _slash(self, name, text, where):
        command, _, words = text.partition(" ")
        declared = self.server.commands[command].get("options", [])
        first = [option for option in declared if option["type"] == 3][: bool(words)]
        options = [{"name": option["name"], "type": 3, "value": words} for option in first]
        data = {"id": "1", "name": command, "type": 1, "options": options}
        return self._interaction(name, where, _COMMAND, data)

    def _interaction(self, name, where, kind, data):
        interaction = {"type": kind, "data": data, "version": 1, "app_permissions": _ALLOWED}
        interaction |= {"channel_id": where, "channel": channel(where)}
        interaction["attachment_size_limit"] = 10 * 2**20
        person = user(self.people[name], name)
        if where != CHANNEL:
            return interaction | {"user": person}
        member = {"user": person, "roles": [], "flags": 0, "permissions": _ALLOWED}
        return interaction | {"guild_id": GUILD, "member": member}


@contextmanager
def open_guild():
    with closing(asyncio.new_event_loop()) as loop:
        server = LoopbackDiscord()
        loop.run_until_complete(server.start())
        try:
            yield Guild(loop, server)
        finally:
            loop.run_until_complete(server.stop())
