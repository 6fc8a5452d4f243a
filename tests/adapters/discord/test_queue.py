"""A latecomer, by taps."""

from tests.support.discord_world import tap, text


async def test_a_latecomer_queues_is_called_and_is_seated_in_the_rematch(world, members):
    red, blue, green = members
    await world.deal(red, blue)
    await tap(green, world.live(), "Play next")
    assert "1st in the queue" in text(world.ephemeral(green)[-1])
    since = len(world.env.http_requests)
    await blue.slash(world.channel, "leave")
    await world.env.settle()
    (call,) = world.pings(since)
    assert str(green.id) in str(call)
    await red.slash(world.channel, "rematch")
    (table,) = world.host.tables.values()
    assert [seat.name for seat in table.seats if not seat.invited] == ["red", "green"]
