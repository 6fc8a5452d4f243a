"""The same deals in every run."""

import io
import random
import secrets
from unittest.mock import patch

_SEED_BYTES = 32


def seeded_deals(seed):
    """A context in which tables draw their seeds from this number, or else from these bytes.

    Other draws are left alone, since sqlite-utils makes one for each savepoint.
    """
    draw = random.Random(seed).randbytes if isinstance(seed, int) else io.BytesIO(seed).read
    real = secrets.token_bytes
    return patch("secrets.token_bytes", lambda size: (draw if size == _SEED_BYTES else real)(size))
