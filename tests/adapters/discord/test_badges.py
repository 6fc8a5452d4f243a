from tests.support.discord_world import tap, text


async def test_a_badge_is_announced_picked_from_a_menu_and_worn(world, members, discord_duel):
    red, blue = members[:2]
    await discord_duel("time", "time")
    await blue.slash(world.channel, "leave")
    await world.env.settle()
    assert any("New badge for red: **Last Word**" in text(m) for m in world.channel.history())
    menu = (await red.slash(world.channel, "badge")).response
    await tap(red, menu, "Wear a badge", "Last Word")
    assert "You wear **Last Word**" in text(menu)
    assert "Delurked, Last Word" in text((await red.slash(world.channel, "stats")).response)
    await red.slash(world.channel, "new", game="wiki")
    assert "**red** · Last Word" in text(world.live())
