"""`flamewar play`, with somebody typing at it."""

import os
import pty
import select
import termios
import time
from contextlib import contextmanager
from subprocess import PIPE

from bot.addresses import SOLO, Person, Place
from tools.bench.room import NAMES
from tools.bench.workspace import FLAMEWAR, PATIENCE_SECONDS, environment, running


class Console:
    """There is one keyboard, so whoever is named, the same person types."""

    title, network, people = "terminal", "terminal", NAMES
    place = Place(network, network, SOLO)

    def __init__(self, keyboard, screen):
        self._keyboard, self._screen = keyboard, screen

    @classmethod
    def person(cls, name):
        key = cls.network if name == NAMES[0] else name
        return Person(cls.network, key, key, name)

    def command(self, name, text, *, private=False):
        """Seconds to the first output. It returns at the next prompt."""
        began = time.perf_counter()
        os.write(self._keyboard, f"{text}\n".encode())
        return self.await_prompt() - began

    def move(self, table, seat, trail):
        return self.command("", f"play {trail.words}")

    def await_prompt(self):
        """Returns the time of the first output."""
        printed, first = b"\n", None
        while not printed.endswith(b"\n> "):
            ready = select.select([self._screen], [], [], PATIENCE_SECONDS)[0]
            first = first or time.perf_counter()
            if not (more := ready and self._screen.read(65536)):
                raise RuntimeError(f"no prompt came after {printed[-200:]!r}")
            printed += more
        return first


@contextmanager
def open_console(database, game):
    """Yields at the first prompt. The output is a pipe, so computers do not pause."""
    keyboard, line = pty.openpty()
    modes = termios.tcgetattr(line)
    modes[3] &= ~termios.ECHO  # nobody would read it
    termios.tcsetattr(line, termios.TCSANOW, modes)
    argv, env = [FLAMEWAR, "play", game, "--db", database], environment(USER=NAMES[0])
    try:
        with running(argv, env, stdin=line, stdout=PIPE, bufsize=0) as process:
            console = Console(keyboard, process.stdout)
            console.await_prompt()
            yield console
    finally:
        os.close(keyboard)
        os.close(line)
