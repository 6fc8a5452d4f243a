import logging
import os
from functools import partial
from pathlib import Path

import pytest
from hypothesis import settings

from adapters.irc import news_lines
from tests.support import servers
from tests.support.chat import Chat
from tests.support.discord_bridge import bridged_discord
from tests.support.discord_world import DiscordWorld, make_client, simulated_discord
from tests.support.irc_bot import IrcWorld
from tests.support.paths import ROOT
from tests.support.seeds import seeded_deals

os.environ["PYTHONPATH"] = str(ROOT)  # so that a child process runs this copy of the source
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="fail instead of skipping a test")
    parser.addoption("--rewrite", action="store_true", help="write the transcripts anew")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.skipped and item.config.getoption("--no-skips", False):
        report.outcome = "failed"
    return report


@pytest.fixture(autouse=True)
def no_swallowed_errors(request, caplog):
    """The bot logs an exception and carries on. A test must not."""
    yield
    if not request.node.get_closest_marker("logs_errors"):
        records = caplog.get_records("setup") + caplog.get_records("call")
        assert not [record.getMessage() for record in records if record.levelno >= logging.ERROR]


def require(*programs):
    if missing := [name for name in programs if not servers.program(name)]:
        pytest.skip(f"needs: apt-get install --no-install-recommends {' '.join(missing)}")


@pytest.fixture
def ngircd():
    require("ngircd")
    with servers.ngircd() as port:
        yield port


@pytest.fixture
def inspircd():
    require("inspircd", "atheme-services")
    with servers.inspircd() as port:
        yield port


@pytest.fixture
def lenient_inspircd():
    """With no flood limit to wait for."""
    require("inspircd", "atheme-services")
    with servers.inspircd(threshold=1000) as port:
        yield port


@pytest.fixture
def same_deals():
    with seeded_deals(0):
        yield


@pytest.fixture
def chat(tmp_path, same_deals, monkeypatch):
    """It takes `monkeypatch` so that a test's patches last until its games have been replayed."""
    chat = Chat(tmp_path / "flamewar.db")
    yield chat
    chat.check_replays()
    chat.close()


@pytest.fixture
async def irc(tmp_path, monkeypatch):
    monkeypatch.setattr(news_lines, "THINKING_SECONDS", 0.05)  # these tests run in real time
    monkeypatch.setattr(news_lines, "AUTOMATIC_SECONDS", 0.05)
    world = IrcWorld(tmp_path / "flamewar.db")
    yield world
    await world.close()


@pytest.fixture
async def pair(irc, ngircd):
    await irc.start(ngircd)
    return await irc.user("red"), await irc.user("blue")


@pytest.fixture
async def bridge():
    async with bridged_discord() as bridge:
        yield bridge


@pytest.fixture
async def world(tmp_path, same_deals):
    """Discord."""
    path = tmp_path / "flamewar.db"
    async with simulated_discord(make_client(path)) as env:
        world = DiscordWorld(env, path)
        await env.settle()
        yield world
    world.host.close()
    world.host.store.close()


@pytest.fixture
def members(world):
    return [world.member(name) for name in ("red", "blue", "green")]


@pytest.fixture
def discord_duel(world, members):
    return partial(world.deal_hands, members[:2])


@pytest.fixture
def transcript(request):
    """Compares lines with those kept in `transcripts/`. `--rewrite` keeps the new ones."""

    def compare(name, lines):
        path = Path(__file__).with_name("transcripts") / f"{name}.txt"
        if request.config.getoption("--rewrite"):
            path.write_text("\n".join([*lines, ""]), encoding="utf-8")
        assert lines == path.read_text(encoding="utf-8").splitlines()

    return compare
