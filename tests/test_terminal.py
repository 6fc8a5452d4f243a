"""`flamewar play` at a real terminal."""

import os
import pty
import re
import select
import signal
import subprocess
from contextlib import contextmanager

import pytest

from games.registry import GAMES
from tests.support.process import FLAMEWAR

UP = "\x1b[A"


@contextmanager
def sitting(folder, *args, **env):
    """Yields the process, and a function that types keys and returns all up to the next prompt."""
    ours, theirs = pty.openpty()
    env = {"TERM": "xterm-256color", "USER": "[red]:fire:", "LC_ALL": "C.UTF-8", **env}

    def press(keys=""):
        os.write(ours, keys.encode())
        screen = b""
        while not re.search(rb"\n(\x1b\S*)?> $", screen):
            assert select.select([ours], [], [], 60)[0]
            screen += os.read(ours, 4096)
        return screen.decode()

    streams = dict.fromkeys(("stdin", "stdout"), theirs) | {"stderr": subprocess.PIPE}
    with subprocess.Popen([FLAMEWAR, "play", *args], cwd=folder, env=env, **streams) as process:
        try:
            yield process, press
        finally:
            process.kill()
            os.close(ours)
            os.close(theirs)


@pytest.mark.parametrize("game", GAMES)
def test_the_table_is_drawn_and_a_name_stays_text(tmp_path, game):
    with sitting(tmp_path, game, "--tutorial") as (_, press):
        window = press().partition("╔")[2].partition("╚")[0]
    assert "\x1b[" in window
    assert "[red]:fire:" in window


def test_no_color_is_plain_text(tmp_path):
    with sitting(tmp_path, "--tutorial", NO_COLOR="1") as (_, press):
        screen = press() + press("table\n")
    assert not re.search(r"\x1b\[[\d;]*m|╔", screen)
    assert "cred" in screen


def test_tab_completes_and_the_up_arrow_recalls(tmp_path):
    with sitting(tmp_path, "--tutorial") as (_, press):
        press()
        assert "1983" in press("car\told f\t\n")
        assert "1983" in press(f"{UP}\n")
        assert "Eliza to play" in press("play en\t\n")


def test_ctrl_c_leaves_quietly_and_keeps_the_game(tmp_path):
    with sitting(tmp_path, "--tutorial") as (process, press):
        press()
        process.send_signal(signal.SIGINT)
        assert (process.wait(30), process.stderr.read().strip()) == (130, b"")
    with sitting(tmp_path) as (_, press):
        assert "Back to your game" in press()
