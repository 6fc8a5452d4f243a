"""Who is called, when, and that the call is tidied away."""

import pytest

from games.registry import GAMES
from tests.support.discord_world import awaited, controls, options, tap, text


@pytest.mark.parametrize("game", GAMES)
async def test_players_who_answer_in_five_seconds_are_pinged_once_at_most(world, members, game):
    table = await world.deal(*members, game=game)
    while table.playing:
        await world.env.advance_time(5)
        for address in [table.seats[seat].address for seat in table.asked()]:
            member = next(member for member in members if str(member.id) == address)
            for option in options(world.panel(member))[:1]:  # another may have settled it
                await tap(member, world.panel(member), option)
    # The simulator runs any timer that is nearly due, so the second of two voters seems slow.
    assert len(world.pings()) == len(set(world.pings()))


async def test_somebody_who_walks_away_is_pinged_once(world, members, discord_duel):
    red, blue, _ = members
    await discord_duel("time risks")
    await red.slash(world.channel, "pass")
    await world.env.advance_time(31)
    live, ping = world.public()
    assert ping.content.startswith(f"{blue.mention}, the table is waiting for you to play.")
    assert ping.content.endswith(f"/{world.channel.id}/{live.id}")
    assert not controls(ping)
    await world.env.advance_time(60)
    assert "blue is out of time" in text(world.live())
    assert (world.pings(), len(world.public())) == ([blue.id], 1)


async def test_a_look_takes_the_ping_down_even_after_a_restart(world, members, discord_duel):
    await discord_duel("time risks")
    await world.env.advance_time(31)
    await world.restart()
    await tap(members[0], world.live(), "My hand")
    assert len(world.public()) == 1


async def test_one_who_has_looked_is_pinged_only_as_time_runs_out(world, members, discord_duel):
    await discord_duel("time risks")
    await tap(members[0], world.live(), "My hand")
    await world.env.advance_time(59)
    assert world.pings() == []
    await world.env.advance_time(2)
    assert world.pings() == [members[0].id]


async def test_a_call_to_answer_goes_when_the_answer_ends_the_game(world, members, discord_duel):
    red, blue, _ = members
    table = await discord_duel("again risks", "fart", guarded=[1])
    table.state.board.players[0].cred = 1
    await red.slash(world.channel, "play", choice="again")
    assert "Waiting for blue" in text(world.live())
    await world.env.advance_time(9)
    assert world.pings() == [blue.id]
    await tap(blue, world.panel(blue), "OLD FART")
    while table.playing:
        await red.slash(world.channel, "pass")
    (result,) = world.public()
    assert "blue wins" in text(result)


async def test_in_a_quiet_channel_the_call_is_private(world, members):
    await world.moderator("mod").slash(world.channel, "house", rule="quiet on")
    since = len(world.public())
    table = await world.deal(*members[:2])
    await world.env.advance_time(61)
    assert world.dms(awaited(table, members))[-1].content.startswith("The table is waiting")
    assert ["quiet" in text(message) for message in world.public()[since:]] == [True]


async def test_a_restart_does_not_ping_again(world, members):
    await world.deal(*members[:2], options="pace=slow")
    await world.env.advance_time(9 * 3600)
    before = world.pings(), len(world.public())
    await world.restart()
    await world.env.advance_time(60)
    assert (world.pings(), len(world.public())) == before


async def test_closed_dms_are_not_pinged_twice(world, members):
    await world.moderator("mod").slash(world.channel, "house", rule="quiet on")
    table = await world.deal(*members[:2])
    paths = [world.close_dms(member) for member in members[:2]]
    since = len(world.env.http_requests)
    for _ in range(4):
        for member in members[:2]:
            await member.slash(world.channel, "hand")
        await world.env.advance_time(91)
    assert table.record.move_count >= 4
    assert sum(request.path == paths[0] for request in world.requests(since)) == 1
