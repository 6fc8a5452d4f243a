"""A game's words and pictures. They are made from views and events, never from the state."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, Literal, NamedTuple

from games.api.engine import Event, Move, View
from games.api.options import Options
from games.api.scene import Cards, Layout, Look, Tag, Tone
from games.api.teaching import Teaching
from games.api.text import Text, strong


class Line(NamedTuple):
    """Something to tell the table or, if `seat` is given, that seat alone."""

    text: Text
    seat: int | None = None
    # A "sequel" runs on from the line before it. So does an "aside", which can be done without.
    # A "turn" line calls the next player.
    # A network that always shows the scores leaves out a "recap".
    kind: Literal["plain", "sequel", "aside", "turn", "recap"] = "plain"
    subject: str = ""  # of a joke
    wordings: Sequence[Text] = ()


def sequel(text: Text) -> Line:
    return Line(text, None, "sequel")


def joke(subject: str, wordings: Sequence[Text]) -> Line:
    """A sequel in one of these wordings. It is left out once the game has had enough of them."""
    return Line(wordings[0], None, "sequel", subject, wordings)


class Step(NamedTuple):
    """One choice on the way to a move, or a card in a hand. Each network lays the fields out."""

    key: str  # one short word, by which it can be typed
    label: Text  # what is chosen: a card, a player or a deed
    effect: Text = ""  # what will come of it. A phone's button has room for 34 characters in all.
    cost: int | None = None
    copies: int = 1  # in the hand
    obstacle: Text = ""  # why a card in the hand cannot be played, if that is not plain
    short: Text = ""  # the label where room is scarce, if not the same with a capital
    emoji: str = ""
    tone: Tone = "plain"
    names: tuple[str, ...] = ()  # other ways to type it
    question: Text = ""  # heads the list of the steps that follow

    @property
    def caption(self) -> Text:
        """The label as it stands on a button, or in a one-line prompt."""
        return self.short or self.label[:1].upper() + self.label[1:]


class Offer(NamedTuple):
    """A legal move, as it is put to a player. Moves that begin alike share their first steps.

    Where a second question would cost a line, one of those moves is offered whole: that with the
    greatest `appeal`, which should be the one that most players would mean.
    """

    steps: Sequence[Step]
    whole: Step | None = None  # all the steps as one option, which names the target
    appeal: tuple[float, ...] = ()


class Question(NamedTuple):
    """What heads a seat's options."""

    text: Text  # for somebody who can see the table
    with_facts: Text = ""  # for somebody who cannot, if they need more in order to answer
    extra: Text = ""  # more for them, which can be left out where room is short


def seat_key(seat: int) -> str:
    """The key of a step that picks a player. The table lets people type a name instead."""
    return f"@{seat}"


class CardEntry(NamedTuple):
    """A card, for looking up."""

    key: str
    title: str
    facts: Text  # such as its kind and cost
    rules: Text
    flavour: Text = ""
    emblem: Tag = Tag("*")  # one character, on its picture
    look: Look = Look()

    @property
    def text(self) -> Text:
        facts = f" ({self.facts})" if self.facts else ""
        flavour = f' "{self.flavour}"' if self.flavour else ""
        return f"{strong(self.title)}{facts}. {self.rules}{flavour}"


@dataclass(frozen=True, kw_only=True)
class Ui(Generic[Move, View, Event]):
    """A game's words and pictures. Text that is given here is shown, and never read back."""

    credit: str
    minutes: Callable[[int], int]  # by the number of seats
    # All of a table's rules, by topic. The first topic teaches the game in five lines.
    rules: Callable[[Options], Mapping[str, Sequence[Text]]]
    narrate: Callable[[Sequence[Event]], list[Line]]
    question: Callable[[View], Question]
    offer: Callable[[View, Move], Offer]
    layout: Callable[[View], Layout]  # the public state, for words and pictures alike

    # A game may leave out any of the rest.
    pitch: str = ""  # one sentence, for somebody who is choosing a game
    cards: Callable[[Options], Sequence[CardEntry]] = lambda options: ()
    house_cards: Callable[[View], Sequence[CardEntry]] = lambda view: ()  # that a hand may hold
    hand: Callable[[View], Sequence[Step]] = lambda view: ()
    # A hand, for a picture. It is given the legal moves, or None if the seat has no decision.
    hand_scene: Callable[[View, Sequence[Move] | None], Cards] | None = None
    deeds: Sequence[str] = ()  # the keys of moves that are no card, for `why_not` to explain
    # Why the card or deed with this key is not an option.
    why_not: Callable[[View, str], Text] = lambda view, key: "That is not an option now."
    verbs: Mapping[str, str] = field(default_factory=dict)  # moves that are commands too, with help
    open_table: bool = False  # nobody has a hand, so a player's options may be shown to all
    beat: int = 1  # how many moves that no person makes are told at once
    teaching: Teaching[Move, View] = field(default_factory=Teaching)
    story: Callable[[View], Text] = lambda view: ""  # how it was won, from the public view

    def summary(self, options: Options) -> Sequence[Text]:
        return next(iter(self.rules(options).values()))
