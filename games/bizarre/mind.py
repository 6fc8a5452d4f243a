"""What the computer players and `simulate` need to know of TALK.BIZARRE."""

import math
from collections.abc import Iterator, Sequence

import msgspec

from games.bizarre.engine import shuffled
from games.bizarre.heuristic import worth
from games.bizarre.squares import FLAMEWAR
from games.bizarre.state import Board, Event, Move, State, View
from games.chance import Chance
from games.mind import Mind

_SHORTLIST = 4
_SQUARES_PER_TURN = 5
_BOARD = msgspec.msgpack.Decoder(Board)


def imagine(view: View, chance: Chance) -> State:
    return shuffled(_BOARD.decode(msgspec.msgpack.encode(view.board)), chance)


def shortlist(view: View, moves: Sequence[Move]) -> list[Move]:
    """Reading on is only a roll that gives up a later choice, so it is never tried."""
    useful = [move for move in moves if move.verb != "read"]
    return sorted(useful, key=lambda move: worth(view.board, move), reverse=True)[:_SHORTLIST]


def prospects(state: State, seat: int) -> float:
    board = state.board
    if seat not in board.order:
        return 0
    lateness = max(board.players[other].square for other in board.order) / FLAMEWAR
    strengths = {other: _strength(board, other, lateness) for other in board.order}
    return strengths[seat] / sum(strengths.values())


def _strength(board: Board, seat: int, lateness: float) -> float:
    """Fitted to who won games among `normal` players, by logistic regression.

    Early on it is better to be behind, where the free clue is. Later, progress counts too.
    """
    player, seats = board.players[seat], len(board.players)
    turns_to_wait = player.lost_turns + (seat - board.active) % seats / seats
    progress = (player.square - turns_to_wait * _SQUARES_PER_TURN) / FLAMEWAR
    wealth = math.log1p(player.clue / 15)
    return math.exp(progress * (9.4 * lateness - 3.9) + wealth * (2.0 * lateness + 2.9))


def cards_played(events: Sequence[Event]) -> Iterator[tuple[int, str]]:
    """A printed card counts when it is drawn, and a square when it is landed on."""
    for event in events:
        if event.what == "lands":
            yield event.seat, str(event.numbers[0])
        elif event.card and event.card.title:
            yield event.seat, event.card.key


MIND = Mind[State, Move, View](
    imagine=imagine,
    shortlist=shortlist,
    prospects=prospects,
    horizon=9,
    budget=5000,
    oversight=70,
    ending=lambda state: state.board.ending,
    cards_played=cards_played,
)
