"""The two sets of rules, and the options that a table may change."""

from typing import Literal, Self

from msgspec import Struct, convert

from games.api.options import Option, Options, is_as_written

# These hold only under the standard rules.
CROWD = 6  # players
CROWDED_CARDS = 2  # in a turn, so that the wait for the next stays short
CROWDED_CRED = 2  # more to begin with, since so many can pile on
SAFE_SITES = 2  # that jams and removals leave working
FADE = 2  # turns that a fading card lasts on its player's own table, counting the first

IN_REACH = 3  # the most cred that one card gives or takes

OPTIONS = (
    Option("cred", 10, 5, "Starting cred.", range(1, 100)),
    Option("sudden_death", True, False, "The first knockout ends the game, and most cred wins."),
    Option("september", 15, 0, "The round in which September begins. 0: never.", range(101)),
    Option("three_rants", False, False, "A third rant in one turn ends the game."),
    Option("round_cap", 30, 30, "The last round.", range(1, 101)),
)


class Rules(Struct, frozen=True):
    as_written: bool
    cred: int
    sudden_death: bool
    september: int
    three_rants: bool
    round_cap: int

    @classmethod
    def of(cls, options: Options) -> Self:
        return convert({**options, "as_written": is_as_written(options)}, cls)

    def is_crowd(self, seats: int) -> bool:
        return seats >= CROWD and not self.as_written

    def september_loss(self, round: int) -> int:
        """What everyone loses as this round begins."""
        return round - self.september + 1 if 0 < self.september <= round else 0

    @property
    def usual_mode(self) -> Literal["ask", "auto"]:
        return "ask" if self.as_written else "auto"
