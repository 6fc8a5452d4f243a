"""Real discord.py against simcord. Nothing here reaches Discord itself."""

import re

import discord
import pytest
from simcord.builders import ChannelHandle

from bot.commands.catalogue import COMMANDS
from games.chance import SecretChance
from games.registry import GAMES
from tests.support.discord_world import labels, options
from tests.support.rigged import creds, rig


@pytest.fixture
def trio(world):
    return [world.member(name) for name in ("red", "blue", "green")]


@pytest.fixture
def duel(world, trio, monkeypatch):
    # Red must have the first seat from the start, since a hand's message belongs to its seat.
    monkeypatch.setattr(SecretChance, "shuffle", lambda *_: None)

    async def deal(*hands, **details):
        table = await world.deal(*trio[:2])
        with world.env._bot_scope():
            rig(world, table, *hands, **details)
        await world.env.settle()
        return table

    return deal


def awaited(table, members):
    seat = table.seats[next(iter(table.waiting()))]
    return next(member for member in members if str(member.id) == seat.address)


async def test_every_command_is_a_slash_command(world, trio):
    assert set(world.moderator("mod").available_commands(world.channel)) == set(COMMANDS)
    hidden = set(COMMANDS) - set(trio[0].available_commands(world.channel))
    assert hidden == {name for name, command in COMMANDS.items() if command.moderators_only}


@pytest.mark.parametrize("game", GAMES)
async def test_three_people_finish_a_game_by_slash_commands(world, trio, game):
    table = await world.deal(*trio, game=game)
    while table.playing:
        result = await awaited(table, trio).slash(world.channel, "play", choice="1")
        assert result.ephemeral
    assert "Game over" in world.public()[-1].content
    board = await trio[0].slash(world.channel, "leaderboard")
    assert not board.ephemeral
    assert all(member.name in board.response.content for member in trio)


@pytest.mark.parametrize("game", GAMES)
async def test_three_people_finish_a_game_by_clicks(world, trio, game):
    red, blue, green = trio
    lobby = (await red.slash(world.channel, "new", game=game)).response
    for member in (blue, green):
        await member.click(lobby, label="Join")
    await red.click(lobby, label="Start")
    assert labels(world.public()[0]) == []
    (table,) = world.host.tables.values()
    while table.playing:
        member = awaited(table, trio)
        (hand,) = world.dms(member)
        await member.user.click(hand, custom_id=options(hand)[0].custom_id)
    assert "Game over" in world.public()[-1].content
    assert not any("\n1) " in message.content for message in world.public())


async def test_everyone_gets_their_hand_by_dm_at_the_deal(world, trio):
    table = await world.deal(*trio)
    titles = {card.key: card.title for card in table.game.cards}
    for member in trio:
        (hand,) = world.dms(member)
        cards = table.state.hands[table.seat_at("discord", str(member.id))]
        assert all(titles[card] in hand.content for card in cards)
        assert f"<#{world.channel.id}>" in hand.content


async def test_a_turn_is_one_message_with_scores_one_ping_and_the_button(world, trio, duel):
    red, blue, _ = trio
    await duel("time fame risks")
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


async def test_whoever_is_asked_out_of_turn_is_pinged(world, trio, duel):
    red, blue, _ = trio
    await duel("again risks", "fart", guarded=[1])
    since = len(world.env.http_requests)
    await red.slash(world.channel, "play", choice="again")
    assert world.pings(since) == [[blue.id]]
    hand = await blue.click(world.public()[-1], label="My hand")
    assert hand.ephemeral
    assert labels(hand.response.message) == ["1. OLD FART", "2. pass"]


async def test_the_hand_is_edited_where_the_player_last_acted(world, trio, duel):
    red, blue, _ = trio
    await duel("time risks", "epic")
    await blue.click(world.public()[-1], label="My hand")
    await red.slash(world.channel, "pass")
    (hand,) = world.ephemeral(blue)
    assert "Your turn" in hand.content
    assert "Your turn" not in world.dms(blue)[-1].content
    await blue.click(hand, custom_id=options(hand)[0].custom_id)
    (hand,) = world.ephemeral(blue)
    assert "Your turn" not in hand.content


async def test_an_expired_ephemeral_hand_gives_way_to_a_dm(world, trio, duel):
    red, blue, _ = trio
    await duel("time risks")
    await blue.slash(world.channel, "hand")
    world.env.inject_error("PATCH", "/webhooks/*", status=401, code=50027)
    await red.slash(world.channel, "pass")
    assert "Your turn" in world.dms(blue)[-1].content


async def test_closed_dms_stop_nobody_and_are_tried_once(world, trio):
    red, blue, _ = trio
    path = f"/channels/{blue.user.dm_channel.id}/messages"
    world.env.inject_error("POST", path, status=403, code=50007, times=None)
    table = await world.deal(red, blue)
    assert "I cannot DM blue. Press **My hand** instead." in world.public()[-1].content
    while table.playing:
        member = awaited(table, trio)
        hand = (await member.click(world.public()[-1], label="My hand")).response.message
        await member.click(hand, custom_id=options(hand)[0].custom_id)
    assert sum(request.path == path for request in world.requests()) == 1


async def test_buttons_outlive_a_restart_and_a_stale_one_shows_the_options(world, trio, duel):
    red = trio[0]
    await duel("time oops fool")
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


async def test_the_hand_button_shows_a_bystander_nothing(world, trio, duel):
    await duel("time")
    result = await trio[2].click(world.public()[-1], label="My hand")
    assert result.ephemeral
    assert result.response.content.startswith("You have no seat")


async def test_a_private_note_stays_until_its_player_moves(world, trio, duel):
    red, blue, _ = trio
    await duel("cracker time", "epic fame")
    await red.slash(world.channel, "play", choice="cracker")
    await red.slash(world.channel, "play", choice="epic")
    await red.slash(world.channel, "pass")
    assert "Your turn" in world.dms(blue)[-1].content
    assert "red took your ETERNAL FAME ON AN EPIC SCALE." in world.dms(blue)[-1].content
    assert not any("EPIC" in message.content for message in world.public())


async def test_autocomplete_offers_only_ones_own_moves(world, trio, duel):
    red, blue, green = trio
    table = await duel("time spam", "epic")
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
async def test_every_argument_is_completed(world, trio, duel, command, argument):
    red, blue, _ = trio
    await duel("time")
    await blue.slash(world.channel, "leave")
    await duel("time")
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


async def test_a_game_in_a_dm_by_typing(world, trio):
    red = trio[0].user
    await red.send_dm("new usenet")
    (table,) = world.host.tables.values()
    while table.playing:
        assert "\n1) " in world.dms(trio[0])[-1].content
        await red.send_dm("1")
    assert "Game over" in world.dms(trio[0])[-1].content


async def test_a_thread_has_its_own_table_and_the_servers_leaderboard(world, trio):
    red, blue, _ = trio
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


async def test_manage_channels_makes_a_moderator(world, trio, duel):
    table = await duel("time")
    await trio[2].slash(world.channel, "stop")
    assert table.playing
    await world.moderator("mod").slash(world.channel, "stop")
    assert "A moderator steps in" in world.public()[-1].content


async def test_a_missing_permission_is_named(world, trio):
    me = world.guild.me
    denied = {me: discord.PermissionOverwrite(send_messages=False)}
    channel = world.guild.create_text_channel("news", overwrites=denied)
    result = await trio[0].slash(channel, "new", game="usenet")
    assert "I need Send Messages" in result.response.content


async def test_a_deleted_turn_message_is_posted_again(world, trio, duel):
    await duel("time risks")
    world.env.backend.delete_message(world.channel.id, world.public()[-1].id)
    await trio[0].slash(world.channel, "play", choice="time")
    assert "plays **TIME**" in world.public()[-1].content


async def test_a_deleted_channel_ends_its_table(world, trio, duel):
    table = await duel("time risks")
    path = f"/channels/{world.channel.id}/*"
    world.env.inject_error("*", path, status=404, code=10003, times=None)
    await trio[0].user.click(world.dms(trio[0])[-1], label="1. TIME")
    assert table.record.status == "abandoned"
    assert world.host.tables == {}


async def test_news_is_sent_again_after_an_outage(world, trio, duel):
    await duel("time risks")
    world.env.inject_error("*", f"/channels/{world.channel.id}/*", status=503, times=3)
    await trio[0].slash(world.channel, "pass")
    await world.env.advance_time(10)
    assert sum(" to play." in message.content for message in world.public()) == 2
    assert "red lurks." in world.public()[-2].content
