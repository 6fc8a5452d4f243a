"""What the computer players and `simulate` need to know of Usenet."""

from collections.abc import Iterator, Sequence

from games.mind import Mind
from games.usenet.heuristic import WORTH, rate
from games.usenet.imagining import imagine
from games.usenet.prospects import prospects
from games.usenet.state import Event, Move, State, View

_SHORTLIST = 8
_TRIES = 2  # ways of playing any one card


def shortlist(view: View, moves: Sequence[Move]) -> list[Move]:
    """The heuristic's favourites, with few enough of each card to leave room for the others."""
    scores = dict(zip(moves, rate(view, moves), strict=True))
    chosen: list[Move] = []
    for move in sorted(moves, key=scores.__getitem__, reverse=True):
        alike = sum((move.verb, move.card) == (other.verb, other.card) for other in chosen)
        if move.verb != "discard" and (alike < _TRIES or move.verb == "vote"):
            chosen.append(move)
    discards = [m for m in moves if m.verb == "discard"]
    discards.sort(key=lambda m: WORTH[m.card])
    return list(dict.fromkeys([*chosen[:_SHORTLIST], *discards[:2], moves[-1]]))


def ending(state: State) -> str:
    board = state.board
    if len(board.still_in) > 1:
        return "round cap" if board.step == "start" else "three rants"
    return "September" if 0 < board.rules.september <= board.round else "knockout"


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
    horizon=1,
    budget=300,
    oversight=35,
    ending=ending,
    cards_played=cards_played,
)
