"""TALK.BIZARRE on the table's own message, where three buttons serve everybody."""

from tests.support.discord_world import labels, tap, text


async def test_the_table_sees_who_has_picked_and_never_what(world, members):
    red, blue, green = members
    table = await world.deal(*members, game="bizarre")
    assert labels(world.live())[:3] == ["Post", "Flame", "Lurk"]
    before = text(world.live())
    assert (before.count("-# post +"), before.count("-# the same"), before.count("⏳\n")) == (
        1,
        2,
        3,
    )
    await tap(red, world.live(), "Flame")
    after = text(world.live())
    assert (after.count("✅"), after.replace("✅", "⏳")) == (1, before)
    again = await tap(red, world.live(), "Lurk")
    assert again.ephemeral and "Your pick is in." in text(again.response)
    await tap(blue, world.live(), "Post")
    await tap(green, world.live(), "Post")
    assert table.state.board.round == 2
    assert text(world.live()).count("⏳\n") == 3


async def test_twelve_people_finish_on_the_one_message(world):
    crowd = [world.member(f"poster{number}") for number in range(12)]
    table = await world.deal(*crowd, game="bizarre")
    while table.asked():
        for member in crowd:
            await tap(member, world.live(), labels(world.live())[0])
    while table.playing:
        await world.env.advance_time(3)
    assert "Game over" in text(world.live())
