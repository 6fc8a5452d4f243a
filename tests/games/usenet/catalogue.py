"""The cards as the rules list them, and a record of which have been tested."""

from collections import defaultdict

import pytest

from tests.games.usenet.position import position

# Title, type, tag, power and copies, in the order of the rules' table.
FACTS = {
    "hamp": ("hamp.hampshire.edu", "site", "", 1, 2),
    "netcom": ("netcom.com", "site", "", 2, 3),
    "mit": ("mit.edu", "site", "", 3, 2),
    "aol": ("aol.com", "site", "", 3, 1),
    "worm": ("INTERNET WORM", "instant", "", 3, 1),
    "flaw": ("UNIX PASSWORD SECURITY FLAW", "instant", "", 2, 1),
    "congress": ("GULLIBLE CONGRESSMAN", "instant", "", 2, 1),
    "spam": ("FORGED SPAM", "instant", "spam", 1, 1),
    "lawyers": ("CANTOR AND SIEGEL", "instant", "spam", 2, 1),
    "cracker": ("MASTER CRACKER", "instant", "", 3, 1),
    "flamewar": ("FLAMEWAR", "instant", "", 1, 1),
    "childhood": ("CHILDHOODS' END", "instant", "", 2, 1),
    "gifs": ("DIRTY GIFS", "instant", "forgery", 1, 1),
    "hot": ("HOT SITE", "instant", "", 2, 1),
    "fart": ("OLD FART", "instant", "", 2, 3),
    "trog": ("TROGLODYTE FLAMER", "instant", "", 2, 2),
    "debug": ("RAPID DEBUGGING SKILL", "instant", "", 3, 1),
    "moose": ("CANCELMOOSE", "continuous", "", 2, 1),
    "risks": ("RISKS DIGEST", "continuous", "", 1, 1),
    "bot": ("TURKISH REVISIONIST 'BOT", "continuous", "spam", 1, 1),
    "bunny": ("CANCELBUNNY", "continuous", "", 2, 1),
    "archive": ("ARCHIVE SITE", "continuous", "", 3, 1),
    "pgp": ("PGP", "continuous", "", 1, 1),
    "super": ("SUPERCOMPUTER", "continuous", "", 3, 1),
    "t1": ("T1 LINE", "continuous", "", 2, 1),
    "oops": ("OOPS!", "attack", "", 1, 1),
    "biff": ("B1FF!!1!", "attack", "", 2, 1),
    "kabal": ("FEAR THE KABAL!", "attack", "", 2, 1),
    "initiation": ("INITIATION", "attack", "", 3, 1),
    "time": ("TIME", "attack", "", 1, 1),
    "again": ("TIME AGAIN", "attack", "", 2, 4),
    "fame": ("ETERNAL FAME", "attack", "", 2, 1),
    "epic": ("ETERNAL FAME ON AN EPIC SCALE", "attack", "", 3, 1),
    "fool": ("ETERNAL FOOL", "attack", "", 1, 1),
    "life": ("REAL LIFE", "attack", "", 1, 1),
    "punk": ("DROP THE KEYBOARD, PUNK!", "attack", "", 2, 1),
    "shub": ("SUMMON SHUB-INTERNET", "attack", "", 3, 1),
    "amiga": ("MY AMIGA IS BETTER THAN...", "attack", "", 1, 1),
    "macboy": ("BITE ME, MACBOY!!!", "attack", "", 2, 3),
    "rant": ("RIGHTEOUS RANT", "attack", "", 2, 2),
    "secrets": ("SECRETS MAN WAS NOT MEANT TO KNOW", "attack", "", 1, 1),
    "jargon": ("ENTRY ACCEPTED INTO JARGON FILE", "attack", "", 2, 2),
    "tnhd": ("TNHD EDITION PUBLISHED", "attack", "", 3, 1),
    "warlord": ("WARLORD OF THE WEST RESERVATION", "attack", "", 2, 1),
    "freeware": ("FREEWARE RELEASE", "attack", "", 3, 1),
    "bug": ("SERIOUS BUG REPORT", "attack", "", 1, 1),
    "fake": ("CONVINCINGLY FAKE POST", "attack", "forgery", 2, 2),
}
LOSSES = dict.fromkeys(("oops", "biff", "time", "fool", "life", "amiga", "secrets", "warlord"), 1)
LOSSES |= {"again": 2, "macboy": 2}
GAINS = {"initiation": 1, "fame": 1, "epic": 2, "shub": 1, "jargon": 1, "freeware": 3}
ANSWERS = ("fart", "trog", "debug")
ON_A_PLAYER = (*LOSSES, *GAINS, "flaw", "cracker", "flamewar", "bunny", "kabal", "punk", "bug")
ON_A_SITE = ("spam", "lawyers", "gifs", "hot", "super", "t1")
TURN_CARDS = [card for card in FACTS if FACTS[card][1] != "site" and card not in ANSWERS]

COVERED = defaultdict(set)


def covers(aspect, *cards):
    """Record what a test covers. A test of several cards runs once for each."""

    def record(test):
        COVERED[aspect].update(cards)
        return pytest.mark.parametrize("card", cards)(test) if len(cards) > 1 else test

    return record


def effect(*cards):
    return covers("effect", *cards)


def condition(*cards):
    return covers("condition", *cards)


def playable(card):
    """A position in which the first seat meets every card's condition."""
    game, a, b, c = position(card, "", "")
    b.has_on_table("freeware jargon")
    c.has_sites("mit netcom", up=False)
    c.has_in_pile("oops")
    return game, a, b, c
