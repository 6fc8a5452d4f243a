"""The computer players: their names, which moves `hard` tries, and what `simulate` counts."""

from collections.abc import Iterator, Sequence

from games.api.ai import Ai, Search
from games.usenet.ai.evaluate import evaluate
from games.usenet.ai.heuristic import choose, rate
from games.usenet.ai.sample import sample
from games.usenet.rules.decks import PRINTED, cards_under
from games.usenet.rules.events import Event, Played
from games.usenet.rules.state import Move, State, View

_SHORTLIST = 8
_TRIES = 2  # ways of playing any one card, or of discarding


def shortlist(view: View, moves: Sequence[Move]) -> list[Move]:
    """The heuristic's favourites, with few enough of each card to leave room for the others."""
    scores = dict(zip(moves, rate(view, moves), strict=True))
    plays: list[Move] = []
    for move in sorted(moves, key=scores.__getitem__, reverse=True):
        if move.verb != "discard" and sum(move.card == other.card for other in plays) < _TRIES:
            plays.append(move)
    # The heuristic never discards, so the least useful cards are tried.
    cards = cards_under(view.board.rules)
    discards = sorted((m for m in moves if m.verb == "discard"), key=lambda m: cards[m.card].worth)
    return list(dict.fromkeys([*plays[:_SHORTLIST], *discards[:_TRIES], moves[-1]]))


def ending(state: State) -> str:
    board = state.board
    if len(board.still_in) == len(board.players) or (
        len(board.still_in) > 1 and not board.rules.sudden_death
    ):
        return "round cap" if board.step == "start" else "three rants"
    return "September knockout" if board.rules.september_loss(board.round) else "knockout"


def cards_played(events: Sequence[Event]) -> Iterator[tuple[int, str]]:
    """Each printed card that was played, and the kind of site that paid for each card."""
    for event in events:
        if isinstance(event, Played):
            if event.card in PRINTED:
                yield event.seat, event.card
            yield event.seat, event.site.rstrip("0123456789")


AI = Ai[State, Move, View, Event](
    names=("Eliza", "Kremvax", "Shaney", "Archie", "Racter", "Veronica", "Parry"),
    heuristic=choose,
    search=Search(sample=sample, shortlist=shortlist, evaluate=evaluate, horizon=2, budget=1000),
    oversight=50,
    ending=ending,
    scores=lambda state: [player.cred for player in state.board.players],
    cards_played=cards_played,
)
