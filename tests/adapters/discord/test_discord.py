"""Real discord.py against simcord. Nothing here reaches Discord itself."""

import re

import discord
import pytest
from simcord.builders import ChannelHandle

from bot.commands.catalogue import COMMANDS
from games.registry import GAMES
from tests.support.discord_world import awaited, labels, options
from tests.support.rigged import creds


async def test_every_command_is_a_slash_command(world, members):
    assert set(world.moderator("mod").available_commands(world.channel)) == set(COMMANDS)
    hidden = set(COMMANDS) - set(members[0].available_commands(world.channel))
    assert hidden == {name for name, command in COMMANDS.items() if command.moderators_only}


@pytest.mark.parametrize("game", GAMES)
async def test_three_people_finish_a_game_by_slash_commands(world, members, game):
    table = await world.deal(*members, game=game)
    while table.playing:
        result = await awaited(table, members).slash(world.channel, "play", choice="1")
        assert result.ephemeral
    assert "Game over" in world.public()[-1].content
    board = await members[0].slash(world.channel, "leaderboard")
    assert not board.ephemeral
    assert all(member.name in board.response.content for member in members)


@pytest.mark.parametrize("game", GAMES)
async def test_three_people_finish_a_game_by_clicks(world, members, game):
    red, blue, green = members
    lobby = (await red.slash(world.channel, "new", game=game)).response
    for member in (blue, green):
        await member.click(lobby, label="Join")
    await red.click(lobby, label="Start")
    assert labels(world.public()[0]) == []
    (table,) = world.host.tables.values()
    while table.playing:
        member = awaited(table, members)
        (hand,) = world.dms(member)
        await member.user.click(hand, custom_id=options(hand)[0].custom_id)
    assert "Game over" in world.public()[-1].content
    assert not any("\n1) " in message.content for message in world.public())


async def test_everyone_gets_their_hand_by_dm_at_the_deal(world, members):
    table = await world.deal(*members)
    titles = {card.key: card.title for card in table.game.ui.cards}
    for member in members:
        (hand,) = world.dms(member)
        cards = table.state.hands[table.seat_at("discord", str(member.id))]
        assert all(titles[card] in hand.content for card in cards)
        assert f"<#{world.channel.id}>" in hand.content


async def test_a_turn_is_one_message_with_scores_one_ping_and_the_button(
    world, members, discord_duel
):
    red, blue, _ = members
    await discord_duel("time fame risks")
    since, messages = len(world.env.http_requests), len(world.public())
    await red.slash(world.channel, "play", choice="time")
    await red.slash(world.channel, "p", choice="fame")
    assert len(world.public()) == messages
    turn = world.public()[-1]
    assert "plays **TIME**" in turn.content
    assert re.search(r"Cred: red 11, blue 9. Time is up <t:\d+:R>.$", turn.content)
    assert labels(turn) == ["My hand"]
    assert len(world.requests(since)) == 2
    await red.slash(world.channel, "pass")
    assert world.public()[-1].content.startswith(f"▶ {blue.mention} to play.")
    assert world.pings(since) == [[blue.id]]


async def test_whoever_is_asked_out_of_turn_is_pinged(world, members, discord_duel):
    red, blue, _ = members
    await discord_duel("again risks", "fart", guarded=[1])
    since = len(world.env.http_requests)
    await red.slash(world.channel, "play", choice="again")
    assert world.pings(since) == [[blue.id]]
    hand = await blue.click(world.public()[-1], label="My hand")
    assert hand.ephemeral
    assert labels(hand.response.message) == ["1. OLD FART", "2. pass"]


async def test_the_hand_is_edited_where_the_player_last_acted(world, members, discord_duel):
    red, blue, _ = members
    await discord_duel("time risks", "epic")
    await blue.click(world.public()[-1], label="My hand")
    await red.slash(world.channel, "pass")
    (hand,) = world.ephemeral(blue)
    assert "Your turn" in hand.content
    assert "Your turn" not in world.dms(blue)[-1].content
    await blue.click(hand, custom_id=options(hand)[0].custom_id)
    (hand,) = world.ephemeral(blue)
    assert "Your turn" not in hand.content


async def test_an_expired_ephemeral_hand_gives_way_to_a_dm(world, members, discord_duel):
    red, blue, _ = members
    await discord_duel("time risks")
    await blue.slash(world.channel, "hand")
    world.env.inject_error("PATCH", "/webhooks/*", status=401, code=50027)
    await red.slash(world.channel, "pass")
    assert "Your turn" in world.dms(blue)[-1].content


async def test_closed_dms_stop_nobody_and_are_tried_once(world, members):
    red, blue, _ = members
    path = f"/channels/{blue.user.dm_channel.id}/messages"
    world.env.inject_error("POST", path, status=403, code=50007, times=None)
    table = await world.deal(red, blue)
    assert "I cannot DM blue. Press **My hand** instead." in world.public()[-1].content
    while table.playing:
        member = awaited(table, members)
        hand = (await member.click(world.public()[-1], label="My hand")).response.message
        await member.click(hand, custom_id=options(hand)[0].custom_id)
    assert sum(request.path == path for request in world.requests()) == 1


async def test_buttons_outlive_a_restart_and_a_stale_one_shows_the_options(
    world, members, discord_duel
):
    red = members[0]
    await discord_duel("time oops fool")
    old_hand = world.dms(red)[-1]
    await world.restart()
    (table,) = world.host.tables.values()
    new_hand = world.dms(red)[-1]
    assert new_hand.id != old_hand.id
    await red.user.click(old_hand, label="1. TIME")
    await red.user.click(new_hand, label="2. OOPS!")
    assert creds(table) == [10, 9]
    assert "That moment has passed." in world.dms(red)[-1].content
    assert labels(world.dms(red)[-1])[0] == "1. OOPS!"
    assert sum(request.path == "/users/@me/channels" for request in world.requests()) == 2


async def test_the_hand_button_shows_a_bystander_nothing(world, members, discord_duel):
    await discord_duel("time")
    result = await members[2].click(world.public()[-1], label="My hand")
    assert result.ephemeral
    assert result.response.content.startswith("You have no seat")


async def test_a_private_note_stays_until_its_player_moves(world, members, discord_duel):
    red, blue, _ = members
    await discord_duel("cracker time", "epic fame")
    await red.slash(world.channel, "play", choice="cracker")
    await red.slash(world.channel, "play", choice="epic")
    await red.slash(world.channel, "pass")
    assert "Your turn" in world.dms(blue)[-1].content
    assert "red took your ETERNAL FAME ON AN EPIC SCALE." in world.dms(blue)[-1].content
    assert not any("EPIC" in message.content for message in world.public())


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
    [(c, a) for c in COMMANDS.values() for a in c.arguments if a.suggest],
    ids=lambda x: x.name,
)
async def test_every_argument_is_completed(world, members, discord_duel, command, argument):
    red, blue, _ = members
    await discord_duel("time")
    await blue.slash(world.channel, "leave")
    await discord_duel("time")
    asker = world.moderator("mod") if command.moderators_only else red
    if command.name == "unban":
        await asker.slash(world.channel, "ban", player="blue")
    assert 0 < len(await asker.autocomplete(world.channel, command.name, argument.name, "")) <= 25


async def test_a_name_stays_plain_text(world):
    name = "@everyone **<@1>** [x](http://y)"
    lobby = (
        await world.member("red", nick=name).slash(world.channel, "new", game="usenet")
    ).response
    assert lobby.content.startswith(
        "@\u200beveryone \\*\\*\\<@\u200b1\\>\\*\\* \\[x\\](http\\://y) opens"
    )


async def test_a_game_in_a_dm_by_typing(world, members):
    red = members[0].user
    await red.send_dm("new usenet")
    (table,) = world.host.tables.values()
    while table.playing:
        assert "\n1) " in world.dms(members[0])[-1].content
        await red.send_dm("1")
    assert "Game over" in world.dms(members[0])[-1].content


async def test_a_thread_has_its_own_table_and_the_servers_leaderboard(world, members):
    red, blue, _ = members
    created = world.env.backend.create_thread(world.channel.id, "side game", red.id)
    thread = ChannelHandle(world.env, world.guild, created)
    await world.env.settle()
    await world.deal(red, blue)
    await world.deal(red, blue, channel=thread)
    await blue.slash(thread, "leave")
    assert "Game over" in thread.last_message.content
    assert len(world.host.tables) == 1
    stats = await red.slash(world.channel, "stats", player=blue.mention)
    assert "blue in The Lounge:\n**Usenet** 947?, 2nd" in stats.response.content


async def test_manage_channels_makes_a_moderator(world, members, discord_duel):
    table = await discord_duel("time")
    await members[2].slash(world.channel, "stop")
    assert table.playing
    await world.moderator("mod").slash(world.channel, "stop")
    assert "A moderator steps in" in world.public()[-1].content


async def test_a_missing_permission_is_named(world, members):
    me = world.guild.me
    denied = {me: discord.PermissionOverwrite(send_messages=False)}
    channel = world.guild.create_text_channel("news", overwrites=denied)
    result = await members[0].slash(channel, "new", game="usenet")
    assert "I need Send Messages" in result.response.content


async def test_a_deleted_turn_message_is_posted_again(world, members, discord_duel):
    await discord_duel("time risks")
    world.env.backend.delete_message(world.channel.id, world.public()[-1].id)
    await members[0].slash(world.channel, "play", choice="time")
    assert "plays **TIME**" in world.public()[-1].content


async def test_a_deleted_channel_ends_its_table(world, members, discord_duel):
    table = await discord_duel("time risks")
    path = f"/channels/{world.channel.id}/*"
    world.env.inject_error("*", path, status=404, code=10003, times=None)
    await members[0].user.click(world.dms(members[0])[-1], label="1. TIME")
    assert table.record.status == "abandoned"
    assert world.host.tables == {}


async def test_news_is_sent_again_after_an_outage(world, members, discord_duel):
    await discord_duel("time risks")
    world.env.inject_error("*", f"/channels/{world.channel.id}/*", status=503, times=3)
    await members[0].slash(world.channel, "pass")
    await world.env.advance_time(10)
    assert sum(" to play." in message.content for message in world.public()) == 2
    assert "red plays nothing." in world.public()[-2].content
