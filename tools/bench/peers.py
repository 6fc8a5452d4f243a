"""Other IRC bots, with their throttles off. Each answers `!echo WORD`."""

import os
import shutil
import sys
import sysconfig
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

from tests.support.servers import HOST, scratch_folder, unprivileged
from tools.bench.party import PAUSE_SECONDS
from tools.bench.room import open_room
from tools.bench.workspace import PEERS, PROGRAMS, showing_on_failure

FLOOR = "a bare socket"
COMMITTING = "a bare socket that first commits one row"
RIVALS = ("Sopel", "Limnoria")


@contextmanager
def peers(port):
    """Yields each one's room, by name."""
    with scratch_folder() as folder, ExitStack() as stack:
        python, started = _python(folder), {}
        set_ups = _bare_socket, _committing_socket, _sopel, _limnoria
        for name, set_up in zip((FLOOR, COMMITTING, *RIVALS), set_ups, strict=True):
            room = stack.enter_context(open_room(port, f"peer{len(started)}"))
            argv = ["env", f"HOME={folder}", *python, *set_up(room, folder)]
            stack.enter_context(unprivileged(argv, folder, f"{name}.log"))
            with showing_on_failure(folder / f"{name}.log"):
                room.await_bot()
                time_echo(room)
            started[name] = room
        yield started


def time_echo(room):
    word = f"word{len(room.said)}"
    time.sleep(PAUSE_SECONDS)
    seconds = room.time_reply(next(iter(room.people)), f"echo {word}")
    room.catch_up()
    if room.said[-1].text != word:
        raise RuntimeError(f"that is no echo: {room.said[-1]}")
    return seconds


def _python(folder):
    """The words that start the peers' interpreter.

    Sopel and Limnoria refuse root, and `nobody` may be unable to read root's Python. So they get a
    copy of it. The system's Python would not do, as two builds differ in speed.
    """
    if os.geteuid() != 0:
        return [PEERS / "bin/python"]
    home, stdlib = folder / "python", Path(sysconfig.get_path("stdlib"))
    unused = shutil.ignore_patterns("site-packages", "test", "config-*", "numpy*", "rlcard*")
    shutil.copytree(stdlib, home / sys.platlibdir / stdlib.name, ignore=unused)
    shutil.copytree(PEERS / "lib" / stdlib.name / "site-packages", home / "peers", ignore=unused)
    for library in stdlib.parent.glob("libpython*.so.*"):
        shutil.copy(library, home)
    shutil.copy(sys.executable, home / "python")
    paths = {"PYTHONHOME": home, "LD_LIBRARY_PATH": home, "PYTHONPATH": home / "peers"}
    return [*(f"{name}={path}" for name, path in paths.items()), home / "python"]


def _bare_socket(room, folder):
    script = shutil.copy(PROGRAMS / "bare_echo.py", folder)
    return [script, HOST, str(room.port), room.bot, room.channel]


def _committing_socket(room, folder):
    return [*_bare_socket(room, folder), folder / "echoes.db"]


def _sopel(room, folder):
    (folder / "plugins").mkdir()
    shutil.copy(PROGRAMS / "sopel_echo.py", folder / "plugins")
    settings = {
        "nick": room.bot,
        "owner": "nobody",
        "prefix": "!",
        "homedir": folder,
        "host": HOST,
        "port": room.port,
        "use_ssl": False,
        "channels": f'"{room.channel}"',
        "enable": "sopel_echo",  # and none of the bundled plugins
        "flood_burst_lines": 1_000_000,
        "flood_empty_wait": 0,
        "flood_max_wait": 0,
        "flood_penalty_ratio": 0,
        "antiloop_threshold": 0,
    }
    config = folder / "sopel.cfg"
    config.write_text("[core]\n" + "".join(f"{key} = {value}\n" for key, value in settings.items()))
    launch = "from sopel.cli.run import main; main()"
    return ["-c", launch, "start", "--config-dir", folder, "--config", config]


def _limnoria(room, folder):
    folders = ("conf", "data", "data.tmp", "data.web", "log", "backup")
    settings = {
        "nick": room.bot,
        "reply.whenAddressedBy.chars": "!",
        "networks": "bench",
        "networks.bench.servers": f"{HOST}:{room.port}",
        "networks.bench.ssl": False,
        "networks.bench.channels": room.channel,
        "plugins": "Utilities",
        "plugins.Utilities": True,
        "protocols.irc.throttleTime": 0,
        "abuse.flood.command": False,
        **{f"directories.{name}": folder / name for name in folders},
    }
    config = folder / "limnoria.conf"
    config.write_text("".join(f"supybot.{key}: {value}\n" for key, value in settings.items()))
    return ["-c", "from supybot.scripts.limnoria import main; main()", config]
