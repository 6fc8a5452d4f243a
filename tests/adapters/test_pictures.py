"""Scenes, and how they are drawn."""

import asyncio
import io
import threading
from concurrent.futures import ThreadPoolExecutor
from itertools import islice

import pytest
from PIL import Image

from adapters.pictures import lettering, painter
from adapters.pictures.alt_text import alt_text
from adapters.pictures.drawing import png
from bot.delivery import scenes
from games.api.scene import Chart
from games.api.text import render
from games.registry import GAMES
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
