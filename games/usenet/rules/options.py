"""Where a table may differ from the standard rules."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct

from games.api.options import Option
from games.usenet.rules.cards import CARDS, PUNCHY_CARDS, Card

CROWDED_CARDS = 2  # in a turn, so that the wait for the next stays short
CROWDED_CRED = 2  # more to begin with, since so many can pile on


class Rules(Struct, frozen=True):
    cred: int
    refill: bool
    discard: bool
    even_sites: bool
    cold_start: bool
    short_opening: bool
    natural_aim: bool
    own_turn_events: bool
    keep_site: bool
    mild_worm: bool
    mild_lawyers: bool
    fade: int
    september: int
    seat_ties: bool
    three_rants: bool
    round_cap: int
    # A table that was dealt without one of these plays on without it.
    traps: bool = False
    sudden_death: bool = False
    crowd: int = 0
    safe_sites: int = 0
    punchy: bool = False
    lasting_archive: bool = False

    def is_crowd(self, seats: int) -> bool:
        return 0 < self.crowd <= seats

    @property
    def usual_mode(self) -> Literal["ask", "auto"]:
        return "auto" if self.traps else "ask"

    @property
    def cards(self) -> Mapping[str, Card]:
        return PUNCHY_CARDS if self.punchy else CARDS


OPTIONS = (
    Option("cred", 10, 5, "Starting cred.", range(1, 100)),
    Option("refill", True, False, "Draw up to 7. Off: draw 1, or 7 into an empty hand."),
    Option("discard", True, False, "One free discard a turn."),
    Option("even_sites", True, False, "All start with a mit, a netcom and the same third site."),
    Option("cold_start", True, False, "Sites are down until their owner's first turn."),
    Option("short_opening", True, False, "With two players, the first turn is one card."),
    Option("natural_aim", True, False, "Harm goes to rivals and help to yourself. Off: to anyone."),
    Option(
        "own_turn_events",
        True,
        False,
        "Only answers are played out of turn. Off: instant and continuous cards too.",
    ),
    Option("keep_site", True, False, "A player's only site cannot be removed."),
    Option("mild_worm", True, False, "INTERNET WORM spares each rival's weakest site."),
    Option("mild_lawyers", True, False, "CANTOR AND SIEGEL can remove only a weakest site."),
    Option("traps", True, False, "Answers fire by themselves. Off: each player is asked."),
    Option("sudden_death", True, False, "The first knockout ends the game, and most cred wins."),
    Option(
        "crowd",
        6,
        0,
        "From this many players: two cards a turn, and 2 more cred.",
        range(2, 9),
        or_off=True,
    ),
    Option("safe_sites", 2, 0, "Jams and removals leave a player this many sites.", range(4)),
    Option("punchy", True, False, "Nine cards that were seldom worth playing do more."),
    Option("lasting_archive", False, True, "An empty ARCHIVE SITE stays, and can be used again."),
    Option("fade", 2, 0, "Turns that the 'BOT and CANCELBUNNY last. 0: for good.", range(10)),
    Option("september", 10, 0, "The round in which September begins. 0: never.", range(101)),
    Option(
        "seat_ties",
        True,
        False,
        "The earlier seat wins a tie that is left. Off: the place is shared.",
    ),
    Option("three_rants", False, False, "A third rant in one turn ends the game."),
    Option("round_cap", 30, 30, "The last round.", range(1, 101)),
)
