"""Real discord.py against simcord. Nothing here reaches Discord itself."""

import discord
import pytest

from adapters.discord.client import DiscordNetwork
from bot.commands.catalogue import CATALOGUE
from games.registry import GAMES
from tests.support.discord_world import awaited, controls, labels, options, tap, text
from tests.support.rigged import creds

SLASH = [command for command in CATALOGUE if command.of_use(DiscordNetwork.capabilities)]


async def test_the_picker_has_no_aliases_and_nothing_irc_only(world, members):
    offered = set(world.moderator("mod").available_commands(world.channel))
    assert offered == {command.name for command in SLASH}
    assert offered.isdisjoint({"p", "top", "reclaim", "vouch"})
    hidden = offered - set(members[0].available_commands(world.channel))
    assert hidden == {command.name for command in SLASH if command.moderators_only}


@pytest.mark.parametrize("game", GAMES)
async def test_three_people_finish_a_game_by_slash_commands(world, members, game):
    table = await world.deal(*members, game=game)
    while table.playing:
        result = await awaited(table, members).slash(world.channel, "play", choice="1")
        assert result.ephemeral
        assert all(len(world.ephemeral(member)) <= 1 for member in members)
    assert "Game over" in text(world.live())
    board = await members[0].slash(world.channel, "leaderboard")
    assert not board.ephemeral
    assert all(member.name in text(board.response) for member in members)


@pytest.mark.parametrize("where", ["DMs", "channel", "channel, with DMs closed"])
@pytest.mark.parametrize("game", GAMES)
async def test_a_game_is_played_from_new_to_rematch_by_taps(world, members, game, where):
    red, blue, green = members
    for member in members if "closed" in where else ():
        world.close_dms(member)
    picker = (await red.slash(world.channel, "new")).response
    await tap(red, picker, next(c for c in controls(picker) if c.custom_id.endswith(game)))
    for member in (blue, green):
        await tap(member, world.live(), "Join")
    await tap(red, world.live(), "Start")
    (table,) = world.host.tables.values()

    def screen(member):
        if where == "DMs":
            return world.dms(member)[-1]
        return world.live() if table.game.ui.open_table else world.ephemeral(member)[-1]

    since, moves = len(world.env.http_requests), 0
    while table.playing:
        member = awaited(table, members)
        assert "/play" not in text(screen(member))
        await tap(member, screen(member), options(screen(member))[0])
        moves += 1
        assert len(world.public()) == 1
    assert "Game over" in text(world.live())
    assert world.pings() == []
    assert len(world.requests(since)) <= 0.8 * moves
    for member in members:
        assert len(world.dms(member)) == ("closed" not in where)
        assert not any(map(options, [*world.dms(member), *world.ephemeral(member)]))
    for member in members:
        result = world.public()[0] if screen(member) in world.public() else screen(member)
        await tap(member, result, "Rematch")
    (again,) = world.host.tables.values()
    assert (again.playing, again.game.name, len(again.seats)) == (True, game, 3)
    assert len(world.public()) == 2


async def test_everyone_gets_their_hand_by_dm_at_the_deal(world, members):
    table = await world.deal(*members)
    for member in members:
        (hand,) = world.dms(member)
        seat = table.seat_at("discord", str(member.id))
        offered = {option.custom_id.split("/")[1] for option in options(hand)}
        for card in table.game.ui.hand(table.view(seat)):
            assert card.key in offered or card.label in text(hand)
        assert f"<#{world.channel.id}>" in text(hand)


async def test_a_panel_has_the_table_the_news_and_a_pick_for_each_target(world, members):
    red, blue, green = members
    table = await world.deal_hands(members, "time fame spam", "epic")
    hand = world.panel(red)
    assert labels(hand) == [
        "🔥 TIME [1] rival -1",
        "FAME [2] you +1",
        "⚡ SPAM [1] jam a site",
        "🗑️ Discard",
        "End turn",
        *["Hint", "Cards", "Log", "More"],
    ]
    assert "**blue** 10 cred\n-# mit [3] (down), netcom [2] (down), hamp [1] (down)" in text(hand)
    await tap(red, hand, "TIME", "green")
    await tap(red, world.panel(red), "SPAM", "blue, netcom")
    assert creds(table) == [10, 10, 9]
    assert table.state.board.players[1].sites[1].jammed
    assert "TIME" not in text(world.panel(red)), "only what has happened since their last move"
    assert all("plays **TIME**" in text(m) for m in (world.panel(blue), world.panel(green)))


async def test_a_hint_the_cards_and_the_log_open_on_the_panel(world, members, discord_duel):
    red = members[0]
    await discord_duel("again fart")
    for button, expected in [
        ("Hint", "💡 I would pick AGAIN."),
        ("Cards", "**OLD FART** When a rival's card"),
        ("Log", "Dealt."),
        ("More", "You are out to rule Usenet."),
        ("Back", "**You** 10 cred"),
    ]:
        await tap(red, world.panel(red), button)
        (panel,) = world.ephemeral(red)
        assert expected in text(panel)
        assert "/play" not in text(panel)


async def test_a_player_sets_a_preference_and_leaves_from_the_panel(world, members, discord_duel):
    red = members[0]
    table = await discord_duel("time")
    await tap(red, world.panel(red), "More")
    await tap(red, world.panel(red), "windows", "never")
    assert table.seats[0].preferences == {"windows": "never"}
    await tap(red, world.panel(red), "More")
    await tap(red, world.panel(red), "Leave")
    assert table.playing
    await tap(red, world.panel(red), "Leave the game")
    assert "blue wins" in text(world.panel(red))


async def test_the_panel_lives_where_it_was_last_tapped(world, members, discord_duel):
    red, blue, _ = members
    await discord_duel("time risks", "epic")
    await tap(blue, world.live(), "My hand")
    await red.slash(world.channel, "pass")
    (hand,) = world.ephemeral(blue)
    assert "Your turn" in text(hand)
    assert not any(map(controls, world.dms(blue)))
    await blue.user.slash("hand")
    assert world.ephemeral(blue) == []
    assert "Your turn" in text(world.dms(blue)[-1])


async def test_a_lost_ephemeral_panel_gives_way_to_a_dm(world, members, discord_duel):
    red, blue, _ = members
    await discord_duel("time risks")
    await blue.slash(world.channel, "hand")
    world.env.inject_error("PATCH", "/webhooks/*", status=401, code=50027, times=None)
    await red.slash(world.channel, "pass")
    assert "Your turn" in text(world.dms(blue)[-1])


async def test_an_idle_ephemeral_panel_is_taken_down_while_it_can_be(world, members):
    table = await world.deal(*members[:2], options="pace=slow")
    member = awaited(table, members)
    await member.slash(world.channel, "hand")
    await world.env.advance_time(14 * 60 + 1)
    assert world.ephemeral(member) == []
    assert options(world.dms(member)[-1])


async def test_closed_dms_are_tried_once_and_the_table_says_what_to_do(world, members):
    red, blue, _ = members
    path = world.close_dms(blue)
    table = await world.deal(red, blue)
    await world.restart()
    assert "I cannot DM blue. Tap **My hand**." in text(world.live())
    for member in (red, blue):
        await tap(member, world.live(), "My hand")
    assert "I cannot DM" not in text(world.live())
    (table,) = world.host.tables.values()
    while table.playing:
        member = awaited(table, members)
        await tap(member, world.panel(member), options(world.panel(member))[0])
    assert sum(request.path == path for request in world.requests()) == 2, "once in each run"


async def test_a_restart_keeps_the_messages_and_a_stale_tap_shows_the_options(
    world, members, discord_duel
):
    red = members[0]
    await discord_duel("time oops fool")
    ephemeral, (dm,) = world.panel(red), world.dms(red)
    await world.restart()
    (table,) = world.host.tables.values()
    await tap(red, dm, "TIME")
    await tap(red, ephemeral, "OOPS")
    assert creds(table) == [10, 9]
    assert "That moment has passed." in text(world.panel(red))
    assert labels(world.panel(red))[0] == "OOPS! [1] rival -1"
    assert (len(world.dms(red)), len(world.public())) == (1, 1)
    assert sum(request.path == "/users/@me/channels" for request in world.requests()) == 2


async def test_the_hand_button_shows_a_bystander_nothing(world, members, discord_duel):
    await discord_duel("time")
    result = await tap(members[2], world.live(), "My hand")
    assert result.ephemeral
    assert text(result.response).startswith("You have no seat")


async def test_a_private_note_stays_until_its_player_moves(world, members, discord_duel):
    red, blue, _ = members
    await discord_duel("cracker time", "epic fame")
    await red.slash(world.channel, "play", choice="cracker")
    await red.slash(world.channel, "play", choice="epic")
    await red.slash(world.channel, "pass")
    assert "Your turn" in text(world.dms(blue)[-1])
    assert "red took your ETERNAL FAME ON AN EPIC SCALE." in text(world.dms(blue)[-1])
    assert not any("EPIC" in text(message) for message in world.public())


async def test_autocomplete_offers_only_ones_own_moves(world, members, discord_duel):
    red, blue, green = members
    table = await discord_duel("time spam", "epic")
    offered = await red.autocomplete(world.channel, "play", "choice", "time, sp net")
    assert [choice["name"] for choice in offered] == ["time, spam blue netcom"]
    for other in (blue, green):
        assert await other.autocomplete(world.channel, "play", "choice", "") == []
    await red.slash(world.channel, "play", choice=offered[0]["value"])
    assert table.state.board.players[1].sites[1].jammed


@pytest.mark.parametrize(
    ("command", "argument"),
    [(c, a) for c in SLASH for a in c.arguments if a.suggest],
    ids=lambda x: x.name,
)
async def test_every_argument_is_completed(world, members, discord_duel, command, argument):
    red, blue, _ = members
    await discord_duel("time")
    await blue.slash(world.channel, "leave")
    await discord_duel("time")
    asker = world.moderator("mod") if command.moderators_only else red
    if command.name == "unban":
        await asker.slash(world.channel, "ban", player=blue)
    option = "name" if argument.is_person else argument.name
    assert 0 < len(await asker.autocomplete(world.channel, command.name, option, "")) <= 25


@pytest.mark.parametrize(
    ("name", "escaped"),
    [
        (
            "@everyone **<@1>** [x](http://y)",
            "@\u200beveryone \\*\\*\\<@\u200b1\\>\\*\\* \\[x\\](http\\://y)",
        ),
        ("discord.gg/abc", "discord.\u200bgg/abc"),
        ("1. first", "1\\. first"),
        ("+ more", "\\+ more"),
    ],
)
async def test_a_name_stays_plain_text(world, members, name, escaped):
    named = world.member("named", nick=name)
    await world.deal(named, *members)
    await named.slash(world.channel, "stop")
    log = await named.slash(world.channel, "log")
    assert f"\n{escaped} wants to call it off" in text(log.response)


async def test_a_game_in_a_dm_by_typing(world, members):
    red = members[0]
    await red.user.send_dm("new usenet")
    (table,) = world.host.tables.values()
    while table.playing:
        (panel,) = world.dms(red)
        assert panel == red.user.dm_channel.last_message
        await red.user.send_dm("1")
    assert "Game over" in text(world.dms(red)[-1])


@pytest.mark.parametrize("game", GAMES)
async def test_a_tutorial_needs_no_dms(world, members, game):
    red = members[0]
    path = world.close_dms(red)
    picker = (await red.slash(world.channel, "tutorial")).response
    await tap(red, picker, next(c for c in controls(picker) if c.custom_id.endswith(game)))
    (table,) = world.host.tables.values()
    again = await red.slash(world.channel, "tutorial", game=game)
    assert "You were in the middle of this one." in text(again.response)
    while table.playing:
        (panel,) = world.ephemeral(red)
        await tap(red, panel, options(panel)[0])
    await tap(red, world.panel(red), "Play a real game")
    assert options(world.panel(red))
    await red.slash(world.channel, "stop")
    assert (world.host.tables, world.public()) == ({}, [])
    assert not any(request.path == path for request in world.requests())


async def test_the_lobby_sets_the_preset_pace_and_level(world, members):
    red, blue, _ = members
    await red.slash(world.channel, "new", game="usenet")
    await tap(blue, world.live(), "Join")
    await tap(blue, world.live(), "Add a computer")
    refused = await tap(blue, world.live(), "pace", "Slow")
    assert "red's table" in text(refused.followups[0])
    for select, pick in [("preset", "as written"), ("pace", "Slow"), ("level", "easy")]:
        await tap(red, world.live(), select, pick)
    selects = [c for c in controls(world.live()) if isinstance(c, discord.ui.Select)]
    chosen = [pick.value for select in selects for pick in select.options if pick.default]
    assert chosen == ["preset=as-written", "pace=slow", "level=easy"]
    (table,) = world.host.tables.values()
    assert (table.slow, table.seats[2].level, table.record.options["preset"]) == (
        True,
        "easy",
        "as-written",
    )
    await tap(blue, world.live(), "Leave")
    assert not any(map(controls, world.ephemeral(blue)))
    await tap(red, world.panel(red), "Leave")
    assert world.public() == []


async def test_a_taken_channel_gives_a_thread_if_it_may(world, members):
    red, blue, green = members
    await world.deal(red, blue)
    assert "a table here already" in text(
        (await blue.slash(world.channel, "new", game="wiki")).response
    )
    result = await green.slash(world.channel, "new", game="wiki")
    (thread,) = world.channel.threads
    assert thread.mention in text(result.response)
    assert "Join" in labels(thread.history()[0])
    assert world.pings() == [green.id]

    denied = {world.guild.me: discord.PermissionOverwrite(create_public_threads=False)}
    channel = world.guild.create_text_channel("old", overwrites=denied)
    await world.deal(red, blue, channel=channel)
    assert "a table here already" in text((await green.slash(channel, "new", game="wiki")).response)


async def test_rematch_under_an_older_result_replays_that_game(world, members):
    red, blue, _ = members
    for game in ("wiki", "usenet"):
        await world.deal(red, blue, game=game)
        await blue.slash(world.channel, "leave")
    await tap(red, world.public()[0], "Rematch")
    assert [table.game.name for table in world.host.tables.values()] == ["wiki"]
    assert world.pings() == [blue.id]


async def test_a_thread_has_its_own_table_and_the_servers_leaderboard(world, members):
    red, blue, _ = members
    thread = await world.thread(red)
    await world.deal(red, blue)
    await world.deal(red, blue, channel=thread)
    await blue.slash(thread, "leave")
    assert "Game over" in text(thread.last_message)
    assert len(world.host.tables) == 1
    stats = await red.slash(world.channel, "stats", player=blue)
    assert "### blue in The Lounge\n**Usenet** 947?, 2nd" in text(stats.response)
    board = (await tap(red, stats.response, "leaderboard", "Usenet")).followups[0]
    assert "🥇 red **1000?** (won 0 of 0)\n🥈 blue" in text(board)
    await tap(red, board, "record", red)
    assert "### red in The Lounge" in text(world.ephemeral(red)[-1])


async def test_manage_channels_makes_a_moderator(world, members, discord_duel):
    table = await discord_duel("time")
    await members[2].slash(world.channel, "stop")
    assert table.playing
    await world.moderator("mod").slash(world.channel, "stop")
    assert "A moderator steps in" in text(world.live())


async def test_a_missing_permission_is_named(world, members):
    me = world.guild.me
    denied = {me: discord.PermissionOverwrite(send_messages=False)}
    channel = world.guild.create_text_channel("news", overwrites=denied)
    result = await members[0].slash(channel, "new", game="usenet")
    assert "I need Send Messages" in result.response.content


async def test_a_deleted_table_message_is_posted_again(world, members, discord_duel):
    await discord_duel("time risks")
    world.env.backend.delete_message(world.channel.id, world.public()[-1].id)
    await members[0].slash(world.channel, "play", choice="time")
    assert "plays **TIME**" in text(world.live())


async def test_a_deleted_channel_ends_its_table(world, members, discord_duel):
    table = await discord_duel("time risks")
    path = f"/channels/{world.channel.id}/*"
    world.env.inject_error("*", path, status=404, code=10003, times=None)
    world.env.inject_error("PATCH", "/webhooks/*", status=404, code=10008, times=None)
    await tap(members[0], world.dms(members[0])[-1], "TIME")
    assert table.record.status == "abandoned"
    assert world.host.tables == {}


async def test_news_is_sent_again_after_an_outage(world, members, discord_duel):
    await discord_duel("time risks")
    await world.restart()
    world.env.inject_error("*", f"/channels/{world.channel.id}/*", status=503, times=3)
    await members[0].slash(world.channel, "pass")
    await world.env.advance_time(10)
    assert "red plays nothing." in text(world.live())


async def test_a_request_to_stop_is_agreed_to_by_a_tap_and_the_log_outlasts_it(world, members):
    red, blue, _ = members
    table = await world.deal_hands(members, "time oops")
    await tap(red, world.panel(red), "TIME")
    await red.slash(world.channel, "stop")
    assert "must say **Stop**" in text(world.panel(blue))
    await tap(blue, world.panel(blue), "Stop")
    await tap(members[2], world.live(), "Stop")
    assert table.ended
    assert "must say" not in text(world.live())
    await blue.slash(world.channel, "new", game="usenet")
    assert "plays **TIME**" in text((await tap(red, world.public()[0], "Log")).response)


async def test_a_game_against_computers_waits(world, members):
    await members[0].user.slash("new", game="usenet")
    (table,) = world.host.tables.values()
    moves = table.record.move_count
    await world.env.advance_time(3600)
    assert (table.playing, table.record.move_count, len(world.dms(members[0]))) == (True, moves, 1)
