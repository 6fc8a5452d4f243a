"""The host's side: `doctor`, `backup`, and a bot whose disk or database lets it down."""

import csv
import io
import json
import os
import re
import resource
import sqlite3
import subprocess
import sys
import time
from contextlib import closing

import pytest

from adapters.cli.doctor.checks import examine
from bot.config import Config
from tests.support.discord_bridge import TOKEN
from tests.support.paths import ROOT
from tests.support.process import flamewar, running
from tests.support.servers import free_port


def configure(folder, port, extra=""):
    block = f'[[irc]]\nurl = "irc://127.0.0.1:{port}/#games"\nburst = 99\nlines_per_second = 99\n'
    (folder / "config.toml").write_text(extra + block)


async def doctor(folder, **env):
    async with running(cwd=folder, env=env, command="doctor") as process:
        return await process.wait(), (folder / "bot.log").read_text()


async def test_doctor_passes_a_sound_setup_and_gives_the_invite_link(ngircd, bridge, tmp_path):
    configure(tmp_path, ngircd, bridge.config)
    status, said = await doctor(tmp_path, DISCORD_TOKEN=TOKEN)
    assert status == 0
    assert "can play in #games" in said
    assert re.search(r"https://discord.com/oauth2/authorize\S+permissions=309237681152", said)
    assert "set Privacy Policy URL" in said
    assert TOKEN not in said
    assert not (tmp_path / "flamewar.db").exists()


@pytest.mark.parametrize(
    ("mode", "status", "advice"),
    [("+t", 0, "has no voice"), ("+m", 1, "give flamewar voice"), ("+i", 1, "cannot join #games")],
)
async def test_doctor_says_what_a_channel_needs(irc, ngircd, tmp_path, mode, status, advice):
    await (await irc.user("op", port=ngircd)).request(f"MODE #games {mode}", "MODE")
    configure(tmp_path, ngircd)
    found, said = await doctor(tmp_path)
    assert (found, advice in said) == (status, True)


async def test_doctor_names_every_fault_at_once(chat, bridge, tmp_path):
    configure(tmp_path, free_port(), bridge.config)
    chat.path.chmod(0o644)
    status, said = await doctor(tmp_path, DISCORD_TOKEN="wrong")
    faults = [line for line in said.splitlines() if line.startswith("fault")]
    assert status == 1
    for fault, cause in zip(faults, ["chmod 600", "refused the token", "127.0.0.1"], strict=True):
        assert cause in fault


async def test_doctor_passes_a_sound_database_on_windows(chat, monkeypatch):
    chat.path.chmod(0o666)  # as Python reports every writable file there
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)
    with monkeypatch.context() as windows:
        windows.setattr(sys, "platform", "win32")
        results = [result async for result in examine(Config(), chat.path)]
    assert [level for level, text in results if str(chat.path) in text] == ["ok"]


async def test_a_second_run_is_refused_and_a_backup_is_not(irc, ngircd, tmp_path):
    configure(tmp_path, ngircd)
    async with running(cwd=tmp_path):
        red = await irc.user("red", port=ngircd)
        await red.finds_bot()
        await red.ask("!new", "opens")
        second = flamewar("run", cwd=tmp_path)
        assert (second.returncode, second.stderr.count("\n")) == (1, 1)
        assert "another `flamewar run`" in second.stderr
        assert flamewar("backup", "copy.db", cwd=tmp_path).returncode == 0
        assert "File exists" in flamewar("backup", "copy.db", cwd=tmp_path).stderr
    assert (tmp_path / "copy.db").stat().st_mode & 0o777 == 0o600
    assert json.loads(flamewar("export", "--db", "copy.db", cwd=tmp_path).stdout)["players"] == [
        "red"
    ]


@pytest.mark.parametrize("trouble", ["full", "locked"])
async def test_a_disk_in_trouble_refuses_the_move_and_loses_nothing(irc, ngircd, tmp_path, trouble):
    configure(tmp_path, ngircd)
    red, blue = [await irc.user(nick, port=ngircd) for nick in ("red", "blue")]
    async with running(cwd=tmp_path) as process:
        await red.finds_bot()
        await red.ask("!new wiki", "opens")
        await blue.ask("!join", "sits down")
        await red.ask("!start", "Dealt")
        player = red if "red to play" in await red.hears(" to play") else blue
        with closing(sqlite3.connect(tmp_path / "flamewar.db")) as other:
            limits = resource.prlimit(process.pid, resource.RLIMIT_FSIZE)
            if trouble == "full":  # no file may grow past the write-ahead log's present size
                size = (tmp_path / "flamewar.db-wal").stat().st_size
                resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (size, limits[1]))
            else:
                other.execute("begin immediate")
            await player.ask("!pass", "nothing is lost")
            resource.prlimit(process.pid, resource.RLIMIT_FSIZE, limits)
        await player.ask("!pass", " to play")
    assert len(json.loads(flamewar("export", cwd=tmp_path).stdout)["moves"]) == 1
    log = (tmp_path / "bot.log").read_text()
    assert ("Free some disk" in log, "Close whatever" in log) == (
        trouble == "full",
        trouble != "full",
    )


def test_a_container_that_keeps_crashing_stays_under_1000_logins_a_day(tmp_path):
    for program in ("flamewar", "sleep"):
        (tmp_path / program).write_text(f'#!/bin/sh\necho {program} "$@"\n')
        (tmp_path / program).chmod(0o700)

    def start():
        env = {"PATH": f"{tmp_path}:{os.defpath}", "TMPDIR": str(tmp_path)}
        argv = ["sh", ROOT / "docs/deploy/entrypoint.sh", "run"]
        return subprocess.check_output(argv, env=env, text=True).splitlines()

    assert start() == ["flamewar run"]
    assert start() == ["sleep 90", "flamewar run"]
    os.utime(tmp_path / "flamewar-started", (time.time() - 91,) * 2)
    assert start() == ["flamewar run"]


def test_a_name_stays_text_in_a_spreadsheet(chat, tmp_path):
    chat.duel('=HYPERLINK("x"),1', "-Zoë")
    rows = csv.DictReader(io.StringIO(flamewar("leaderboard", "--csv", cwd=tmp_path).stdout))
    assert [(row["player"], row["wins"]) for row in rows] == [
        ('\'=HYPERLINK("x"),1', "1"),
        ("'-Zoë", "0"),
    ]
