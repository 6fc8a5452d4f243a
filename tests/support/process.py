"""`flamewar`, as a process of its own."""

import asyncio
import os
import subprocess
import sys
from contextlib import asynccontextmanager
from pathlib import Path

FLAMEWAR = Path(sys.executable).with_name("flamewar")


def _environment(extra):
    kept = {k: v for k, v in os.environ.items() if k not in ("DISCORD_TOKEN", "IRC_PASSWORD")}
    return kept | {"USER": "red"} | (extra or {})


def flamewar(*args, cwd, input=b"", env=None, timeout=60):
    done = subprocess.run(
        [FLAMEWAR, *map(str, args)],
        cwd=cwd,
        input=input,
        env=_environment(env),
        capture_output=True,
        timeout=timeout,
    )
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    return done


@asynccontextmanager
async def running(*args, cwd, env=None, command="run"):
    """`flamewar run`, with its log added to `bot.log` in `cwd`."""
    with (cwd / "bot.log").open("ab") as log:
        process = await asyncio.create_subprocess_exec(
            FLAMEWAR, command, *args, cwd=cwd, env=_environment(env), stdout=log, stderr=log
        )
    try:
        yield process
    finally:
        if process.returncode is None:
            process.kill()
        await process.wait()
