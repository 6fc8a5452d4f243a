"""Where a table may differ from the standard rules."""

from msgspec import Struct

from games.api.options import Option

HAND_ROLLERS = 4  # with more people than this, waiting for each one's roll drags
LAST_ROUND = 500  # even with no limit, since a chat game must end


class Rules(Struct, frozen=True):
    min_players: int
    ritual: str
    rolling: str
    buy_menu: str
    hopeless_flames: str
    round_limit: int
    newbie_blast: str
    dice: str
    blank_cards: bool


OPTIONS = (
    Option("min_players", 2, 3, "The fewest players that a game starts with.", range(2, 4)),
    Option(
        "ritual",
        "quick",
        "full",
        "full: the pieces are left alone for 60 seconds before the first roll.",
        ("quick", "full"),
    ),
    Option(
        "rolling",
        "by-size",
        "hand",
        f"Who throws the dice. by-size: by hand with up to {HAND_ROLLERS} people, else auto.",
        ("by-size", "hand", "auto"),
    ),
    Option(
        "buy_menu",
        "key",
        "full",
        "key: squares are offered for sale only when they matter. full: whenever affordable.",
        ("key", "full"),
    ),
    Option(
        "hopeless_flames",
        "hide",
        "offer",
        "Whether a rival who cannot be beaten is offered as a target.",
        ("hide", "offer"),
    ),
    Option(
        "round_limit",
        40,
        0,
        f"The last round, after which the leader wins. off: round {LAST_ROUND}.",
        range(20, LAST_ROUND + 1),
        or_off=True,
    ),
    Option(
        "newbie_blast",
        "out",
        "out",
        "A newbie beaten in the All Out Flamewar is out, or lurks again from square 0.",
        ("out", "relurk"),
    ),
    Option(
        "dice",
        "d6",
        "d6",
        "stirrers: three coffee stirrers, which throw 0 to 7, replace each die.",
        ("d6", "stirrers"),
    ),
    Option("blank_cards", True, False, "The community's house cards are shuffled in."),
)
