"""What the computer players say as they move."""

from collections.abc import Sequence

from games.usenet.rules.cards import CARDS
from games.usenet.rules.state import Move

_ON_CARD = {
    "worm": ("It was only meant to count the hosts.", "Just passing through.", "Do not mind us."),
    "flaw": ("Your secrets are safe with me.", "Nice hand.", "It was on the sticky note."),
    "cracker": ("I was never here.", "I have improved your .profile.", "Finders keepers."),
    "congress": ("It is for the children.", "I said 'infrastructure'.", "Thank you, taxpayers."),
    "spam": ("This is not spam.", "To unsubscribe, reply to all.", "Act now."),
    "lawyers": ("It is all perfectly legal.", "See you in court.", "We did nothing wrong, twice."),
    "flamewar": ("Also, your editor is bad.", "I only asked a question.", "Tabs, obviously."),
    "bot": ("No relation.", "It makes some good points.", "We were compiled together."),
    "bunny": ("Sorry, did you say something?", "It is only a rabbit.", "Speak up."),
    "kabal": ("There is no Kabal.", "We did not discuss this.", "The vote is a formality."),
    "pgp": ("Come to my key-signing party.", "Trust me, marginally.", "-----BEGIN GLOATING-----"),
    "super": ("One of the family.", "I need it for mail.", "Mind the coolant."),
    "freeware": ("Documentation to follow.", "Patches welcome.", "No warranty."),
    "fake": (
        "I read it somewhere.",
        "Forwarded as received.",
        "A friend of a friend swears to it.",
    ),
}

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
    """Nothing about answers, votes, thefts or passes: those can stay secret after they are made."""
    if move.verb == "end":
        return _ON_END
    if move.verb != "play":
        return ()
    cred = CARDS[move.card].cred
    if cred and CARDS[move.card].aim != "anyone":
        return _ON_CARD.get(move.card, _ON_GAIN if cred > 0 else _ON_HARM)
    return _ON_CARD.get(move.card, ())
