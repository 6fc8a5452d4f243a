"""What the computer players and `simulate` need to know of Usenet."""

from collections.abc import Iterator, Sequence

from games.mind import Mind
from games.usenet.heuristic import WORTH, rate
from games.usenet.imagining import imagine
from games.usenet.prospects import prospects
from games.usenet.state import Event, Move, State, View

_SHORTLIST = 8
_TRIES = 2  # ways of playing any one card, or of discarding


def shortlist(view: View, moves: Sequence[Move]) -> list[Move]:
    """The heuristic's favourites, with few enough of each card to leave room for the others."""
    scores = dict(zip(moves, rate(view, moves), strict=True))
    plays: list[Move] = []
    for move in sorted(moves, key=scores.__getitem__, reverse=True):
        if move.verb != "discard" and sum(move.card == other.card for other in plays) < _TRIES:
            plays.append(move)
    # The heuristic has no opinion on discarding a decent card, so the least useful are tried.
    discards = sorted((m for m in moves if m.verb == "discard"), key=lambda m: WORTH[m.card])
    return list(dict.fromkeys([*plays[:_SHORTLIST], *discards[:_TRIES], moves[-1]]))


def ending(state: State) -> str:
    board = state.board
    if len(board.still_in) > 1:
        return "round cap" if board.step == "start" else "three rants"
    return "September knockout" if 0 < board.rules.september <= board.round else "knockout"


def cards_played(events: Sequence[Event]) -> Iterator[tuple[int, str]]:
    """A site counts as played each time that it pays."""
    for event in events:
        if event.what == "plays":
            yield event.seat, event.card
            yield event.seat, event.site.rstrip("0123456789")


MIND = Mind[State, Move, View](
    imagine=imagine,
    shortlist=shortlist,
    prospects=prospects,
    horizon=2,
    budget=1000,
    oversight=50,
    ending=ending,
    cards_played=cards_played,
)
