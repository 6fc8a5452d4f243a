"""How the kinds of table differ. All that makes a tutorial special is in its line here."""

from typing import NamedTuple

from storage.records import Kind


class Traits(NamedTuple):
    solo: bool = False  # one person against computers, in private
    slow: bool = False  # each decision has hours, and the table leaves its channel free
    timed: bool = True
    scripted: bool = False  # its seed was chosen for one deal, so nothing else may change the deal
    guided: bool = False  # every tip is given, and it ends on the tutorial's closing words
    interrupts: bool = False  # it may open beside a solo game, and then takes the player's moves


TRAITS: dict[Kind, Traits] = {
    "quick": Traits(),
    "slow": Traits(slow=True),
    "solo": Traits(solo=True, timed=False),
    "tutorial": Traits(solo=True, timed=False, scripted=True, guided=True, interrupts=True),
    "daily": Traits(solo=True, timed=False, scripted=True, interrupts=True),
}
