"""Pictures on Discord, and the largest messages. The simulator refuses what Discord would."""

import io
import random
from statistics import median
from unittest.mock import AsyncMock, Mock

import discord
import pytest

from bot.delivery import scenes
from games.api.options import resolve
from games.registry import GAMES
from tests.support.discord_world import awaited, controls, options, picture, tap, text


@pytest.mark.parametrize("preset", ["standard", "as-written"])
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
async def test_the_largest_table_with_the_longest_names_fits(world, caplog, game, preset):
    members = [world.member(f"m{n}", nick=f"{n}{'*' * 31}") for n in range(game.players[-1])]
    table, chance = await world.deal(*members, game=game.name, options=preset), random.Random(1)
    for _ in range(40):
        if table.asked():
            member = awaited(table, members)
            control = chance.choice(options(panel := world.panel(member)))
            await tap(
                member, panel, control, chance.randrange(len(getattr(control, "options", "x")))
            )
    for member in members if table.playing else ():
        await member.slash(world.channel, "leave")
        if table.ended:
            break
    assert "Game over" in text(world.live())
    assert "refused" not in caplog.text


async def test_every_look_up_fits_whole(world, members):
    mod = world.moderator("mod")
    for number, card in enumerate(["clue forward 2", "flame back 1", "volcano back 2"] * 3):
        await mod.slash(world.channel, "housecard", words=f"add {card}: {number} {'*' * 78}")
    asked = [("housecard", {}), ("help", {}), ("help", {"command": "more"})]
    for name, game in GAMES.items():
        asked += [
            ("rules", {"game": f"{name} {t}"}) for t in game.ui.rules(resolve(game.options, ""))
        ]
    for command, words in asked:
        said = text((await mod.slash(world.channel, command, **words)).response)
        assert not said.endswith("…")
        assert "/play 1" not in said


async def test_a_usenet_turn_takes_a_median_of_three_taps_at_most(world, members):
    table, taps = await world.deal(*members), {}
    while table.playing:
        member, turn = awaited(table, members), table.game.engine.turn(table.state)
        taps[turn] = taps.get(turn, 0) + 1
        await tap(member, world.panel(member), options(world.panel(member))[0])
    assert median(taps.values()) <= 3


async def test_a_hands_picture_is_private_and_follows_the_hand(world, members, discord_duel):
    world.paint()
    red = members[0]
    await discord_duel("time oops")
    assert "TIME" in picture(world.panel(red))
    await tap(red, world.panel(red), "TIME")
    assert "OOPS" in picture(world.panel(red))
    assert "TIME" not in picture(world.panel(red))
    assert "OOPS" not in picture(world.live()) + text(world.live())


@pytest.mark.parametrize("where", ["DMs", "channel"])
@pytest.mark.parametrize("game", GAMES)
async def test_every_game_keeps_its_pictures_to_the_end(world, members, caplog, game, where):
    world.env.bot._poster.painter = Mock(paint=AsyncMock(return_value=b"png"))  # drawing is slow
    table = await world.deal(*members[:2], game=game)
    while table.playing:
        member = awaited(table, members)
        panel = world.dms(member)[-1] if where == "DMs" else world.panel(member)
        has_hand = table.game.ui.open_table or scenes.of_hand(table, next(iter(table.asked())))
        assert picture(world.live())
        assert bool(picture(panel)) == bool(has_hand)
        await tap(member, panel, options(panel)[0])
    assert picture(world.live())
    assert "refused" not in caplog.text


async def test_the_simulator_refuses_an_edit_that_does_not_list_its_picture(world):
    layout = discord.ui.LayoutView().add_item(
        discord.ui.MediaGallery(discord.MediaGalleryItem("attachment://a.png"))
    )
    layout.stop()
    with world.env._bot_scope():
        send = world.env.bot.get_partial_messageable(world.channel.id).send
        message = await send(view=layout, file=discord.File(io.BytesIO(b"png"), "a.png"))
        with pytest.raises(discord.HTTPException, match="50035"):
            await message.edit(view=layout)


async def test_a_picture_that_has_gone_is_uploaded_again(world, members, discord_duel):
    world.paint()
    await discord_duel("time oops")
    for message in world.env.backend.messages[world.channel.id].values():
        message.attachments = []
    await members[0].slash(world.channel, "stop")
    assert "wants to call it off" in text(world.live())
    assert picture(world.live())


async def test_look_ups_and_the_result_have_pictures(world, members, discord_duel):
    world.paint()
    red, blue, _ = members
    for _ in range(2):
        await discord_duel("time")
        assert picture((await red.slash(world.channel, "table")).response)
        await blue.slash(world.channel, "leave")
        assert "red" in picture(world.live())
    assert "OLD FART" in picture((await red.slash(world.channel, "card", name="old fart")).response)
    assert "1000, 1053, " in picture((await red.slash(world.channel, "stats")).response)


async def test_a_server_with_only_the_first_permissions_still_plays(world, members):
    world.paint()
    first = discord.Permissions(274877959168)
    first.attach_files = False
    only = discord.PermissionOverwrite.from_pair(first, ~first)
    world.channel = world.guild.create_text_channel("plain", overwrites={world.guild.me: only})
    table = await world.deal(*members, game="bizarre")
    await world.env.advance_time(3)
    for _ in range(3):
        await tap(awaited(table, members), world.live(), options(world.live())[-1])
    await members[0].slash(world.channel, "table")
    assert table.record.move_count >= 3
    assert not any(map(picture, world.channel.history(viewer=members[0])))
    assert controls(world.live())


async def test_a_refused_picture_costs_no_text(world, members):
    world.paint()
    await world.deal(*members[:2])
    world.env.inject_error("POST", f"/channels/{world.channel.id}/*", status=400, code=20009)
    await members[0].slash(world.channel, "leave")
    assert ("Game over" in text(world.live()), picture(world.live())) == (True, None)
