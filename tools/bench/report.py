"""The tables of results, in Markdown, and their place in the docs."""

import operator
import os
import platform
import re
import sqlite3
import statistics
from pathlib import Path
from typing import NamedTuple

from tools.docs.pages import DOCS, filled, grid

PAGE = DOCS / "figures.md"
_HEADINGS = ("What", "Figure", "Beside", "Ratio", "Goal", "Met")
_COMPARISONS = {"≤": operator.le, "≥": operator.ge}


class Row(NamedTuple):
    what: str
    figure: float
    unit: str = ""
    peer: str = ""
    peer_figure: float | None = None
    goal: str = ""  # such as "≤ 2": for the ratio or, with no peer, for the figure
    is_detail: bool = False  # printed, but left out of the docs

    def cells(self):
        judged, beside, ratio, met = self.figure, "", "", ""
        if self.peer_figure is not None:
            # On a busy machine a difference of two times can be negative. That meets no goal.
            judged = self.figure / self.peer_figure if self.peer_figure > 0 else float("nan")
            beside, ratio = f"{self.peer}: {amount(self.peer_figure, self.unit)}", f"{judged:.2f}"
        if self.goal:
            sign, limit = self.goal.split()
            met = "yes" if _COMPARISONS[sign](judged, float(limit)) else "**no**"
        return self.what, amount(self.figure, self.unit), beside, ratio, self.goal, met


def in_turns(probes, rounds, warm_up=20):
    """Each probe's times in ms. They take turns, so that a busy spell falls on all alike."""
    times = [[probe() * 1000 for probe in probes.values()] for _ in range(warm_up + rounds)]
    return dict(zip(probes, zip(*times[warm_up:], strict=True), strict=True))


def medians(samples):
    return {name: statistics.median(times) for name, times in samples.items()}


def percentile(samples, rank):
    return statistics.quantiles(samples, n=100, method="inclusive")[rank - 1]


def amount(number, unit=""):
    digits = 0 if isinstance(number, int) or number >= 100 else 1 if number >= 10 else 2
    return f"{number:,.{digits}f} {unit}".strip()


def markdown(rows):
    """Of `Row`s, or else of plain tuples, the first of which holds the headings."""
    headings, *cells = [_HEADINGS, *map(Row.cells, rows)] if isinstance(rows[0], Row) else rows
    return grid(headings, cells)


def hardware():
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    gib = os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES") / 2**30
    return (
        f"Measured on {os.cpu_count()} cores ({model[1] if model else platform.machine()}) with"
        f" {gib:.0f} GiB of memory, {platform.system()}, Python {platform.python_version()} and"
        f" SQLite {sqlite3.sqlite_version}."
    )


def headline(rows):
    return [row for row in rows if not getattr(row, "is_detail", False)]


def write(name, text):
    """If the page has a place for it."""
    if f"<!-- {name} -->" in (page := PAGE.read_text(encoding="utf-8")):
        PAGE.write_text(filled(page, name, text), encoding="utf-8")
