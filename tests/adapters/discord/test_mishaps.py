"""What goes wrong on Discord, and Discord's own habits."""

import asyncio
import gc
import re
import weakref
from contextlib import nullcontext
from datetime import timedelta

import discord
import pytest

from adapters.discord.client import DiscordNetwork
from adapters.discord.posts import Poster
from adapters.discord.sender import Sender
from bot.commands.catalogue import CATALOGUE
from bot.tables import table as tables
from games.registry import GAMES
from tests.support.discord_world import awaited, labels, options, picture, tap, text
from tests.support.rigged import creds, rig


@pytest.mark.parametrize("game", GAMES)
async def test_a_second_tap_on_one_decision_changes_nothing(world, members, game):
    table = await world.deal(*members, game=game)
    member = awaited(table, members)
    second = (await member.slash(world.channel, "hand")).response.message
    stale = options(second)[-1].custom_id
    await tap(member, second, options(second)[-1])
    moves = table.record.move_count
    result = await world.tap_old(member, stale, private=True)
    assert table.record.move_count == moves > 0
    assert re.search("That moment has passed|Your pick is in", text(result.response))


async def after_the_ritual(world, table):
    while not table.asked():
        await world.env.advance_time(5)


async def test_nobody_can_press_anothers_button_in_the_channel(world, members):
    table = await world.deal(*members[:2], game="bizarre", options="as-written")
    await after_the_ritual(world, table)
    made, turn = table.record.move_count, world.live()
    for other in set(members) - {awaited(table, members)}:
        refusal = await tap(other, turn, options(turn)[0])
        assert refusal.ephemeral
        assert re.match(
            "You have no seat|Not yours. Waiting for (red|blue) ", text(refusal.response)
        )
    assert table.record.move_count == made
    await tap(awaited(table, members), turn, options(turn)[0])
    assert table.record.move_count > made


async def test_the_races_choices_in_the_channel_have_their_price_and_square(world, members):
    table = await world.deal(*members, game="bizarre", options="as-written")
    await after_the_ritual(world, table)
    for player in table.state.board.players:
        player.clue = 10
    while table.state.board.stage != "buy":
        await tap(awaited(table, members), world.live(), options(world.live())[-1])
    assert re.match(r"Buy \d+ for \d+ clue", labels(world.live())[0])
    assert re.search(r"\bto \d+", labels(world.live())[0] + text(world.live()).split("?")[-1])


async def test_a_click_reaches_its_own_table(world, members, discord_duel):
    red, blue, _ = members
    games = await discord_duel("time")
    channel = world.guild.create_text_channel("more")
    more = await world.deal(red, blue, channel=channel)
    with world.env._bot_scope():
        rig(world, more, "time")
    await world.env.settle()
    hand = next(dm for dm in world.dms(red) if f"<#{channel.id}>" in text(dm))
    await tap(red, hand, "TIME")
    assert (creds(games), creds(more)) == ([10, 10], [10, 9])


@pytest.mark.parametrize(
    "command",
    [c for c in CATALOGUE if c.moderators_only and c.of_use(DiscordNetwork.capabilities)],
    ids=lambda c: c.name,
)
async def test_a_moderators_command_is_refused_even_where_an_admin_has_shown_it(
    world, members, command
):
    with world.env._bot_scope():
        world.env.bot.tree.get_command(command.name).default_permissions = None
    await world.env.bot.tree.sync()
    words = {
        argument.name: members[1] if argument.is_person else "blue"
        for argument in command.arguments
    }
    result = await members[0].slash(world.channel, command.name, **words)
    assert result.ephemeral
    assert result.response.content.startswith("Only a moderator")


async def test_a_house_card_stays_plain_text(world):
    words = "add clue forward 2: @everyone [x](http://y) <@1> **hi**"
    result = await world.moderator("mod").slash(world.channel, "housecard", words=words)
    assert "@\u200beveryone \\[x\\](http\\://y) \\<@\u200b1\\> \\*\\*hi\\*\\*" in text(
        result.response
    )


async def test_a_new_server_gets_one_greeting(world):
    world.env.backend.get_guild(world.guild.id).system_channel_id = world.channel.id
    await world.restart()
    assert world.public() == []
    with world.env._bot_scope():
        world.env.bot.dispatch("guild_join", world.env.bot.get_guild(world.guild.id))
    await world.env.settle()
    (greeting,) = world.public()
    assert labels(greeting)[:3] == ["Play", "Tutorial", "Rules"]


async def test_no_command_is_offered_in_a_chat_between_other_people(world):
    (declared,) = [r.json for r in world.requests() if r.path.endswith("/commands")]
    assert {tuple(command["integration_types"]) for command in declared} == {(0,)}
    assert {tuple(command["contexts"]) for command in declared} == {(0,), (0, 1)}


async def test_a_rate_limit_closes_no_dms_and_drops_no_news(world, members, discord_duel):
    await discord_duel("time risks")
    world.env.inject_error("*", "/channels/*", status=429, times=4)
    await members[0].slash(world.channel, "pass")
    await world.env.advance_time(40)
    assert "Your turn" in text(world.dms(members[1])[-1])
    assert "red plays nothing." in text(world.live())


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("ban", {"name": "blue"}),
        ("unban", {"name": "blue"}),
        ("void", {"game": "1"}),
        ("season", {"which": "new"}),
        ("house", {"rule": "game wiki"}),
        ("housecard", {"words": "add clue forward 2: Mine"}),
        ("link", {}),
        ("unlink", {}),
    ],
)
async def test_managing_one_channel_gives_no_say_over_the_server(world, members, command, words):
    red, blue, green = members
    allowed = {green: discord.PermissionOverwrite(manage_channels=True)}
    channel = world.guild.create_text_channel("greens", overwrites=allowed)
    await world.deal(red, blue, channel=channel)
    await blue.slash(channel, "leave")
    table = await world.deal(red, blue, channel=channel)
    before = list(world.host.store._db.conn.iterdump())
    result = await green.slash(channel, command, **words)
    assert "Manage Channels for the server" in result.response.content
    assert list(world.host.store._db.conn.iterdump()) == before
    await green.slash(channel, "stop")
    assert table.ended


async def test_a_new_nickname_is_taken_up_when_its_bearer_next_acts(world, members, discord_duel):
    red, blue, _ = members
    table = await discord_duel("time oops")
    world.env.backend.get_member(world.guild.id, blue.id).nick = "Smith, John"
    await blue.slash(world.channel, "table")
    await red.slash(world.channel, "play", choice="time Smith, John, oops blue")
    assert creds(table) == [10, 8]
    await red.slash(world.channel, "leave")
    assert "1053" in text((await red.slash(world.channel, "stats", name="smith, john")).response)


async def test_opening_dms_too_fast_is_not_taken_for_closed_dms(world, members):
    world.env.inject_error("POST", "/users/@me/channels", status=400, code=40003, times=2)
    await world.deal(*members[:2])
    await world.env.advance_time(2)
    assert all(world.dms(member) for member in members[:2])


async def test_an_edit_refused_as_too_frequent_is_tried_again(world, members, discord_duel):
    red, blue, _ = members
    await discord_duel("time risks")
    (old,) = world.dms(blue)
    world.env.inject_error("PATCH", f"/channels/{old.channel.id}/*", status=429, code=30046)
    await red.slash(world.channel, "pass")
    await world.env.advance_time(2)
    (new,) = world.dms(blue)
    assert new.id == old.id
    assert "Your turn" in text(new)


async def test_a_message_an_hour_old_is_replaced_without_trying_an_edit(world, members):
    table = await world.deal(*members[:2], options="pace=slow")
    old = world.live()
    await world.env.advance_time(timedelta(hours=1).total_seconds())
    since = len(world.env.http_requests)
    await awaited(table, members).slash(world.channel, "pass")
    edited = [r.path for r in world.requests(since) if r.method == "PATCH"]
    assert all(int(path.rpartition("/")[2]) > old.id for path in edited)
    assert [message.id > old.id for message in world.public()] == [True]


async def test_a_stuck_hand_holds_up_nobody_else(world, members, discord_duel):
    red, blue, _ = members
    await discord_duel("time risks")
    path = f"/channels/{blue.user.dm_channel.id}/*"
    world.env.inject_error("*", path, status=503, times=None)
    await red.slash(world.channel, "pass")
    assert "red plays nothing." in text(world.live())


async def test_a_message_that_is_sent_again_has_the_same_nonce(world, members, discord_duel):
    await discord_duel("time")
    since, path = len(world.env.http_requests), f"/channels/{world.channel.id}/messages"
    world.env.inject_error("POST", path, status=503, times=2)
    await members[0].slash(world.channel, "leave")
    await world.env.advance_time(4)
    tries = [r.json for r in world.requests(since) if (r.method, r.path) == ("POST", path)]
    assert len(tries) == 3
    assert {(each["nonce"], each["enforce_nonce"]) for each in tries} == {(tries[0]["nonce"], True)}


@pytest.mark.parametrize(
    ("hidden", "advice"), [(True, "Mention me there"), (False, "I need View Channel")]
)
async def test_no_access_is_tried_once_and_told_by_its_cause(
    world, members, discord_duel, hidden, advice
):
    red, blue, _ = members
    await discord_duel("time risks")
    await world.restart()
    if hidden:  # as a private thread is, until the bot is added to it
        guild = world.env.bot.get_guild(world.guild.id)
        guild._remove_channel(guild.get_channel(world.channel.id))
    since, path = len(world.env.http_requests), f"/channels/{world.channel.id}/"
    world.env.inject_error("*", f"{path}*", status=403, code=50001, times=None)
    await red.user.send_dm("pass")
    assert advice in text(world.dms(blue)[-1])
    for member in (blue, red):
        await world.env.advance_time(40)
        await member.user.send_dm("pass")
    assert sum(request.path.startswith(path) for request in world.requests(since)) <= 2


async def test_removal_from_a_server_ends_its_tables(world, members, discord_duel):
    table = await discord_duel("time")
    since = len(world.env.http_requests)
    world.env.backend.remove_guild(world.guild.id)
    await world.env.settle()
    assert (table.record.status, world.host.tables) == ("abandoned", {})
    assert "channel is gone" in text(world.dms(members[0])[-1])
    assert not any(str(world.channel.id) in request.path for request in world.requests(since))


@pytest.mark.logs_errors
@pytest.mark.parametrize(("status", "told"), [(400, "refused the slash"), (429, "trying again")])
async def test_a_refused_sync_is_told_by_its_cause_and_play_goes_on(
    world, members, caplog, status, told
):
    world.env.inject_error("PUT", "/applications/*", status=status, code=30034)
    await world.restart()
    assert (await world.deal(*members)).playing
    assert re.search(f"(?=.*{told}).*HTTP {status}, code 30034", caplog.text)


@pytest.mark.parametrize(
    ("custom_id", "answer"),
    [
        ("hand:{table}::", "Your turn"),
        ("play:{table}:{decision}:/time", "plays **TIME**"),
        ("play:{table}:1:/time", "That moment has passed"),
        ("join:{table}::", "Your turn"),
        ("start:{table}::", "dealt already"),
        ("hand:999::", "That game is over"),
        ("rematch:::", "You were not at that game"),
        ("rematch:999::", "You were not at that game"),
        ("form:::deck", "Presets"),
        ("0123456789abcdef0123456789abcdef", "earlier version"),  # "Next page"
    ],
)
@pytest.mark.parametrize("private", [True, False])
async def test_a_button_of_version_0_1_is_answered(
    world, members, discord_duel, custom_id, answer, private
):
    red, table = members[0], await discord_duel("time oops")
    custom_id = custom_id.format(table=table.id, decision=table.seats[0].decision)
    result = await world.tap_old(red, custom_id, private=private)
    assert answer in text(result.response)


async def test_an_ended_table_is_freed(world, members, discord_duel):
    table = weakref.ref(await discord_duel("time"))
    await members[0].slash(world.channel, "leave")
    await world.env.advance_time(1)
    tables._decoded.clear()
    gc.collect()
    assert table() is None


async def test_a_race_goes_on_and_ends_when_the_bot_may_no_longer_post(world, members):
    table = await world.deal(*members[:2], game="bizarre")
    since, path = len(world.env.http_requests), f"/channels/{world.channel.id}/"
    world.env.inject_error("*", f"{path}*", status=403, code=50013, times=None)
    while table.playing:
        await tap(awaited(table, members), world.live(), options(world.live())[0])
    assert "Game over" in text(world.live())
    assert sum(request.path.startswith(path) for request in world.requests(since)) <= 2


async def test_a_race_returns_to_dms_when_the_bot_is_shut_out(world, members):
    table = await world.deal(*members[:2], game="bizarre", options="pace=slow")
    for _ in range(4):
        await tap(awaited(table, members), world.live(), options(world.live())[-1])
    world.env.inject_error(
        "*", f"/channels/{world.channel.id}/*", status=403, code=50001, times=None
    )
    await world.env.advance_time(13 * 3600)
    assert options(world.dms(awaited(table, members))[-1])


async def test_a_change_of_pace_opens_no_thread(world, members):
    red, blue, green = members
    lobby = (await green.slash(world.channel, "new", game="wiki", options="pace=slow")).response
    await world.deal(red, blue)
    assert "a table here already" in text((await tap(green, lobby, "pace", "Quick")).followups[0])
    assert world.channel.threads == []


async def test_a_newcomer_to_a_seat_is_not_told_its_old_secrets(world, members):
    red, blue, _ = members
    await red.slash(world.channel, "new", game="wiki")
    await red.slash(world.channel, "start")
    for _ in range(3):
        await red.slash(world.channel, "pass")
    assert "You drew" not in text((await blue.slash(world.channel, "join")).response)


async def test_a_chain_that_stops_says_why(world, members, discord_duel):
    await discord_duel("time oops")
    result = await members[0].slash(world.channel, "play", choice="time, bogus")
    assert 'I do not know "bogus". Not played: bogus.' in text(result.response)


async def test_two_taps_on_rematch_at_once_make_one_lobby(world, members, monkeypatch):
    red, blue, green = members
    await world.deal(*members)
    for member in (red, blue):
        await member.slash(world.channel, "leave")
    result, answer = world.live(), Poster.answer

    async def slow_answer(poster, interaction, screen, *, in_place=False, public=False):
        post = await answer(poster, interaction, screen, in_place=in_place, public=public)
        await asyncio.sleep(20 * (public and not in_place))
        return post

    monkeypatch.setattr(Poster, "answer", slow_answer)
    monkeypatch.setattr(Sender, "answering", nullcontext)  # the simulator cannot wait on that
    for member in (red, green):
        await tap(member, result, "Rematch")
    await world.env.advance_time(21)
    assert sum("Join" in labels(message) for message in world.public()) == 1


async def test_another_refusal_is_logged_once_and_not_taken_for_closed_dms(world, members, caplog):
    red, blue, _ = members
    for member in (red, blue):
        path = f"/channels/{member.user.dm_channel.id}/messages"
        world.env.inject_error("POST", path, status=400, code=50035, times=None)
    table = await world.deal(red, blue)
    assert caplog.text.count("code 50035") == 1
    assert "I cannot DM" not in text(world.live())
    world.env.backend.faults.clear()
    await awaited(table, members).slash(world.channel, "pass")
    assert options(world.dms(awaited(table, members))[-1])


async def test_a_new_dm_begins_as_text_that_a_notification_can_show(world, members):
    table = await world.deal(*members[:2])
    first = awaited(table, members)
    path = f"/channels/{first.user.dm_channel.id}/messages"
    (sent,) = [request.json for request in world.requests() if request.path == path]
    assert sent["content"].endswith(f"<#{world.channel.id}>: the table is waiting for you to play.")
    (panel,) = world.dms(first)
    assert (panel.content, bool(options(panel))) == ("", True)


async def test_a_pick_that_is_answered_elsewhere_is_cleared_from_its_select(
    world, members, discord_duel, caplog
):
    red, blue, _ = members
    world.paint()
    for _ in range(2):  # a chart needs two games
        await discord_duel("time")
        await blue.slash(world.channel, "leave")
    standings = (await red.slash(world.channel, "stats")).response
    lobby = (await red.slash(world.channel, "new", game="usenet")).response
    assert picture(standings)
    for message, select in [(lobby, "pace"), (standings, "leaderboard")]:
        before = text(message), labels(message), picture(message)
        result = await tap(blue, message, select, 1)
        after = result.response
        assert (after.id, text(after), labels(after), picture(after)) == (message.id, *before)
        assert len(result.followups) == 1
    assert "refused" not in caplog.text


async def test_help_links_to_the_privacy_policy_and_names_the_host(world, members):
    application = world.env.bot.application
    report = f"Report a problem to @\u200b{application.owner.name}"
    assert text((await members[0].slash(world.channel, "help")).response).endswith(f"-# {report}")
    application.privacy_policy_url = "https://example.net/privacy"
    said = text((await members[0].slash(world.channel, "help")).response)
    assert said.endswith(f"[Privacy](<https://example.net/privacy>) · {report}")
