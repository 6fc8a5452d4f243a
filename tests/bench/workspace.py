"""Where the programs under test are, and where they run."""

import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

PROJECT = Path(__file__).parents[2]
PEERS = PROJECT / ".venv-peers"
PROGRAMS = Path(__file__).parent / "programs"
FLAMEWAR = Path(sys.executable).with_name("flamewar")


@contextmanager
def workspace():
    """Inside the project, because the system's temporary folder may be in memory."""
    (PROJECT / "build").mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(prefix="bench-", dir=PROJECT / "build") as name:
        yield Path(name)


@contextmanager
def running(argv, **options):
    """Run a program for the length of the block."""
    with subprocess.Popen(argv, **options) as process:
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
