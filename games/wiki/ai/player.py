"""The computer players: their names, which moves `hard` tries, and what `simulate` counts."""

from collections.abc import Iterator, Sequence

from games.api.ai import Ai, Search, Tally
from games.wiki.ai.evaluate import evaluate
from games.wiki.ai.heuristic import choose
from games.wiki.ai.sample import sample
from games.wiki.rules.cards import MAIN, key
from games.wiki.rules.editors import is_traceable
from games.wiki.rules.events import Event, OfCard, OfQuestion, Vandalized, Wrote
from games.wiki.rules.state import Move, State, View

_TARGETS = 3  # piles considered for each kind of move


def shortlist(view: View, moves: Sequence[Move]) -> list[Move]:
    """The moves worth searching: each kind, on the most valuable piles, with the safest vandal."""
    board = view.board

    def priority(move: Move) -> tuple[int, bool, bool]:
        worth = board.worth(board.piles[move.topic]) if move.topic else board.rules.target
        return worth, move.card != MAIN, move.verb == "vandalize" and not is_traceable(move.card)

    chosen: list[Move] = []
    for move in sorted(moves, key=priority, reverse=True):
        alike = [other for other in chosen if other.verb == move.verb and other.topic]
        if not move.topic or (len(alike) < _TARGETS and all(m.topic != move.topic for m in alike)):
            chosen.append(move)
    return chosen


def ending(state: State) -> str:
    board = state.board
    if len(board.still_in) == 1:
        return "last one in"
    winner = max(board.still_in, key=lambda seat: board.players[seat].score)
    if board.players[winner].score < board.rules.target:
        return "quiet round" if board.quiet else "last round"
    return "combined pile" if max(board.owned(winner), key=board.worth).shared else "solo pile"


def cards_played(events: Sequence[Event]) -> Iterator[tuple[int, str]]:
    """Each card played, with its seat. The main card counts each time that it vandalizes."""
    for event in events:
        match event:
            case Wrote(seat, _, cards):
                yield from ((seat, card) for card in cards)
            case OfQuestion("approves" | "allows", seat, _, card) | OfCard(
                "recruits" | "becomes", seat, card
            ):
                yield seat, key(card)
            case Vandalized(seat, card) if card == MAIN:
                yield seat, card


def can_advance(view: View, moves: Sequence[Move]) -> bool:
    """Whether a move would put a card on the player's best article, ask to, or dig one up."""
    best = view.board.best(view.seat)
    topic = best.topic if best else ""
    return any(move.verb in ("run", "request", "dig") and move.topic == topic for move in moves)


def tallies(state: State, events: Sequence[Event]) -> dict[str, Tally]:
    featured = any(pile.top == "fa" for pile in state.board.piles.values())
    return {"rounds": Tally(state.board.round, 1), "fa_written": Tally(featured, 1)}


AI = Ai[State, Move, View, Event](
    names=("ClueBot", "SineBot", "Rambot", "Lsjbot", "SmackBot", "Cydebot", "XLinkBot"),
    heuristic=choose,
    search=Search(sample=sample, shortlist=shortlist, evaluate=evaluate, horizon=2, budget=800),
    oversight=45,
    ending=ending,
    scores=lambda state: [player.score for player in state.board.players],
    cards_played=cards_played,
    can_advance=can_advance,
    tallies=tallies,
)
