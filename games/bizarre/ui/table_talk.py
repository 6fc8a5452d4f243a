"""What the computer players say as they move."""

from collections.abc import Sequence

from games.bizarre.rules.state import Move

_TALK = {
    "skip": ("Long-time listener.", "How hard can it be?", "FAQs are for other people."),
    "relurk": ("Just one more thread.", "Still catching up on March."),
    "flame": ("With all due respect.", "Nothing personal.", "I will use small words."),
    "all": ("Followups set to everywhere.", "Asbestos, anyone?"),
    "duel": ("You next.", "I kept your old posts."),
    "pass": ("Not worth the bandwidth.", "I am above this."),
}


def talk(move: Move) -> Sequence[str]:
    return _TALK.get(move.verb, ())
