"""A table's layout as plain text: the scores in a line, or all that is public in a few."""

from games.api.scene import Layout, Row
from games.api.text import Text, listed

_SQUARES_PER_DOT = 3
_RUNNERS_IN_A_LINE = 6


def scores(layout: Layout) -> Text:
    """Each player's standing, in the order of the seats."""
    rows = sorted(layout.rows, key=lambda row: row.seat)
    standings = ("; " if layout.track else ", ").join(f"{row.name} {row.standing}" for row in rows)
    goal = f", first to {layout.goal}" if layout.goal else ""
    return f"Round {layout.round}{goal}: {standings}."


def in_full(layout: Layout) -> list[Text]:
    """A line for each player or, since less is said of them, a line for several runners."""
    players = [player(row) for row in layout.rows if not row.out]
    out = [row.name for row in layout.rows if row.out]
    heading = layout.heading + (f" Out: {listed(out)}." if out else "")
    if not layout.track:
        return [heading, *players]
    firsts = range(0, len(players), _RUNNERS_IN_A_LINE)
    lines = [" ".join(players[first : first + _RUNNERS_IN_A_LINE]) for first in firsts]
    return [f"{heading} {_track(layout)}", *lines]


def player(row: Row, *, brief: bool = False) -> Text:
    facts = [row.standing, *(() if brief else (fact.text for fact in row.facts))]
    return f"{row.piece and f'{row.piece}) '}{row.name}: {'; '.join(facts)}."


def _track(layout: Layout) -> str:
    """Draw the track as in `lurker [..C.....] newbie [.B...A..] FLAMEWAR`."""
    lanes, first = [], 0
    for lane in layout.track:
        dots = [""] * -(-len(lane.squares) // _SQUARES_PER_DOT)
        for row in reversed(layout.rows):
            if row.piece and first <= row.square < first + len(lane.squares):
                dots[(row.square - first) // _SQUARES_PER_DOT] += row.piece
        lanes.append(f"{lane.name} [{''.join(dot or '.' for dot in dots)}]")
        first += len(lane.squares)
    return " ".join([*lanes, layout.finish.title.upper() if layout.finish else ""]).strip()
