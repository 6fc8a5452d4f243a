"""What only a real connection shows: rate-limit headers, and the bridge's own refusals."""

import aiohttp

from tests.support.discord_bridge import TOKEN
from tests.support.discord_world import DiscordWorld
from tests.support.irc_user import eventually
from tests.support.process import running
from tests.support.servers import HOST


async def test_threads_open_one_after_another_in_a_slow_bucket(bridge, tmp_path):
    (tmp_path / "config.toml").write_text(f"{bridge.config}pictures = false\n")
    world = DiscordWorld(bridge.env, None)
    members = [world.member(name) for name in ("red", "blue", "green")]
    async with running(cwd=tmp_path, env={"DISCORD_TOKEN": TOKEN}):
        await eventually(lambda: bridge.connections and bridge.env.backend.commands)
        for member in members:
            result = await member.slash(world.channel, "new", game="usenet")
            await eventually(
                lambda r=result: r.response and (r.response.content or r.response.components)
            )
        await eventually(lambda: all(thread.history() for thread in world.channel.threads))
    assert [thread.name for thread in world.channel.threads] == ["Table 2", "Table 3"]


async def test_the_bridge_refuses_an_edit_that_does_not_list_its_picture(bridge):
    world = DiscordWorld(bridge.env, None)
    url = f"http://{HOST}:{bridge.port}/api/channels/{world.channel.id}/messages/1"
    gallery = {"type": 12, "items": [{"media": {"url": "attachment://a.png"}}]}
    async with aiohttp.request("PATCH", url, json={"components": [gallery]}) as response:
        assert (await response.json())["code"] == 50035
