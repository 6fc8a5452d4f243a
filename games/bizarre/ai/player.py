"""The computer players: their names, how they choose, and what `simulate` counts."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import accumulate

from games.api.ai import Ai, Tally
from games.api.chance import Chance
from games.bizarre.ai import flamewar, guessing
from games.bizarre.rules.events import Drew, Event, Shown
from games.bizarre.rules.state import HANDFULS, PICKS, Move, State, View

NAMES = (
    *("Zippy", "BIFF", "Kremvax", "Oracle", "Shub", "Wumpus"),
    *("Grue", "Eliza", "Racter", "Gopher", "Archie", "Parry"),
)
_SHARP = 0.4  # the temperature of `hard`, which is enough to keep it from being read
_FINE = 10_000


def choose(view: View, moves: Sequence[Move], chance: Chance, temperature: float) -> Move:
    """Draw a pick, the better the likelier. In the Flamewar, take the best chance."""
    if view.board.stage == "war":
        chances = dict(zip(HANDFULS, flamewar.chances(view.board, view.seat), strict=True))
        return max(moves, key=lambda move: (chances[move.dice], -abs(move.dice - 4)))
    if len(moves) == 1:
        return moves[0]
    worths = dict(zip(map(Move, PICKS), guessing.worths(view.board, view.seat), strict=True))
    odds = guessing.softmax([worths[move] for move in moves], temperature)
    # In a daily every seat is given the same chance, so each takes a different draw of it.
    *_, draw = (chance.below(_FINE) / _FINE for _ in range(view.seat + 1))
    return next(
        (m for m, upto in zip(moves, accumulate(odds), strict=True) if draw < upto), moves[-1]
    )


def cards_played(events: Sequence[Event]) -> Iterator[tuple[int, str]]:
    """Each printed card that was drawn, and each square that was landed on, with its seat."""
    for event in events:
        match event:
            case Shown(_, landings):
                yield from ((seat, str(square)) for seat, square in landings.items())
            case Drew(seat, card) if card.title:
                yield seat, card.key


def tallies(state: State, events: Sequence[Event]) -> dict[str, Tally]:
    picks = [pick for player in state.board.players for pick, _ in player.history]
    return {
        "rounds": Tally(state.board.round, 1),
        **{f"{pick}_share": Tally(picks.count(pick), len(picks)) for pick in PICKS},
        "last_leader_wins": Tally(not state.board.upset, 1),
    }


AI = Ai[State, Move, View, Event](
    names=NAMES,
    heuristic=partial(choose, temperature=guessing.TEMPERATURE),
    expert=partial(choose, temperature=_SHARP),
    scores=lambda state: [player.heat for player in state.board.players],
    tallies=tallies,
    oversight=50,
    ending=lambda state: "upset" if state.board.upset else "the leader holds on",
    cards_played=cards_played,
)
