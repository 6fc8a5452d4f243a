"""How the kinds of table differ. Other code asks for a trait, and never for the kind."""

from typing import NamedTuple

from storage.records import Kind


class Traits(NamedTuple):
    solo: bool = False  # one person against computers, in private
    slow: bool = False  # each decision has hours, and the table leaves its channel free
    timed: bool = True
    scripted: bool = False  # its seed was chosen for one deal, so nothing else may change the deal
    guided: bool = False  # every tip is given, and it ends on the tutorial's closing words
    interrupts: bool = False  # it may open beside a solo game, and then takes the player's moves
    same_luck: bool = False  # everyone dealt its seed meets the same dice and the same answers
    scored: bool = False  # one try, for a score on a community's list, and with no rematch


TRAITS: dict[Kind, Traits] = {
    "quick": Traits(),
    "slow": Traits(slow=True),
    "solo": Traits(solo=True, timed=False),
    "tutorial": Traits(solo=True, timed=False, scripted=True, guided=True, interrupts=True),
    "daily": Traits(
        solo=True, timed=False, scripted=True, interrupts=True, same_luck=True, scored=True
    ),
}
