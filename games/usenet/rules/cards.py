"""The 47 cards. Titles and numbers are the 1995 game's; the words are ours.

A house card is a new title and joke over the effect and cost of one of them.
"""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from games.api.loadout import Item, reference
from games.api.signed import Signed

Aim = Literal["nobody", "rival", "self", "anyone", "rival's site", "own site", "answer"]


class SiteCard(Struct, frozen=True):
    id: str
    title: str
    power: int
    copies: int  # for each player
    flavour: str


class Card(Struct, frozen=True):
    id: str
    title: str
    power: int
    aim: Aim
    flavour: str  # {0} is the target or, if there is none, the player
    kind: Literal["attack", "instant", "continuous"] = "attack"
    cred: int = 0  # what the target gains or loses; with no target, the leading rival
    brief: str = ""  # for menus: what it does besides changing cred
    rules: str = ""  # the same in full
    copies: int = 1
    tag: Literal["", "spam", "forgery"] = ""
    fixed_aim: bool = False  # the aim stays as it is when `natural_aim` is off
    author: str = ""  # of a house card


SITES = {
    site.id: site
    for site in (
        SiteCard("hamp", "hamp.hampshire.edu", 1, 2, "one modem, and it is in use."),
        SiteCard("netcom", "netcom.com", 2, 3, "shell accounts for the masses. The masses came."),
        SiteCard("mit", "mit.edu", 3, 2, "even the lifts are on the network."),
        SiteCard("aol", "aol.com", 3, 1, "me too."),
    )
}

# fmt: off
_INSTANTS = (
    Card("worm", "INTERNET WORM", 3, "nobody", "a small C program goes for a long walk.",
         "instant", brief="jam rivals' sites",
         rules="Jam every rival's sites."),
    Card("flaw", "UNIX PASSWORD SECURITY FLAW", 2, "rival", "{0}'s password is on the monitor.",
         "instant", brief="see a hand", fixed_aim=True, rules="See a rival's hand."),
    Card("congress", "GULLIBLE CONGRESSMAN", 2, "nobody", "a committee hears 'cyber', and pays.",
         "instant", brief="new site", rules="Draw a site. It arrives up."),
    Card("spam", "FORGED SPAM", 1, "rival's site", "{0} seems to be selling something.",
         "instant", brief="jam a site", tag="spam",
         rules="Jam a rival's site: it stays down through their next turn."),
    Card("lawyers", "CANTOR AND SIEGEL", 2, "rival's site", "{0}'s new users discover marketing.",
         "instant", brief="remove a site", tag="spam",
         rules="Remove a rival's site from the game."),
    Card("cracker", "MASTER CRACKER", 3, "rival", "somebody is logged in as {0}, tidying up.",
         "instant", brief="steal a card", fixed_aim=True,
         rules="See a rival's hand, then take one card from it, or none."),
    Card("flamewar", "FLAMEWAR", 1, "rival", "{0} simply has to reply, point by point.",
         "instant", brief="rival skips",
         rules="A rival skips their next turn. If they are in the rant thread, it ends unpaid."),
    Card("childhood", "CHILDHOODS' END", 2, "nobody", "the aliens land, and they bring modems.",
         "instant", brief="all refill to 3 sites",
         rules="Everyone with fewer than 3 sites draws up to 3, you first. They arrive up."),
    Card("gifs", "DIRTY GIFS", 1, "rival's site", "a rumour about /pub melts {0}'s line.",
         "instant", brief="jam a site", tag="forgery",
         rules="Jam a rival's site: it stays down through their next turn."),
    Card("hot", "HOT SITE", 2, "rival's site", "{0}'s disk fills with files nobody owns up to.",
         "instant", brief="weaken a site", fixed_aim=True,
         rules="A rival's site loses 1 power for good. If that was its last, it is removed."),
    Card("fart", "OLD FART", 2, "answer", "this was all settled in 1983, on a better network.",
         "instant", brief="return a loss", copies=3,
         rules="When a rival's card is about to cost you cred, they face that loss instead."),
    Card("trog", "TROGLODYTE FLAMER", 2, "answer", "a voice in the basement corrects the octal.",
         "instant", brief="stop a gain", copies=2,
         rules="When a rival is about to gain cred, they gain nothing."),
    Card("debug", "RAPID DEBUGGING SKILL", 3, "answer", "the patch overtakes the report.",
         "instant", brief="stop a bug report",
         rules="When a SERIOUS BUG REPORT is played on you, nobody loses cred."),
)

_CONTINUOUS = (
    Card("moose", "CANCELMOOSE", 2, "nobody", "something with antlers is reading the spool.",
         "continuous", brief="ban spam",
         rules="Discard any 'BOT. While this is in play, nobody may play a spam card."),
    Card("risks", "RISKS DIGEST", 1, "nobody", "{0} has read how it all goes wrong.",
         "continuous", brief="guard your hand",
         rules="MASTER CRACKER and UNIX PASSWORD SECURITY FLAW cannot target you."),
    Card("bot", "TURKISH REVISIONIST 'BOT", 1, "nobody", "a script replies to all, even recipes.",
         "continuous", brief="all cards cost +1", tag="spam",
         rules="Every card costs everyone 1 more."),
    Card("bunny", "CANCELBUNNY", 2, "rival", "{0}'s posts keep going, and going, missing.",
         "continuous", brief="rival: 1 card a turn",
         rules="A rival plays one card a turn at most."),
    Card("archive", "ARCHIVE SITE", 3, "own site", "nothing is ever deleted, least of all that.",
         "continuous", brief="reuse a discard", fixed_aim=True,
         rules="Put a card from any discard pile on a site of yours, and play it later as if from "
               "your hand. It is lost if that site goes down for anything else."),
    Card("pgp", "PGP", 1, "nobody", "{0}'s signature is now longer than the post.",
         "continuous", brief="block gifs and fakes",
         rules="DIRTY GIFS and CONVINCINGLY FAKE POST do not affect you or your sites."),
    Card("super", "SUPERCOMPUTER", 3, "own site", "{0} gets a computer with built-in seating.",
         "continuous", brief="a site pays twice",
         rules="A site of yours comes up one extra time in each of your turns."),
    Card("t1", "T1 LINE", 2, "own site", "{0} has 1.5 megabits, and nothing to say.",
         "continuous", brief="site power +1", rules="A site of yours has 1 more power."),
)

_ATTACKS = (
    Card("oops", "OOPS!", 1, "rival", "{0} learns the difference between r and f.", cred=-1),
    Card("biff", "B1FF!!1!", 2, "rival", "{0} HAZ F0UND THE CAPS L0CK.", cred=-1),
    Card("kabal", "FEAR THE KABAL!", 2, "anyone", "{0} is a member. There are no members.",
         brief="vote: +1 or -1",
         rules="Name any player, and vote that they gain 1 or lose 1. The others vote in secret. "
               "A tie goes your way."),
    Card("initiation", "INITIATION", 3, "self", "{0} learns the secret handshake: SYN, ACK.",
         cred=1),
    Card("time", "TIME", 1, "rival", "a news weekly finds the Net, and misquotes {0}.", cred=-1),
    Card("again", "TIME AGAIN", 2, "rival", "{0} makes the cover, lit in green from below.",
         cred=-2, copies=4),
    Card("fame", "ETERNAL FAME", 2, "self", "{0} gets a fan group. It has three readers.", cred=1),
    Card("epic", "ETERNAL FAME ON AN EPIC SCALE", 3, "self", "{0}'s fan group has a schism.",
         cred=2),
    Card("fool", "ETERNAL FOOL", 1, "rival", "{0}'s only admirer has the same headers.", cred=-1),
    Card("life", "REAL LIFE", 1, "rival", "{0} goes outside, and is said to like it.", cred=-1),
    Card("punk", "DROP THE KEYBOARD, PUNK!", 2, "anyone", "agents seize {0}'s modem and toaster.",
         cred=1, brief="and skips", rules="They also skip their next turn."),
    Card("shub", "SUMMON SHUB-INTERNET", 3, "self", "{0} offers up a floppy, and the lag moves on.",
         cred=1),
    Card("amiga", "MY AMIGA IS BETTER THAN...", 1, "rival", "{0} brings up the blitter again.",
         cred=-1),
    Card("macboy", "BITE ME, MACBOY!!!", 2, "rival", "{0} has views on mouse buttons.",
         cred=-2, copies=3),
    Card("rant", "RIGHTEOUS RANT", 2, "nobody", "{0} posts 400 lines, all of them correct.",
         brief="you +1 or more next turn", copies=2,
         rules="Start or join the thread, in your turn or in answer to a rant. When its oldest "
               "member's turn comes, each member gains 1 for every member."),
    Card("secrets", "SECRETS MAN WAS NOT MEANT TO KNOW", 1, "rival",
         "{0} puts the spoiler in the subject line.", cred=-1),
    Card("jargon", "ENTRY ACCEPTED INTO JARGON FILE", 2, "self", "{0} coins a word, and it sticks.",
         cred=1, copies=2, rules="The entry stays in play, for TNHD EDITION PUBLISHED."),
    Card("tnhd", "TNHD EDITION PUBLISHED", 3, "nobody", "the slang is in print, and so is over.",
         brief="jargon owners +2",
         rules="Everyone with a JARGON FILE entry in play gains 2. Discard all the entries."),
    Card("warlord", "WARLORD OF THE WEST RESERVATION", 2, "rival",
         "{0}'s signature has a sword and a map of Perth.", cred=-1),
    Card("freeware", "FREEWARE RELEASE", 3, "self", "{0} ships version 0.9, and it compiles.",
         cred=3, rules="It stays in play, open to a SERIOUS BUG REPORT."),
    Card("bug", "SERIOUS BUG REPORT", 1, "rival", "{0}'s program also frees up the whole disk.",
         cred=-1, brief="if they have freeware",
         rules="They must have a FREEWARE RELEASE in play."),
    Card("fake", "CONVINCINGLY FAKE POST", 2, "nobody", "it has headers, so it must be true.",
         brief="all rivals -1", copies=2, tag="forgery", rules="Every rival loses 1 cred."),
)
# fmt: on

PRINTED = {card.id: card for card in (*_INSTANTS, *_CONTINUOUS, *_ATTACKS)}
PLAY_DECK = [card.id for card in PRINTED.values() for _ in range(card.copies)]

MOST_HOUSE_CARDS = 6
# By effect, the printed cards that make way for house cards, in order. The deck's mix must stay as
# it is: six more attacks favour the first seat, and six more gains the last.
MAKING_WAY = {
    "rival -1": ("life", "secrets", "fool", "amiga", "oops", "time"),
    "rival -2": ("again", "macboy") * 3,
    "you +1": ("fame",),
    "you +2": ("epic",),
}
HOUSE_EFFECTS = {effect: PRINTED[cards[0]] for effect, cards in MAKING_WAY.items()}


def _blank(index: int, letter: str, model: Card) -> Card:
    title, joke, author = Signed.behind(reference("house", index))
    key = f"house{index + 1}{letter}"
    return replace(model, id=key, title=title, flavour=joke, author=author, copies=1)


# There is a blank for each effect in each place of a community's list, so that an id alone says
# what a card does. Its words are references, which each table fills in with its own.
_BLANKS = {
    (index, effect): _blank(index, letter, model)
    for index in range(MOST_HOUSE_CARDS)
    for letter, (effect, model) in zip("abcd", HOUSE_EFFECTS.items(), strict=True)
}
CARDS = PRINTED | {card.id: card for card in _BLANKS.values()}


def house_cards(items: Sequence[Item]) -> list[str]:
    return [_BLANKS[index, item.rules].id for index, item in enumerate(items)]


def deck_with(house: Sequence[str]) -> list[str]:
    """One player's deck, in which each house card has the place of a printed card like it."""
    deck = PLAY_DECK.copy()
    for effect, printed in MAKING_WAY.items():
        alike = [card for n, card in enumerate(house) if card == _BLANKS[n, effect].id]
        for card, old in zip(alike, printed, strict=False):
            deck[deck.index(old)] = card
    return deck


# fmt: off
PUNCHY_CARDS = CARDS | {card.id: card for card in (
    replace(CARDS["flaw"], cred=-1, brief="and see their hand", rules="You see their hand."),
    replace(CARDS["childhood"], brief="new sites for you and the needy",
            rules="Draw a site. Then everyone with fewer than 3 draws up to 3. They arrive up."),
    replace(CARDS["debug"], brief="stop a loss",
            rules="When a rival's card is about to cost you cred, it does not."),
    replace(CARDS["moose"], cred=-1, brief="and ban spam"),
    replace(CARDS["risks"], cred=-1, brief="and guard your hand"),
    replace(CARDS["pgp"], cred=-1, brief="and block gifs and fakes"),
    replace(CARDS["bot"], brief="rivals' cards cost +1",
            rules="Every card costs your rivals 1 more."),
    replace(CARDS["tnhd"], brief="you and jargon owners +2",
            rules="You gain 2, and so does each rival with a JARGON FILE entry in play. Discard "
                  "all the entries."),
    replace(CARDS["bug"], brief="(-3 if they have freeware)",
            rules="They lose 3 if they have a FREEWARE RELEASE in play."),
)}
# fmt: on
