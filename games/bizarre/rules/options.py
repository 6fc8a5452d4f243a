"""The options that a table may change. Two are variants of the original alone."""

from msgspec import Struct, convert

from games.api.options import Option, Options, Value

OPTIONS = (
    Option("blank_cards", True, True, "The community's house cards are shuffled in."),
    Option(
        "newbie_blast",
        None,
        "out",
        "A newbie beaten in the All Out Flamewar is out, or lurks again from square 0.",
        ("out", "relurk"),
    ),
    Option(
        "dice",
        None,
        "d6",
        "stirrers: three coffee stirrers, which throw 0 to 7, replace both dice.",
        ("d6", "stirrers"),
    ),
)
RETIRED: dict[str, Value] = {
    "min_players": 3,
    "ritual": "full",
    "rolling": "hand",
    "skip_offer": "always",
    "lurker_clue": 1,
    "price": 10,
    "buy_menu": "full",
    "pity": 0,
    "punching_down": True,
    "hopeless_flames": "offer",
    "war_order": "ask",
    "round_limit": 0,
}


class Rules(Struct, frozen=True):
    blank_cards: bool
    newbie_blast: str
    dice: str


def rules_of(options: Options) -> Rules:
    return convert(options, Rules)
