"""Chooses the wording of each joke, so that a game tells none twice and saves most for the next."""

from collections.abc import Iterable

from games.api.chance import QuickChance
from games.api.ui import Line
from storage.records import TableRecord

_GAMES_TO_LAST = 3  # a game tells only its share of a subject's wordings


def tell(record: TableRecord, lines: Iterable[Line]) -> list[Line]:
    """Return the lines, with each joke put into fresh words or left out."""
    told = []
    for line in lines:
        if not line.wordings:
            told.append(line)
        elif (used := record.jokes.get(line.subject, 0)) * _GAMES_TO_LAST < len(line.wordings):
            record.jokes[line.subject] = used + 1
            order = list(line.wordings)
            QuickChance(f"{record.seed.hex()} {line.subject}").shuffle(order)
            told.append(line._replace(text=order[used]))
    return told
