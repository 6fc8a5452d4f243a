import re
import signal
from pathlib import Path

import pytest

from games.registry import GAMES
from tests.support.servers import wait_until
from tests.support.terminal import sitting

UP = "\x1b[A"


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
        # Python misses a signal that comes between printing a prompt and waiting for a key.
        wait_until(lambda: ") S " in Path(f"/proc/{process.pid}/stat").read_text())
        process.send_signal(signal.SIGINT)
        assert (process.wait(30), process.stderr.read().strip()) == (130, b"")
    with sitting(tmp_path) as (_, press):
        assert "Back to your game" in press()
