"""People who choose at random, click twice, change their names and wander off."""

import asyncio
import re
import time
from contextlib import suppress
from itertools import count

from simcord import BackendError, SetupError

from tests.support.discord_world import options, tap
from tests.support.irc_user import IrcUser

NICK = "irc_{}_"  # and then a number, which a rename changes
_TWICE = 0.1
_MESSAGES_KEPT = 4  # in a DM, or the simulator slows as its history grows


class IrcPlayer(IrcUser):
    def __init__(self, name, port, channel, chance, tally):
        super().__init__(f"{NICK.format(name)}0")
        self.prompted_at = 0
        self._name, self._port, self._channel = name, port, channel
        self._chance, self._tally, self._code = chance, tally, ""

    async def arrive(self):
        return await self.connect(self._port, self._channel, user="player")

    async def command(self, name, **arguments):
        self.say(f"!{name} {' '.join(arguments.values())}", self._channel)

    async def fidget(self):
        self.heard.clear()
        mishap = self._chance.choice(["renames", "renames", "quits", "parts"])
        self._tally[f"players' {mishap}"] += 1
        if mishap == "renames":
            await self.rename(f"{NICK.format(self._name)}{self._tally.total()}")
        elif mishap == "parts":
            await self.request(f"PART {self._channel}", "PART")
            await self.request(f"JOIN {self._channel}", "366")
        else:
            await self.quit()
            await self.close()
            self.heard.clear()
            await self.arrive()

    def react(self, heard):
        if heard.target == self.nick and (code := re.search(r"reclaim ([a-z\d]{8})", heard.plain)):
            self._code = code[1]
        if "reclaim CODE" in heard.plain and self._name in heard.plain and self._code:
            self._tally["players' reclaims"] += 1
            self.say(f"reclaim {self._code}", self.bot)
            self._code = ""
        if heard.target == self.nick and re.search(r"\b1\) ", heard.plain):
            self.prompted_at = time.monotonic()
            number = self._chance.choice(re.findall(r"\b(\d\d?)\) ", heard.plain))
            for _ in range(_presses(self._chance, self._tally)):
                self.say(f"play {number}", self.bot)


class DiscordPlayer:
    _simulator = asyncio.Lock()  # it takes one person's action at a time

    def __init__(self, member, channel, backend, chance, tally):
        self.prompted_at = 0
        self._member, self._channel, self._backend = member, channel, backend
        self._chance, self._tally = chance, tally
        self._inbox, self._mail = member.user.dm_channel, asyncio.Event()
        backend.subscribers.append(self._on_event)

    async def command(self, name, **arguments):
        async with self._simulator:
            if name == "hand":  # typed in private, so that the hand comes back to their DMs
                await self._member.user.send_dm(name)
            else:
                await self._member.slash(self._channel, name, **arguments)

    async def play(self):
        while await self._mail.wait():
            self._mail.clear()
            _forget_old(self._backend.messages.get(self._inbox.id, {}))
            for hand in [message for message in self._inbox.history() if options(message)][-1:]:
                self.prompted_at = time.monotonic()
                button = self._chance.choice(options(hand))
                for _ in range(_presses(self._chance, self._tally)):
                    await self._click(hand, button)

    async def _click(self, hand, button):
        async with self._simulator:
            with suppress(SetupError, BackendError):  # the button has gone meanwhile
                picks = len(getattr(button, "options", [button]))
                await tap(self._member, hand, button, self._chance.randrange(picks))

    def _on_event(self, event, payload):
        if event.startswith("MESSAGE_") and str(payload["channel_id"]) == str(self._inbox.id):
            self._mail.set()


def _presses(chance, tally):
    twice = chance.random() < _TWICE
    tally["players' double clicks"] += twice
    return 1 + twice


def _forget_old(messages):
    for id_ in sorted(messages)[:-_MESSAGES_KEPT]:
        del messages[id_]


async def play_dailies(port, channel, chance, tally, is_closing):
    """One newcomer after another. Each asks again and again, and must get only one try."""
    for number in count():
        player = IrcPlayer("daily", port, channel, chance, tally)
        player.nick = f"{NICK.format('daily')}{number}"
        await player.connect(port, channel, user=f"daily{number}")
        try:
            while not _is_done(player):
                if is_closing() and not player.prompted_at:
                    return
                if time.monotonic() - player.prompted_at > 1:
                    player.say("daily", player.bot)
                await asyncio.sleep(1)
        finally:
            await player.close()


def _is_done(player):
    """They have heard their result, and have since been refused a second try."""
    told = " ".join(heard.plain for heard in player.heard if heard.target == player.nick)
    return "had today's try" in told.rpartition("Game over")[2] and "Game over" in told
