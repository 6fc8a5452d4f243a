"""What the computer players say as they move."""

from collections.abc import Sequence

from games.usenet.rules.cards import CARDS
from games.usenet.rules.state import Move

_ON_CARD = {
    "worm": ("It was only meant to count the hosts.",),
    "flaw": ("Your secrets are safe with me.",),
    "cracker": ("I was never here.",),
    "congress": ("It is for the children.",),
    "spam": ("This is not spam.", "To unsubscribe, reply to all."),
    "lawyers": ("It is all perfectly legal.",),
    "flamewar": ("Also, your editor is bad.", "I only asked a question."),
    "bot": ("No relation.",),
    "bunny": ("Sorry, did you say something?",),
    "kabal": ("There is no Kabal.",),
    "pgp": ("Come to my key-signing party.",),
    "super": ("One of the family.",),
    "freeware": ("Documentation to follow.",),
    "fake": ("I read it somewhere.",),
}

_ON_HARM = ("Hope this helps.", "Read the FAQ.", "With all due respect.", "Followups to /dev/null.")

_ON_GAIN = ("The lurkers support me in email.", "As I predicted in 1987.", "Please, no autographs.")

_ON_END = ("Somebody needs the phone.", "NO CARRIER")


def talk(move: Move) -> Sequence[str]:
    """Nothing about answers, votes, thefts or passes: those can stay secret after they are made."""
    if move.verb == "end":
        return _ON_END
    if move.verb != "play":
        return ()
    cred = CARDS[move.card].cred
    if cred and CARDS[move.card].aim != "anyone":
        return _ON_CARD.get(move.card, _ON_GAIN if cred > 0 else _ON_HARM)
    return _ON_CARD.get(move.card, ())
