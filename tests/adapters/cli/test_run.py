"""One `flamewar run`, in its own process, serving ngIRCd and a loopback Discord at once."""

import asyncio
import json
import re

import pytest

from games.registry import GAMES
from tests.support import servers
from tests.support.discord_bridge import TOKEN
from tests.support.discord_world import DiscordWorld, options, picture, tap, text
from tests.support.irc_user import eventually
from tests.support.process import flamewar, running


def configure(folder, port, bridge):
    (folder / "config.toml").write_text(
        f"commands_per_minute = 0\n[tables]\ncomputer_seconds = 0\n{bridge.config}\n"
        f'[[irc]]\nurl = "irc://127.0.0.1:{port}/#games"\nburst = 1000\nlines_per_second = 1000\n'
    )
    return {"cwd": folder, "env": {"DISCORD_TOKEN": TOKEN}}


async def answered(interaction):
    result = await interaction
    await eventually(lambda: result.acknowledged)
    return result


async def click_until(world, members, done):
    clicked = set()
    async with asyncio.timeout(120):
        while not done(len(clicked)):
            for member in members:
                for hand in world.dms(member)[-1:]:
                    for button in options(hand)[:1]:
                        if (key := (hand.id, button.custom_id)) not in clicked:
                            clicked.add(key)
                            await answered(tap(member, hand, button))
                            break
            await asyncio.sleep(0.005)


async def test_both_networks_play_through_a_kill_and_the_results_last(
    irc, ngircd, bridge, tmp_path
):
    bot = configure(tmp_path, ngircd, bridge)
    world = DiscordWorld(bridge.env, None)
    members = [world.member(name) for name in ("cyan", "magenta", "yellow")]
    users = [await irc.user(nick, port=ngircd) for nick in ("red", "blue", "green")]

    async with running(**bot):
        await users[0].finds_bot()
        await eventually(lambda: bridge.connections)
        await users[0].ask("!new usenet", "opens")
        lobby = (await answered(members[0].slash(world.channel, "new", game="usenet"))).response
        for user, member in zip(users[1:], members[1:], strict=True):
            await user.ask("!join", "sits down")
            await answered(member.click(lobby, label="Join"))
        await users[0].ask("!start", "Dealt")
        await answered(members[0].click(lobby, label="Start"))
        await click_until(world, members, lambda taps: taps >= 4)
        running_now = flamewar("export", cwd=tmp_path).stdout.splitlines()
        assert [json.loads(line)["status"] for line in running_now] == ["playing"] * 2

    for user in users:
        user.autoplay = True
    async with running(**bot) as process:
        await eventually(lambda: bridge.connections == 2)
        for _ in range(60):  # or the game could be over before the painter has started
            shown = await answered(members[0].slash(world.channel, "table"))
            await asyncio.sleep(0.5)
            if picture(shown.response):
                break
        await click_until(world, members, lambda _: "Game over" in text(world.public()[-1]))
        await users[0].hears("Game over", seconds=60)
        process.terminate()
        assert await process.wait() == 0

    async with running(**bot):
        await users[0].finds_bot()
        assert "(won 1 of 1)" in await users[1].ask("!leaderboard", "Usenet in")
    tables = [json.loads(line) for line in flamewar("export", cwd=tmp_path).stdout.splitlines()]
    assert [(table["status"], sorted(table["players"])) for table in tables] == [
        ("finished", ["blue", "green", "red"]),
        ("finished", ["cyan", "magenta", "yellow"]),
    ]
    standings = json.loads(flamewar("leaderboard", "--json", cwd=tmp_path).stdout)
    winners = [[row["player"]] for row in standings if row["wins"]]
    assert (len(standings), winners) == (6, [table["winners"] for table in tables])
    assert "Usenet in The Lounge" in flamewar("leaderboard", cwd=tmp_path).stdout
    log = (tmp_path / "bot.log").read_text()
    assert "Traceback" not in log
    assert TOKEN not in log


async def test_two_irc_networks_from_the_command_line(irc, ngircd, tmp_path):
    with servers.ngircd() as other:
        urls = [word for p in (ngircd, other) for word in ("--irc", f"irc://127.0.0.1:{p}/#games")]
        async with running(*urls, "--nick", "dealer", cwd=tmp_path):
            for port in (ngircd, other):
                red = await irc.user("red", port=port)
                red.bot = "dealer"
                await red.finds_bot()
                assert await red.ask("!new usenet", "opens a table")


async def test_a_bad_token_gets_one_line(bridge, tmp_path):
    (tmp_path / "config.toml").write_text(bridge.config)
    async with running(cwd=tmp_path, env={"DISCORD_TOKEN": "wrong"}) as process:
        assert await process.wait() == 1
    expected = "flamewar: Discord refused the token in DISCORD_TOKEN; copy it again\n"
    assert (tmp_path / "bot.log").read_text() == expected


@pytest.mark.parametrize("game", GAMES)
async def test_two_on_each_network_finish_one_game_through_a_kill(
    irc, ngircd, bridge, tmp_path, game
):
    bot, world = configure(tmp_path, ngircd, bridge), DiscordWorld(bridge.env, None)
    members = [world.moderator("cyan"), world.member("magenta")]
    red, blue = [await irc.user(nick, port=ngircd) for nick in ("red", "blue")]
    red.autoplay = blue.autoplay = True
    async with running(**bot):
        await red.finds_bot()
        await eventually(lambda: bridge.connections)
        code = re.search(r"!link (\w+)", await red.ask("!link", "!link ", private=True))[1]
        await answered(members[0].slash(world.channel, "link", code=code))
        # Automatic dice could end the game before the first picture is drawn.
        await red.ask(f"!new {game}", "opens")
        await blue.ask("!join", "sits down")
        for member in members:
            await answered(member.slash(world.channel, "join"))
        await red.ask("!start", "Dealt")
        await click_until(world, members, lambda taps: taps >= 3)
    assert json.loads(flamewar("export", cwd=tmp_path).stdout)["status"] == "playing"
    async with running(**bot):
        await eventually(lambda: bridge.connections == 2)
        for _ in range(60):  # or the game could be over before the painter has started
            shown = await answered(members[0].slash(world.channel, "table"))
            await asyncio.sleep(0.5)
            if picture(shown.response):
                break
        await click_until(world, members, lambda _: "Game over" in text(world.public()[-1]))
        await red.hears("Game over")
        on_irc = (await red.ask("!top", r"1\. ")).replace("\u200b", "")
        on_discord = text((await answered(members[1].slash(world.channel, "leaderboard"))).response)
    row = r"(\w+)(?: \(guest\))? \W*(\d+)\?"
    assert len(re.findall(row, on_irc)) == 4
    assert re.findall(row, on_irc) == re.findall(row, on_discord)
    assert any(map(picture, [shown.response, *world.public()]))
    export = flamewar("export", cwd=tmp_path).stdout
    assert flamewar("replay", "-", cwd=tmp_path, input=export.encode()).returncode == 0
    log = (tmp_path / "bot.log").read_text()
    assert not re.search(f"ERROR|Traceback|{code}|{json.loads(export)['seed']}", log)


async def test_a_refused_token_leaves_irc_running(irc, ngircd, bridge, tmp_path):
    configure(tmp_path, ngircd, bridge)
    async with running(cwd=tmp_path, env={"DISCORD_TOKEN": "wrong"}):
        await eventually(lambda: "stays off" in (tmp_path / "bot.log").read_text())
        assert await (await irc.user("red", port=ngircd)).finds_bot()


async def test_it_resumes_when_discord_cuts_the_gateway(ngircd, bridge, tmp_path):
    world = DiscordWorld(bridge.env, None)
    red = world.member("red")
    async with running(**configure(tmp_path, ngircd, bridge)):
        await eventually(lambda: bridge.connections)
        await answered(red.slash(world.channel, "new", game="usenet"))
        await bridge.cut()
        await eventually(lambda: bridge.connections == 2)
        await answered(red.slash(world.channel, "start"))
        assert await eventually(lambda: world.dms(red))


@pytest.mark.parametrize(("code", "told"), [(4004, "refused the token"), (4011, "shards")])
async def test_a_gateway_that_closes_for_good_is_told_by_its_cause(bridge, tmp_path, code, told):
    (tmp_path / "config.toml").write_text(bridge.config)
    async with running(cwd=tmp_path, env={"DISCORD_TOKEN": TOKEN}) as process:
        await eventually(lambda: bridge.connections)
        await bridge.cut(code)
        assert await process.wait() == 1
    assert told in (tmp_path / "bot.log").read_text().splitlines()[-1]
