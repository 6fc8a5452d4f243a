"""`flamewar play` at a real terminal."""

import os
import pty
import re
import select
import subprocess
from contextlib import contextmanager

from tests.support.paths import ROOT
from tests.support.process import FLAMEWAR


@contextmanager
def sitting(folder, *args, **env):
    """Yields the process, and a function that types keys and returns all up to the next prompt."""
    ours, theirs = pty.openpty()
    env = {"TERM": "xterm-256color", "USER": "[red]:fire:", "LC_ALL": "C.UTF-8", **env}
    env["PYTHONPATH"] = str(ROOT)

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
