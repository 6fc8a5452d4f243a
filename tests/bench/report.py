"""The table of results. It is Markdown, so that it can be pasted into the docs."""

import operator
from typing import NamedTuple

_HEADINGS = ("what", "figure", "beside", "ratio", "goal", "met")
_COMPARISONS = {"<=": operator.le, ">=": operator.ge}


class Row(NamedTuple):
    what: str
    figure: float
    unit: str = ""
    peer: str = ""
    peer_figure: float | None = None
    goal: tuple[str, float] | None = None  # for the ratio or, with no peer, for the figure
    floor: float = 0  # what neither side can avoid

    @property
    def ratio(self):
        if self.peer_figure is None:
            return None
        margin = self.peer_figure - self.floor
        # On a busy machine the floor can come out above the peer. That meets no goal.
        return (self.figure - self.floor) / margin if margin > 0 else float("nan")

    def cells(self):
        beside = ratio = goal = met = ""
        if self.ratio is not None:
            beside = f"{self.peer}: {_amount(self.peer_figure, self.unit)}"
            ratio = f"{self.ratio:.2f}"
        if self.goal:
            sign, limit = self.goal
            judged = self.figure if self.ratio is None else self.ratio
            goal, met = f"{sign} {limit:g}", "yes" if _COMPARISONS[sign](judged, limit) else "NO"
        return self.what, _amount(self.figure, self.unit), beside, ratio, goal, met


def table(rows):
    grid = [_HEADINGS, *(row.cells() for row in rows)]
    widths = [max(map(len, column)) for column in zip(*grid, strict=True)]
    grid.insert(1, ["-" * width for width in widths])
    return "\n".join(f"| {' | '.join(map(str.ljust, cells, widths))} |" for cells in grid)


def _amount(number, unit):
    digits = 0 if number >= 100 else 1 if number >= 10 else 2
    return f"{number:,.{digits}f} {unit}".strip()
