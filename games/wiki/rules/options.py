"""Where a table may differ from the standard rules."""

from msgspec import Struct, convert

from games.api.options import Option, Options
from games.wiki.rules.cards import WORTH, Powers, Rank

TARGET = 250
DOUBLE = 200  # percent
MOST_COPIES = 4
REFILL_TO = 4
MOST_SPARES = 3


class Rules(Struct, frozen=True):
    copies: int
    refill: bool
    redraw: bool
    tidy: bool
    review: bool
    ranks: bool
    barnstar: int
    catch_up: bool
    rounds: int
    scoring: str
    # A table that was dealt without one of these plays by its default.
    target: int = TARGET
    moves: int = 0
    research: int = 0
    shared: int = DOUBLE
    first_stub: bool = False
    bounty: int = 0
    pot_luck: bool = False

    def powers(self, rank: Rank) -> Powers:
        return rank.powers if self.ranks else rank.powers_as_written

    def value(self, height: int, owners: int = 1) -> int:
        """What an unmarked pile gives each owner. Sharing it earns a bonus."""
        points = WORTH[height] + (height > 1 and self.scoring == "example")
        return points if owners == 1 else points * self.shared // 100


def rules_of(options: Options) -> Rules:
    return convert(options, Rules)


OPTIONS = (
    Option("target", TARGET, TARGET, "The points that win.", range(50, 1001)),
    Option("moves", 2, 0, "The most moves in a turn.", range(1, 6), or_off=True),
    Option("research", 1, 0, "The cards drawn for each unused move.", range(1, 4), or_off=True),
    Option("first_stub", True, False, "Everyone begins with a Stub in play."),
    Option(
        "shared", 150, DOUBLE, "What a shared article gives each partner, in %.", range(100, 201)
    ),
    Option(
        "bounty", 2, 0, "The cards that a Checkuser draws for a strike.", range(1, 6), or_off=True
    ),
    Option("pot_luck", True, False, "Whoever has picked no deck is dealt any of the presets."),
    Option("copies", MOST_COPIES, 0, "The most copies of a card.", range(4, 41), or_off=True),
    Option("refill", False, False, f"After your draw, draw on until you hold {REFILL_TO}."),
    Option("redraw", False, False, f"A move, once a turn: swap up to {MOST_SPARES} spare cards."),
    Option("tidy", False, False, "A redraw may instead keep every article that is still needed."),
    Option("review", True, False, "A refused GA or FA can be placed in your next turn anyway."),
    Option("ranks", True, False, "Administrators and Bureaucrats have powers of their own."),
    Option(
        "barnstar", 2, 0, "The cards that an approver draws as thanks.", range(1, 6), or_off=True
    ),
    Option("catch_up", True, False, "Those who play late in a round are dealt extra cards."),
    Option("rounds", 25, 0, "The last round.", range(1, 101), or_off=True),
    Option(
        "scoring",
        "sum",
        "sum",
        "sum: a pile is worth its cards. example: a covered Stub is worth 2.",
        ("sum", "example"),
    ),
)
