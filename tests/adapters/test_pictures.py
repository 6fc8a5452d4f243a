"""Drawing, and pictures on Discord."""

import asyncio
import io
import threading
from concurrent.futures import ThreadPoolExecutor
from itertools import islice

import discord
import pytest
from PIL import Image

from adapters.pictures import lettering, painter
from adapters.pictures.alt_text import alt_text
from adapters.pictures.drawing import png
from bot.delivery import scenes
from games.api.scene import Chart
from games.api.text import render
from games.registry import GAMES
from tests.support.discord_world import awaited, options
from tests.support.positions import AWKWARD_NAMES, positions

CHART = Chart("Rating", [1000, 1053, 990])


def check(scene):
    width, height = Image.open(io.BytesIO(png(scene))).size
    assert 100 < height < 2.6 * width  # at most about one screen of a phone
    assert "\ufdd0" not in alt_text(scene)


@pytest.mark.parametrize("game", GAMES)
def test_a_full_table_with_awkward_names_is_drawn_all_through_a_game(game):
    for table in islice(positions(game, AWKWARD_NAMES[: GAMES[game].players[-1]]), 0, None, 25):
        check(layout := scenes.of_table(table))
        assert all(name in alt_text(layout) for name in AWKWARD_NAMES[:2])
        if hand := scenes.of_hand(table, 0):
            check(hand)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_cards_picture_says_only_what_its_text_does(game):
    for card in game.ui.cards:
        face, text = scenes.of_card(game, card), render(card.text, {})
        assert all(render(part, {}) in text for part in (face.rules, face.facts, face.flavour))
        check(face)


@pytest.mark.parametrize("name", AWKWARD_NAMES)
def test_a_name_is_cut_to_its_room(name):
    assert 0 < lettering.width(lettering.elided(name, 80)) <= 80


async def test_a_process_draws_and_is_replaced_if_it_dies(caplog):
    artist = painter.Painter(patience=60)
    assert await artist.paint(CHART) == png(CHART)
    for process in artist._pool._processes.values():
        process.kill()
    assert await artist.paint(CHART) is None
    assert await artist.paint(CHART) == png(CHART)
    artist.close()
    assert "the text goes alone" in caplog.text
    caplog.clear()


async def test_nothing_waits_behind_a_late_picture(monkeypatch):
    done, calls = threading.Event(), []
    monkeypatch.setattr(painter, "_png", lambda scene: calls.append(done.wait()))
    artist = painter.Painter(ThreadPoolExecutor, patience=0.01)
    assert [await artist.paint(CHART) for _ in range(5)] == [None] * 5
    done.set()
    await asyncio.to_thread(artist._pool.shutdown)
    assert len(calls) == 1


async def test_a_race_shows_its_board_at_no_extra_request(world, members):
    world.paint()
    table = await world.deal(*members, game="bizarre", options="rolling=hand")
    for _ in range(3):
        turn, since = world.public()[-1], len(world.env.http_requests)
        assert turn.attachments[0].description.startswith("TALK.BIZARRE. Round ")
        await awaited(table, members).click(turn, custom_id=options(turn)[-1].custom_id)
        assert sum(str(world.channel.id) in r.path for r in world.requests(since)) == 1


async def test_a_hands_picture_is_private_and_never_out_of_date(world, members, discord_duel):
    world.paint()
    red = members[0]
    await discord_duel("time oops")
    assert world.dms(red)[-1].attachments[0].description == "Your hand: TIME, OOPS!."
    await red.user.click(world.dms(red)[-1], label="1. TIME")
    assert world.dms(red)[-1].attachments == []
    await red.slash(world.channel, "hand")
    assert world.ephemeral(red)[-1].attachments[0].description == "Your hand: OOPS!."
    assert not any(message.attachments for message in world.public())


async def test_look_ups_and_the_result_have_pictures(world, members):
    world.paint()
    red, blue, _ = members
    for _ in range(2):
        table = await world.deal(red, blue)
        for _ in members[:2]:
            await awaited(table, members).slash(world.channel, "pass")
        await red.slash(world.channel, "table")
        assert world.ephemeral(red)[-1].attachments[0].description.startswith("Usenet. ")
        await blue.slash(world.channel, "leave")
        assert "Game over" in world.public()[-1].content
        assert world.public()[-1].attachments
    await red.slash(world.channel, "card", name="old fart")
    assert world.ephemeral(red)[-1].attachments[0].description.startswith("The card OLD FART")
    await red.slash(world.channel, "stats")
    assert "Rating of red: 1000, 1053, " in world.public()[-1].attachments[0].description


async def test_without_permission_to_attach_the_game_goes_on_in_text(world, members):
    world.paint()
    denied = {world.guild.me: discord.PermissionOverwrite(attach_files=False)}
    world.channel = world.guild.create_text_channel("plain", overwrites=denied)
    world.env.inject_error("POST", f"/channels/{world.channel.id}/*", status=403, code=50013)
    table = await world.deal(*members, game="bizarre", options="rolling=hand")
    for _ in range(3):
        turn = world.public()[-1]
        await awaited(table, members).click(turn, custom_id=options(turn)[-1].custom_id)
    await members[0].slash(world.channel, "table")
    assert table.record.move_count >= 3
    assert not any(message.attachments for message in world.channel.history(viewer=members[0]))
