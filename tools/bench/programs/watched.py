"""`flamewar`, on an event loop that notes its longest stall: `watched.py FILE SPEED ARGS...`.

The loop's clock runs SPEED times as fast as the real one.
"""

import asyncio
import os
import pkgutil
import selectors
import sys
import time
import tomllib
from pathlib import Path

# The source under test is first on the path, and says where its command begins.
_PROJECT = tomllib.loads((Path(os.environ["PYTHONPATH"]) / "pyproject.toml").read_text())
main = pkgutil.resolve_name(_PROJECT["project"]["scripts"]["flamewar"])


class Selector(selectors.DefaultSelector):
    """From one `select` to the next, the loop hears nothing."""

    def __init__(self, report, speed):
        super().__init__()
        self._report, self._speed = report, speed
        self._woke, self._longest = None, 0

    def select(self, timeout=None):
        if self._woke and (stall := time.perf_counter() - self._woke) > self._longest:
            self._longest = stall
            print(stall, file=self._report, flush=True)
        ready = super().select(timeout and timeout / self._speed)
        # Start-up is measured apart. Until it ends, the loop's own pipe is all that is watched.
        if self._woke or len(self.get_map()) > 1:
            self._woke = time.perf_counter()
        return ready


class Loop(asyncio.SelectorEventLoop):
    def __init__(self, report, speed):
        self._speed = speed
        super().__init__(Selector(report, speed))

    def time(self):
        return time.monotonic() * self._speed


if __name__ == "__main__":
    with Path(sys.argv.pop(1)).open("w") as report:
        loop = Loop(report, float(sys.argv.pop(1)))
        asyncio.run = loop.run_until_complete
        main()
