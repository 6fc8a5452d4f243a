"""Where the programs under test are, where they run, and what Linux says of them."""

import os
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

from tests.support.process import FLAMEWAR

PROJECT = Path(__file__).parents[2]
PEERS = PROJECT / ".venv-peers"
PROGRAMS = Path(__file__).parent / "programs"
PATIENCE_SECONDS = 60


@contextmanager
def workspace():
    """Inside the project, because the system's temporary folder may be in memory."""
    (PROJECT / "build").mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(prefix="bench-", dir=PROJECT / "build") as name:
        _compile()
        yield Path(name)


def environment(**extra):
    """An installed program has its bytecode, whatever this shell says about writing it."""
    return os.environ | {
        "PYTHONDONTWRITEBYTECODE": "",
        "PYTHONPYCACHEPREFIX": str(PROJECT / "build/bytecode"),
        "DISCORD_TOKEN": "",
        **extra,
    }


def _compile():
    imports = "import adapters.cli.doctor.checks, adapters.discord.client, adapters.irc.network"
    for argv in ([FLAMEWAR, "--version"], [sys.executable, "-c", imports]):
        subprocess.run(argv, env=environment(), check=True, stdout=subprocess.DEVNULL)


@contextmanager
def running(argv, env=None, **options):
    """Run a program for the length of the block."""
    with subprocess.Popen(argv, env=env or environment(), **options) as process:
        try:
            yield process
        finally:
            process.kill()


@contextmanager
def showing_on_failure(log):
    try:
        yield
    except Exception as error:
        error.add_note(f"{log.name} ends:\n{log.read_text(errors='replace')[-2000:]}")
        raise


def resident_mib(process):
    pages = Path(f"/proc/{process.pid}/statm").read_text().split()[1]
    return int(pages) * os.sysconf("SC_PAGE_SIZE") / 2**20


def cpu_seconds(pid):
    user, system = _status(Path(f"/proc/{pid}"))[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def children(process):
    return Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split()


def is_asleep(process):
    """With all its threads, and the process that draws its pictures."""
    try:
        family = [Path(f"/proc/{pid}/task") for pid in (*children(process), process.pid)]
        return all(_status(task)[0] == "S" for tasks in family for task in tasks.iterdir())
    except (FileNotFoundError, ProcessLookupError):  # a thread has just ended
        return False


def _status(task):
    return (task / "stat").read_text().rpartition(")")[2].split()
