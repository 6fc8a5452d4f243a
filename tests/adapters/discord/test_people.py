"""Nicknames, bans and erasing, with real members of two servers."""

import random
import re
import time

import pytest

from bot.computers.daily_deals import find_deal
from bot.history.erasing import erase_due
from games.registry import GAMES
from tests.support.discord_world import awaited, options, tap, text

DAY = 24 * 3600


def on_disk(world):
    return b"".join(path.read_bytes() for path in world.path.parent.glob("flamewar.db*"))


async def duel(world, winner, loser, channel):
    table = await world.deal(winner, loser, channel=channel)
    for _ in range(3):
        await awaited(table, [winner, loser]).slash(channel, "pass")
    await loser.slash(channel, "leave")


async def test_a_nickname_stays_in_its_own_server(world, members):
    red, blue, _ = members
    den = world.env.create_guild("The Den")
    there = den.create_text_channel("den")
    badger, blue_there = den.add_member(red.user, nick="Badger"), den.add_member(blue.user)
    world.env.backend.get_member(world.guild.id, red.id).nick = "Otter"
    await world.env.settle()
    await duel(world, red, blue, world.channel)
    await red.slash(world.channel, "notify", mode="on")
    await duel(world, badger, blue_there, there)
    await red.user.send_dm("deck rough")
    await world.restart()
    for asker, channel, own, other in (
        (blue, world.channel, "Otter", "Badger"),
        (blue_there, there, "Badger", "Otter"),
    ):
        for command, given in (
            ("leaderboard", {}),
            ("stats", {}),
            ("stats", {"player": red.user}),
            ("stats", {"name": own}),
            ("rematch", {}),
        ):
            shown = text((await asker.slash(channel, command, **given)).response)
            assert own in shown and other not in shown
        assert "Nobody called" in text((await asker.slash(channel, "stats", name=other)).response)


async def test_a_member_who_never_played_is_banned_and_can_post_nothing(world, members):
    troll, mod = members[0], world.moderator("mod")
    assert "red is banned" in text((await mod.slash(world.channel, "ban", player=troll)).response)
    assert str(troll.id).encode() not in on_disk(world)
    for command in ("leaderboard", "rules"):
        answer = await troll.slash(world.channel, command)
        assert answer.ephemeral and "banned you" in text(answer.response)
    await mod.slash(world.channel, "unban", player=troll)
    assert "Usenet" in text((await troll.slash(world.channel, "rules")).response)


class Life:
    """Things that zebedee may do before asking to be forgotten."""

    def __init__(self, world, members):
        self.world, self.channel, self.others = world, world.channel, members
        self.zeb, self.mod = world.member("zebedee", nick="Zebulon"), world.moderator("mod")

    async def plays_in_a_thread(self):
        await self.world.deal(*self.others[:2])
        await self.zeb.slash(self.channel, "new", game="wiki")
        thread = self.channel.threads[-1]
        await self.mod.slash(thread, "house", rule="quiet on")
        await self.others[2].slash(thread, "join")
        await self.zeb.slash(thread, "start")
        await self.world.env.advance_time(40)
        await self.zeb.slash(thread, "leave")
        await self.mod.slash(self.channel, "stop")

    async def leaves_a_slow_game(self):
        table = await self.world.deal(self.zeb, *self.others[:2], options="pace=slow")
        await self.zeb.slash(self.channel, "leave", table=f"slow{table.id}")

    async def plays_the_daily(self):
        with self.world.host.store.transaction():
            for name in GAMES:
                self.world.host.store.dailies.stock(name, *find_deal(name, "normal"))
        self.world.host.daily_dealer.order = lambda game: None
        await self.zeb.slash(self.channel, "daily")
        for _ in range(2):
            await self.zeb.user.send_dm("stop")

    async def writes_house_cards(self):
        for title in ("MASTODON", "HADDOCK"):
            await self.zeb.slash(
                self.channel, "housecard", words=f"propose rival -1: {title} | Ha."
            )
        await self.mod.slash(self.channel, "housecard", words="accept mastodon")
        await duel(self.world, *self.others[:2], self.channel)

    async def names_a_piece(self):
        await self.mod.slash(self.channel, "house", rule="pieces on")
        await self.zeb.slash(self.channel, "piece", words="a haddock")
        await self.zeb.slash(self.channel, "notify", mode="on")
        await self.world.deal(self.zeb, self.others[0], game="bizarre")
        await self.zeb.slash(self.channel, "leave")

    async def plays_in_private(self):
        await self.zeb.user.send_dm("new wiki")
        await tap(self.zeb, panel := self.world.dms(self.zeb)[-1], options(panel)[-1])
        await self.zeb.user.send_dm("stop")

    async def sees_a_restart(self):
        await self.world.restart()


@pytest.mark.parametrize("seed", range(5))
async def test_forget_leaves_no_name_and_no_id(world, members, seed):
    life, rng = Life(world, members), random.Random(seed)
    deeds = [name for name in vars(Life) if not name.startswith("_")]
    for deed in rng.sample(deeds, len(deeds) - seed):
        await getattr(life, deed)()
    zeb = life.zeb
    sent = re.findall(rf"/channels/{zeb.user.dm_channel.id}/messages/(\d+)", repr(world.requests()))
    ids = [zeb.id, zeb.user.dm_channel.id, *sent, *(dm.id for dm in world.dms(zeb))]
    assert str(zeb.id).encode() in on_disk(world)
    await zeb.user.send_dm("forget me")
    assert "Forgotten" in text(world.dms(zeb)[-1])
    traces = "|".join(["zebedee", "zebulon", "mastodon", "haddock", *map(str, ids)]).encode()
    assert not re.findall(traces, on_disk(world), re.IGNORECASE)
    told = {dm.id for dm in world.dms(zeb)}
    for table in list(world.host.tables.values()):
        await life.mod.slash(world.channel, "stop", table=table.name_on("discord"))
    assert not world.host.tables
    assert {dm.id for dm in world.dms(zeb)} <= told
    assert not re.findall(traces, on_disk(world), re.IGNORECASE)


@pytest.mark.parametrize("fate", ["removed", "removed while down", "invited back"])
async def test_a_server_is_erased_90_days_after_it_removes_the_bot(
    world, members, monkeypatch, fate
):
    await duel(world, *members[:2], world.channel)
    bot, began = world.env.bot, time.time()
    guild = bot.get_guild(world.guild.id)
    if fate == "removed while down":
        world.env.backend.guilds.pop(guild.id)
        await world.restart()
    else:
        with world.env._bot_scope():
            bot._connection._remove_guild(guild)
            bot.dispatch("guild_remove", guild)
        await world.env.settle()
    if fate == "invited back":
        with world.env._bot_scope():
            bot._connection._add_guild(guild)
            bot.dispatch("guild_join", guild)
        await world.env.settle()
    traces = f"The Lounge|#games|{guild.id}|{world.channel.id}|{members[0].id}".encode()
    for days, kept in ((89, True), (91, fate == "invited back")):
        monkeypatch.setattr(time, "time", lambda days=days: began + days * DAY)
        list(erase_due(world.host))
        assert bool(re.search(traces, on_disk(world))) == kept
