"""`/rules` says on Discord all that it says in text, but for how to type an answer."""

import re

import pytest

from games.api.options import PRESETS, resolve
from games.api.text import for_buttons, render
from games.registry import GAMES
from tests.support.discord_world import text

HOW_TO_ANSWER = re.compile(
    r"Play by number or by name: [^.]*\.|Type play 1 or play dyk, pass\.|Say roll\."
)


def words(line):
    return " ".join(re.findall(r"\w+", line))


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
async def test_it_leaves_out_no_rule(world, members, game, preset):
    await world.moderator("mod").slash(world.channel, "house", rule=f"options {game.name} {preset}")
    options = resolve(game.options, preset)
    for topic, lines in game.under(options).ui.rules(options).items():
        answer = await members[0].slash(world.channel, "rules", game=f"{game.name} {topic}")
        for line in lines:
            rule = words(HOW_TO_ANSWER.sub("", render(line, {})))
            assert rule == words(render(for_buttons(line), {}))
            assert rule in words(text(answer.response))
