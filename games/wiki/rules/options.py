"""The two sets of rules, and the options that a table may change."""

from msgspec import Struct, convert

from games.api.options import Option, Options, Value, is_as_written
from games.wiki.rules.cards import RANKS, WORTH, Powers

TARGET = 250
MOST_COPIES = 4
MOVES = 2  # in a standard turn; as written there is no limit
SPARES = 3  # the cards that a dig costs
BARNSTAR = 2  # the cards that the first approver draws, in a standard game

OPTIONS = (
    Option("target", TARGET, TARGET, "The points that win.", range(50, 1001)),
    Option("rounds", 25, 0, "The last round.", range(1, 101), or_off=True),
    Option("copies", MOST_COPIES, 0, "The most copies of a card.", range(4, 41), or_off=True),
    Option(
        "scoring",
        "sum",
        "sum",
        "sum: a pile is worth its cards. example: a covered Stub is worth 2.",
        ("sum", "example"),
    ),
)
RETIRED_OPTIONS: dict[str, Value] = {
    **dict.fromkeys(("moves", "research", "bounty", "barnstar"), 0),
    **dict.fromkeys(("first_stub", "pot_luck", "review", "ranks", "catch_up"), False),
    **dict.fromkeys(("refill", "redraw", "tidy"), False),
    "shared": 200,
}


class Rules(Struct, frozen=True):
    as_written: bool
    target: int
    rounds: int
    copies: int
    scoring: str

    @property
    def shared_percent(self) -> int:
        """The part of a shared pile's worth that each partner scores."""
        return 200 if self.as_written else 150

    def powers(self, rank: int) -> Powers:
        """What a rank may do. As written, no rank does more than a Rollbacker."""
        return RANKS[min(rank, 1) if self.as_written else rank].powers

    def value(self, height: int, percent: int = 100) -> int:
        """The points that an unmarked pile gives each owner."""
        return (WORTH[height] + (height > 1 and self.scoring == "example")) * percent // 100


def rules_of(options: Options) -> Rules:
    return convert({**options, "as_written": is_as_written(options)}, Rules)
