"""What goes wrong on Discord, and Discord's own habits."""

import discord
import pytest

from bot.commands.catalogue import CATALOGUE
from games.registry import GAMES
from tests.support.discord_world import awaited, labels, options
from tests.support.rigged import creds, rig


@pytest.mark.parametrize("game", GAMES)
async def test_a_second_click_on_one_decision_changes_nothing(world, members, game):
    table = await world.deal(*members, game=game)
    member = awaited(table, members)
    first, second = [(await member.slash(world.channel, "hand")).response.message for _ in "12"]
    await member.click(first, custom_id=options(first)[-1].custom_id)
    moves = table.record.move_count
    await member.click(second, custom_id=options(second)[-1].custom_id)
    assert table.record.move_count == moves > 0
    assert "That moment has passed" in world.ephemeral(member)[-1].content


async def test_nobody_can_press_anothers_button_in_the_channel(world, members):
    table = await world.deal(*members[:2], game="bizarre", options="rolling=hand")
    turn = world.public()[-1]
    for other in set(members) - {awaited(table, members)}:
        assert (await other.click(turn, custom_id=options(turn)[0].custom_id)).ephemeral
    assert table.record.move_count == 0
    await awaited(table, members).click(turn, custom_id=options(turn)[0].custom_id)
    assert table.record.move_count > 0


async def test_a_click_reaches_its_own_table(world, members, discord_duel):
    red, blue, _ = members
    games = await discord_duel("time")
    channel = world.guild.create_text_channel("more")
    more = await world.deal(red, blue, channel=channel)
    with world.env._bot_scope():
        rig(world, more, "time")
    await world.env.settle()
    hand = next(dm for dm in world.dms(red) if f"<#{channel.id}>" in dm.content)
    await red.user.click(hand, label="1. TIME")
    assert (creds(games), creds(more)) == ([10, 10], [10, 9])


async def test_somebody_who_walks_away_is_reminded_and_then_played_for(
    world, members, discord_duel
):
    await discord_duel("time")
    since = len(world.env.http_requests)
    await world.env.advance_time(61)
    assert world.pings(since) == [[members[0].id]]
    await world.env.advance_time(30)
    assert "red is out of time" in world.public()[-3].content


@pytest.mark.parametrize(
    "command", [c for c in CATALOGUE if c.moderators_only], ids=lambda c: c.name
)
async def test_a_moderators_command_is_refused_even_where_an_admin_has_shown_it(
    world, members, command
):
    with world.env._bot_scope():
        world.env.bot.tree.get_command(command.name).default_permissions = None
    await world.env.bot.tree.sync()
    words = {argument.name: "blue" for argument in command.arguments}
    result = await members[0].slash(world.channel, command.name, **words)
    assert result.ephemeral
    assert result.response.content.startswith("Only a moderator")


async def test_a_house_card_stays_plain_text(world):
    words = "add clue forward 2: @everyone [x](http://y) <@1> **hi**"
    result = await world.moderator("mod").slash(world.channel, "housecard", words=words)
    assert (
        "@\u200beveryone \\[x\\](http\\://y) \\<@\u200b1\\> \\*\\*hi\\*\\*"
        in result.response.content
    )


async def test_a_deck_is_built_in_a_form(world, members):
    red = members[0]
    shown = await red.slash(world.channel, "deck")
    form = await red.click(shown.response.message, label="Use a form")
    lines = "stub4\r\ndyk4\nstart4\nc4\nb4\nga4\na4\nfa4\n\n4 sock\n4 merc"
    saved = await red.submit_modal(form, {"words": lines})
    assert saved.ephemeral
    assert "custom" in saved.response.content


async def test_a_long_list_has_pages(world):
    mod = world.moderator("mod")
    for number, card in enumerate(["clue forward 2", "flame back 1", "volcano back 2"] * 3):
        await mod.slash(world.channel, "housecard", words=f"add {card}: {number} {'*' * 70}")
    first = (await mod.slash(world.channel, "housecard")).response.message
    (label,) = labels(first)
    assert label == "Next page (1 of 2)"
    await mod.click(first, label=label)
    assert world.ephemeral(mod)[-1].content.startswith("9) ")


async def test_a_new_server_gets_one_greeting(world):
    world.env.backend.get_guild(world.guild.id).system_channel_id = world.channel.id
    await world.restart()
    assert world.public() == []
    with world.env._bot_scope():
        world.env.bot.dispatch("guild_join", world.env.bot.get_guild(world.guild.id))
    await world.env.settle()
    (greeting,) = world.public()
    assert greeting.content.startswith("I host")


async def test_no_command_is_offered_in_a_chat_between_other_people(world):
    (declared,) = [r.json for r in world.requests() if r.path.endswith("/commands")]
    assert {tuple(command["integration_types"]) for command in declared} == {(0,)}
    assert {tuple(command["contexts"]) for command in declared} == {(0,), (0, 1)}


async def test_a_rate_limit_closes_no_dms_and_drops_no_news(world, members, discord_duel):
    await discord_duel("time risks")
    world.env.inject_error("*", "/channels/*", status=429, times=4)
    await members[0].slash(world.channel, "pass")
    await world.env.advance_time(40)
    assert "Your turn" in world.dms(members[1])[-1].content
    assert "red plays nothing." in world.public()[-2].content


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("ban", {"player": "blue"}),
        ("unban", {"player": "blue"}),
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
    assert (
        "1053" in (await red.slash(world.channel, "stats", player="smith, john")).response.content
    )
