"""The two sets of rules, and the options that a table may change in either."""

from msgspec import Struct, convert

from games.api.options import Option, Options, Value, is_as_written

OPTIONS = (
    Option("rolling", "auto", "hand", "Who throws the dice: the bot, or you.", ("hand", "auto")),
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
RETIRED: dict[str, Value] = {
    "min_players": 3,
    "ritual": "full",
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
    as_written: bool
    rolling: str
    newbie_blast: str
    dice: str
    blank_cards: bool

    @property
    def min_players(self) -> int:
        return 3 if self.as_written else 2

    @property
    def price(self) -> int:
        """The clue that one extra square costs."""
        return 10 if self.as_written else 3

    @property
    def lurker_clue(self) -> int:
        """What a lurker square's printed clue is multiplied by."""
        return 1 if self.as_written else 2

    @property
    def last_round(self) -> int:
        """The round after which the leader wins. The original has none, but a chat game must."""
        return 500 if self.as_written else 40


def rules_of(options: Options) -> Rules:
    return convert({**options, "as_written": is_as_written(options)}, Rules)
