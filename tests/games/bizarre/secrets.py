"""What the contract tests need to know about TALK.BIZARRE's hidden state."""

from collections import Counter

from games.bizarre.rules.state import HANDFULS, PICKS, Move, State
from tests.games.bizarre.original import secrets as original


def scramble(state, seat, rng):
    """Change, in place, all that `seat` may not know: what the others have picked."""
    if not isinstance(state, State):
        return original.scramble(state, seat, rng)
    for other in state.picks.keys() - {seat}:
        in_race = state.board.stage == "race"
        state.picks[other] = (
            Move(rng.choice(PICKS)) if in_race else Move("throw", rng.choice(HANDFULS))
        )
    return None


def reveals(state, move):
    """Whether this legal move shows picks: it is the last of a round, or a throw."""
    if not isinstance(state, State):
        return original.reveals(state, move)
    is_last = len(state.picks) == len(state.board.ladder) - 1
    return move.verb == "reveal" or (move.verb in PICKS and is_last)


def census(state):
    if not isinstance(state, State):
        return original.census(state)
    return Counter([*state.board.ladder, *state.board.leavers])
