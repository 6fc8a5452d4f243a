"""What the computer players say as they move."""

from collections.abc import Sequence

from games.usenet.rules.decks import CARDS
from games.usenet.rules.state import Move

_ON_HARM = (
    "Hope this helps.", "Read the FAQ.", "With all due respect.", "Followups to /dev/null.",
    "Cite?", "You must be new here.", "Just my two cents.", "I shall type slowly.",
    "Views are not my employer's.", "Nothing personal.", "Trim your quotes.", "Have a nice day.",
)  # fmt: skip

_ON_GAIN = (
    "The lurkers support me in email.", "As I predicted in 1987.", "Please, no autographs.",
    "I have added it to my signature.", "Modesty forbids, but go on.", "Finger me for details.",
    "It was nothing. It took years.", "I shall summarise to the net.", "You may quote me.",
)  # fmt: skip

_ON_END = (
    "Somebody needs the phone.", "NO CARRIER", "My batch job calls.", "Do go on.",
    "I am just going to watch.", "Back after the backups.",
)  # fmt: skip


def talk(move: Move) -> Sequence[str]:
    """Remarks on a move. Answers, votes, thefts and passes have none, since they may be secret."""
    if move.verb != "play":
        return _ON_END if move.verb == "end" else ()
    card = CARDS[move.card]
    if card.talk or not card.cred or card.aim not in ("rival", "self"):
        return card.talk
    return _ON_GAIN if card.helps else _ON_HARM
