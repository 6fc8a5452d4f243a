"""What the bot remembers on Discord, and somebody removes: as it watches, or while it is down."""

import re
from unittest.mock import patch

import pytest

from bot.limits import Limits
from tests.support.discord_world import awaited, labels, options, tap, text


@pytest.fixture(params=["watching", "down"])
def behind_its_back(request, world):
    async def do(change, *arguments, **details):
        if request.param == "watching":
            change(*arguments, **details)
        else:
            with patch.object(world.env.backend, "emit"):
                change(*arguments, **details)
            await world.restart()
        await world.env.settle()

    return do


async def link(world, here, there):
    """The second is in a server of its own. Returns that server's moderator."""
    offer = await world.moderator("mod").slash(here, "link")
    code = re.search(r"/link ([^`]+)", text(offer.response))[1]
    with patch.object(world, "guild", there.guild):
        far = world.moderator("far")
    await far.slash(there, "link", code=code)
    return far


async def test_a_lobby_closes_with_its_channel_and_catches_no_moves(
    world, members, behind_its_back
):
    red, doomed = members[0], world.guild.create_text_channel("doomed")
    await red.slash(doomed, "new", game="wiki")
    await behind_its_back(world.env.backend.delete_channel, doomed.id)
    assert world.host.tables == {}
    await red.user.send_dm("new usenet")
    (table,) = world.host.tables.values()
    await red.user.send_dm("pass")
    assert not any(seat.yet_to_move for _, seat in table.people())


@pytest.mark.parametrize("mishap", ["deleted", "locked", "parent deleted", "bot removed"])
async def test_a_game_ends_with_its_thread_and_its_players_are_told(
    world, members, behind_its_back, mishap
):
    red, blue, green = members
    backend, thread = world.env.backend, await world.thread(red)
    table = await world.deal(red, blue, channel=thread, game="bizarre")
    await tap(awaited(table, members), thread.last_message, options(thread.last_message)[0])
    await green.slash(thread, "join")
    state = {"archived": True, "locked": mishap == "locked"}

    def change():
        if mishap == "bot removed":
            backend.remove_guild(world.guild.id)
            return
        backend.edit_channel(thread.id, {}, thread_metadata=state)
        if mishap == "parent deleted":  # Discord tells of no thread that goes with it
            del backend.channels[thread.id]
            backend.get_guild(world.guild.id).thread_ids.remove(thread.id)
        if "deleted" in mishap:
            backend.delete_channel(thread.id if mishap == "deleted" else world.channel.id)

    await behind_its_back(change)
    assert world.host.tables == {}
    assert all("channel is gone" in text(world.dms(member)[-1]) for member in (red, blue))
    await green.user.send_dm("leave")
    assert "queue" not in text(world.dms(green)[-1])
    assert "where the game was" in text((await tap(red, world.dms(red)[-1], "Rematch")).response)


async def test_a_game_goes_on_in_an_archived_thread(world, members, behind_its_back):
    thread = await world.thread(members[0])
    await world.deal(*members[:2], channel=thread, options="pace=slow")
    await world.env.advance_time(16 * 60)
    archive = {"archived": True}
    await behind_its_back(world.env.backend.edit_channel, thread.id, {}, thread_metadata=archive)
    (table,) = world.host.tables.values()
    await awaited(table, members).user.send_dm("pass")
    (live,) = [message for message in thread.history() if message.components]
    assert "plays nothing" in text(live)


async def test_a_deleted_channel_ends_its_link_but_not_a_shared_game(
    world, members, behind_its_back
):
    red, blue, _ = members
    there = world.env.create_guild("Elsewhere").create_text_channel("there")
    far = await link(world, world.channel, there)
    await world.deal(red, blue)
    await blue.slash(world.channel, "leave")
    assert "red" in text((await far.slash(there, "leaderboard")).response)
    await world.deal(red, blue, game="bizarre")
    await behind_its_back(world.env.backend.delete_channel, world.channel.id)
    assert any("no longer linked" in message.content for message in there.history())
    assert "red" not in text((await far.slash(there, "leaderboard")).response).split()
    assert "is not linked" in text((await far.slash(there, "unlink")).response)
    (table,) = world.host.tables.values()
    assert options(world.dms(awaited(table, members))[-1])
    await blue.user.send_dm("leave")
    assert world.host.tables == {}


async def test_house_rules_forget_a_deleted_channel(world, members, behind_its_back):
    mod, doomed = world.moderator("mod"), world.guild.create_text_channel("doomed")
    for rule in ("channel only", "quiet on"):
        await mod.slash(doomed, "house", rule=rule)
    await behind_its_back(world.env.backend.delete_channel, doomed.id)
    assert "no house rules" in text((await mod.slash(world.channel, "house")).response)
    assert (await world.deal(*members)).playing


async def test_a_channel_that_is_only_out_of_sight_is_kept(world, members):
    thread = await world.thread(members[0])
    await world.deal(*members, channel=thread)
    world.env.backend.edit_channel(thread.id, {}, thread_metadata={"archived": True})
    world.env.inject_error("GET", f"/channels/{thread.id}", status=403, code=50001, times=None)
    await world.restart()
    assert [table.playing for table in world.host.tables.values()] == [True]


async def test_a_ping_leads_to_a_table_message_that_had_been_deleted(world, discord_duel):
    await discord_duel("time risks")
    world.env.backend.delete_message(world.channel.id, world.live().id)
    await world.env.advance_time(31)
    live, ping = world.public()
    assert "My hand" in labels(live)
    assert ping.content.endswith(f"/{live.id}")


async def test_a_deleted_ping_and_a_deleted_panel_cost_nothing(world, members, discord_duel):
    red, blue, _ = members
    await discord_duel("time risks")
    await world.env.advance_time(31)
    for message in (world.public()[-1], world.dms(blue)[-1]):
        world.env.backend.delete_message(message.channel.id, message.id)
    await red.slash(world.channel, "pass")
    await world.env.advance_time(31)
    assert "Your turn" in text(world.dms(blue)[-1])
    assert world.pings() == [red.id, blue.id]


async def test_a_stored_dm_channel_that_has_gone_is_opened_again(world, members, discord_duel):
    red, blue, _ = members
    await discord_duel("time")
    await blue.slash(world.channel, "leave")
    path = f"/channels/{red.user.dm_channel.id}/messages"
    world.env.inject_error("POST", path, status=404, code=10003)
    since = len(world.env.http_requests)
    await discord_duel("time")
    assert options(world.dms(red)[-1])
    assert sum(request.path == "/users/@me/channels" for request in world.requests(since)) == 1


@pytest.mark.parametrize("commands", ["leave", "stop", "start leave", "start stop"])
async def test_a_table_that_concerned_one_person_leaves_no_post(world, members, commands):
    for _ in range(2):
        await members[0].slash(world.channel, "new", game="usenet")
        for command in commands.split():
            await members[0].slash(world.channel, command)
    assert (world.public(), world.host.tables) == ([], {})


async def test_a_lobby_that_nobody_deals_goes_with_its_call(world, members):
    red, blue, _ = members
    await blue.slash(world.channel, "notify", mode="on")
    await red.slash(world.channel, "new", game="usenet")
    assert len(world.public()) == 2
    await world.env.advance_time(3600)
    assert (world.public(), world.host.tables) == ([], {})


async def test_lobbies_that_close_in_a_taken_channel_share_one_nameless_thread(world, members):
    red, blue, green = members
    await world.deal(red, blue)
    for _ in range(3):
        await green.slash(world.channel, "new", game="wiki")
        (thread,) = world.channel.threads
        await green.slash(thread, "leave")
    assert (thread.name, thread.history(viewer=red)) == ("Table 2", [])


async def test_rematch_in_a_taken_channel_opens_in_a_thread(world, members):
    red, blue, green = members
    await world.deal(red, blue, game="wiki")
    await blue.slash(world.channel, "leave")
    await green.slash(world.channel, "new", game="usenet")
    assert "not at that game" in text(
        (await world.member("x").slash(world.channel, "rematch")).response
    )
    assert world.channel.threads == []
    await red.slash(world.channel, "rematch")
    (thread,) = world.channel.threads
    assert "Join" in labels(thread.history()[0])
    assert "Wikipedia" in text(thread.history()[0])
    assert set(world.pings()) == {red.id, blue.id}


async def test_a_thread_whose_table_is_refused_after_all_is_put_away(world, members):
    red, blue, green = members
    await world.deal(red, blue)
    with patch.object(world.host.limits.commands.__class__, "spend", side_effect=[0, 1]):
        result = await green.slash(world.channel, "new", game="wiki")
    assert "Too many commands" in text(result.response)
    assert world.env.backend.active_threads(world.guild.id) == []


async def test_a_refused_thread_is_told_as_such(world, members, caplog):
    red, blue, green = members
    await world.deal(red, blue)
    world.env.inject_error("POST", "/channels/*/threads", status=400, code=160006)
    assert "open a thread" in text((await green.slash(world.channel, "new", game="wiki")).response)
    assert "code 160006" in caplog.text


async def test_somebody_who_has_opened_too_many_tables_gets_no_thread(world, members):
    red, blue, green = members
    world.host.limits = Limits(60, world.host.time.loop.time)
    for _ in range(7):
        await red.slash(world.channel, "new", game="usenet")
        await red.slash(world.channel, "leave")
    await world.deal(blue, green)
    assert "five minutes" in text((await red.slash(world.channel, "new", game="usenet")).response)
    assert world.channel.threads == []
