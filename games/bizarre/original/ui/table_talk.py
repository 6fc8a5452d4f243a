"""What the computer players say as they move."""

from collections.abc import Sequence

from games.bizarre.original.rules.state import Move

_TALK = {
    "skip": ("Long-time listener.", "I skimmed it.", "FAQs are for other people."),
    "relurk": ("Just one more thread.", "Still catching up on March.", "Do not mind me."),
    "buy": (
        "I was not using that clue.",
        "Thinking is overrated.",
        "Post first, know later.",
        "Put it on the department's bill.",
        "I know a short cut.",
        "Worth every brain cell.",
    ),
    "flame": (
        "With all due respect.",
        "Nothing personal.",
        "I will use small words.",
        "Just a few small points.",
        "I hate to be pedantic.",
        "Correct me if I am wrong. I am not.",
        "You may want to sit down.",
        "I say this as a friend.",
        "Well, actually.",
    ),
    "all": ("Followups set to everywhere.", "Asbestos, anyone?", "Form a queue."),
    "duel": (
        "And another thing.",
        "I kept your old posts.",
        "I have a list.",
        "This will not take long.",
        "Where was I?",
        "Do keep up.",
    ),
    "pass": (
        "Not worth the bandwidth.",
        "I am above this.",
        "My killfile will handle it.",
        "Another time.",
        "I had a reply, but it was too good.",
        "The lurkers support me in email.",
    ),
}


def talk(move: Move) -> Sequence[str]:
    if move.verb == "buy" and not move.squares:
        return ()
    return _TALK.get(move.verb, ())
