"""The parts of a card's record. The records themselves are in `cards.py`."""

from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple

from msgspec import Struct

from games.api.teaching import Tip
from games.usenet.rules import effects
from games.usenet.rules.effects import Effect
from games.usenet.rules.state import Board, Move, Stage, State

Aim = Literal[
    "nobody", "rival", "self", "anyone", "rival's site", "own site", "discard pile", "answer"
]
Ongoing = Literal["", "tax", "one card", "no spam", "no forgery"]


class Need(NamedTuple):
    """A condition on playing a card. It may rest only on what everyone can see."""

    why_not: str  # follows the card's title, when no play meets the condition
    is_met: Callable[[State, int, Move], bool]


class Card(Struct, frozen=True):
    """All that is known of a card. In its words, {0} is the target or, if none, the player."""

    id: str  # one word, by which it is typed and its picture is named
    title: str
    power: int  # its cost
    aim: Aim
    kind: Literal["attack", "instant", "continuous"] = "attack"
    copies: int = 1
    tag: Literal["", "spam", "forgery"] = ""

    # What it does.
    need: Need | None = None
    cred: int = 0  # what the target gains or loses; with no target, the leading rival
    reaches: Callable[[Board, int], list[int]] | None = None  # whose cred, if not theirs
    extra_loss: Callable[[Board, Move], int] | None = None
    effect: tuple[Effect, ...] = ()  # done in order, after any change of cred
    goes: Effect = effects.discard  # puts the card where it belongs afterwards
    ongoing: Ongoing = ""  # what it does while it lies on a table
    opens: Literal["", "vote", "take", "rant"] = ""  # a question that comes first
    answers: tuple[Stage, ...] = ()  # the windows in which it is played

    # Its words.
    short: str = ""  # the title on a button, if that is too long
    rules: str = ""  # what it does besides changing its target's cred
    proviso: str = ""  # more rules, which do not carry over to `as-written`
    brief: str = ""  # the rules in three or four words, for menus
    aside: tuple[str, str] | None = None  # a card, and more such words for when it is in play
    outcome: str = ""  # what the table is told, if its effects do not tell it
    hint: str = ""  # why to play it, in one sentence
    tip: Tip | None = None  # for a newcomer who can play it
    jokes: tuple[str, ...] = ()  # the first is printed on it
    talk: tuple[str, ...] = ()  # what a computer may say as it plays it
    author: str = ""  # of a house card

    # For computers.
    worth: float = 0  # in cred, of a good play, if that is not just its change of cred
    fit: Callable[[Board, int, Move], float] | None = None  # the share of that which one play has
    value: Callable[[Board, int, Move], float] | None = None  # of one play, for a two-edged card
    role: Literal["", "builder", "wrecker", "staller"] = ""  # as `hard` counts it in a hand

    # Under `as-written`.
    fixed_aim: bool = False  # otherwise it may be aimed at anyone
    as_written: Mapping[str, object] = {}  # the parts that differ

    @property
    def helps(self) -> bool:
        """Whether it is meant for its own player."""
        return self.aim in ("self", "own site")

    @property
    def on_site(self) -> bool:
        return self.aim in ("rival's site", "own site")

    @property
    def name(self) -> str:
        """What a list of the cards in play calls it."""
        return self.title if self.author else self.id

    @property
    def art(self) -> str:
        return "house" if self.author else self.id

    def check(self) -> None:
        """Raise ValueError if it lacks a part that a card of its sort must have."""
        plain = self.cred and self.aim in ("rival", "self") and not self.effect
        can_change_cred = self.aim == "anyone" or self.reaches or self.helps == (self.cred > 0)
        parts = {
            "three jokes": len(self.jokes) >= 3,
            "cred, an effect or a place to go": self.cred or self.effect or self.opens
            or self.answers or self.goes is not effects.discard,
            "cred of the sign that suits its aim": can_change_cred or not self.cred,
            "rules": plain or self.rules,
            "brief": plain or self.brief,
            "worth": plain or self.worth or self.reaches,
            "hint": plain or self.hint or self.aim == "answer" or self.opens == "vote",
            "value": self.aim != "anyone" or self.value or self.opens == "vote",
        }  # fmt: skip
        if missing := [name for name, present in parts.items() if not present]:
            raise ValueError(f"The card {self.id} lacks: {'; '.join(missing)}.")
