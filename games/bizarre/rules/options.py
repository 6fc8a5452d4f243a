"""Where a table may differ from the standard rules."""

from msgspec import Struct, convert

from games.api.options import Option, Options, resolve

HAND_ROLLERS = 4  # with more people than this, waiting for each one's roll drags
LAST_ROUND = 500  # even with no limit, since a chat game must end


class Rules(Struct, frozen=True):
    """The defaults are the original's rules, for tables that were opened without the option."""

    min_players: int
    ritual: str
    rolling: str
    buy_menu: str
    hopeless_flames: str
    round_limit: int
    newbie_blast: str
    dice: str
    blank_cards: bool
    price: int = 10
    lurker_clue: int = 1
    pity: int = 0
    punching_down: bool = True
    skip_offer: str = "always"
    war_order: str = "ask"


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
        "auto",
        "hand",
        f"Who throws the dice. by-size: by hand with up to {HAND_ROLLERS} people, else auto.",
        ("by-size", "hand", "auto"),
    ),
    Option(
        "skip_offer",
        "once",
        "always",
        "once: a lurker who declines to skip to 24 is not asked again.",
        ("once", "always"),
    ),
    Option("lurker_clue", 2, 1, "What a lurker square's clue is multiplied by.", range(1, 4)),
    Option("price", 3, 10, "The clue that one extra square costs.", range(1, 21)),
    Option(
        "buy_menu",
        "useful",
        "full",
        "Squares are for sale when they help (useful), matter most (key) or are affordable (full).",
        ("key", "useful", "full"),
    ),
    Option(
        "pity",
        1,
        0,
        "The clue that the poorest player gains before each roll, unless they are a lurker.",
        range(1, 6),
        or_off=True,
    ),
    Option("punching_down", False, True, "A rival who is too poor to win may be flamed."),
    Option(
        "hopeless_flames",
        "hide",
        "offer",
        "Whether a rival who cannot be beaten is offered as a target.",
        ("hide", "offer"),
    ),
    Option(
        "war_order",
        "auto",
        "ask",
        "auto: the All Out Flamewar takes the poorest rival first. ask: the flamer chooses.",
        ("auto", "ask"),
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
    Option("blank_cards", True, True, "The community's house cards are shuffled in."),
)


def rules_of(options: Options) -> Rules:
    return convert(options, Rules)


STANDARD = rules_of(resolve(OPTIONS, ""))
