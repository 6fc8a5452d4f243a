"""Where a table may differ from the standard rules."""

from msgspec import Struct

from games.api.options import Option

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


OPTIONS = (
    Option("copies", MOST_COPIES, 0, "The most copies of a card.", range(4, 41), or_off=True),
    Option("refill", True, False, f"After your draw, draw on until you hold {REFILL_TO}."),
    Option("redraw", True, False, f"Once a turn, swap up to {MOST_SPARES} spare cards."),
    Option("tidy", True, False, "A redraw may instead keep every article that is still needed."),
    Option("review", True, False, "A refused GA or FA can be placed in your next turn anyway."),
    Option("ranks", True, False, "Administrators and Bureaucrats have powers of their own."),
    Option(
        "barnstar", 3, 0, "The cards that an approver draws as thanks.", range(1, 6), or_off=True
    ),
    Option("catch_up", True, False, "With 3 or more players, late seats are dealt extra cards."),
    Option("rounds", 25, 0, "The last round.", range(1, 101), or_off=True),
    Option(
        "scoring",
        "sum",
        "sum",
        "sum: a pile is worth its cards. example: a covered Stub is worth 2.",
        ("sum", "example"),
    ),
)
