"""What the contract tests need to know about the example game, which hides nothing."""


def scramble(state, seat, rng):
    """Change, in place, all that `seat` may not know."""


def reveals(state, move):
    """Whether this legal move might make a secret public."""
    return False


def census(state):
    """Count whatever no move may lose or double."""
    return len(state.posts)
