"""The computer players: which moves `hard` tries, and what `simulate` counts."""

from collections.abc import Iterator, Sequence

import msgspec

from games.api.ai import Ai, Search
from games.api.chance import Chance
from games.bizarre.ai.player import NAMES
from games.bizarre.original.ai.evaluate import evaluate
from games.bizarre.original.ai.heuristic import choose, worth
from games.bizarre.original.rules.engine import shuffled
from games.bizarre.original.rules.events import Drew, Event, OfSquare
from games.bizarre.original.rules.moves import READ_ON, ROLL
from games.bizarre.original.rules.state import Board, Move, State, View

_SHORTLIST = 4
_BOARD = msgspec.msgpack.Decoder(Board)


def sample(view: View, chance: Chance) -> State:
    return shuffled(_BOARD.decode(msgspec.msgpack.encode(view.board)), chance)


def shortlist(view: View, moves: Sequence[Move]) -> list[Move]:
    """The best few moves. Beside a plain roll, reading on only gives up a later choice."""
    useful = [move for move in moves if move != READ_ON or ROLL not in moves]
    return sorted(useful, key=lambda move: worth(view.board, move), reverse=True)[:_SHORTLIST]


def cards_played(events: Sequence[Event]) -> Iterator[tuple[int, str]]:
    """Each printed card that was drawn, and each square that was landed on, with its seat."""
    for event in events:
        match event:
            case OfSquare("lands", seat, square):
                yield seat, str(square)
            case Drew(seat, card) if card.title:
                yield seat, card.key


AI = Ai[State, Move, View, Event](
    names=NAMES,
    heuristic=choose,
    scores=lambda state: [player.clue for player in state.board.players],
    search=Search(sample=sample, shortlist=shortlist, evaluate=evaluate, horizon=9, budget=5000),
    oversight=70,
    ending=lambda state: state.board.ending,
    cards_played=cards_played,
)
