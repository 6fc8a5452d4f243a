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
    """One choice on the way to a move. Moves that begin alike share their first steps."""

    key: str  # one short word, by which it can be typed
    label: Text
    detail: Text = ""
    names: tuple[str, ...] = ()  # other ways to type it
    question: Text = ""  # heads the list of the steps that follow


class Caption(NamedTuple):
    """A step in few words, for a button or a prompt. A phone shows about 34 characters."""

    label: Text
    effect: Text = ""
    emoji: str = ""
    tone: Tone = "plain"
    has_others: bool = False  # it names one target of several

    @classmethod
    def of(cls, step: Step, emoji: str = "", tone: Tone = "plain") -> "Caption":
        aside = step.detail.startswith("(") and step.detail.endswith(")")
        label = step.label[:1].upper() + step.label[1:]
        return cls(label, step.detail[1:-1] if aside else step.detail, emoji, tone)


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

    @property
    def text(self) -> Text:
        facts = f" ({self.facts})" if self.facts else ""
        flavour = f' "{self.flavour}"' if self.flavour else ""
        return f"{strong(self.title)}{facts}. {self.rules}{flavour}"


@dataclass(frozen=True, kw_only=True)
class Ui(Generic[Move, View, Event]):
    credit: str
    minutes: Callable[[int], int]  # by the number of seats
    # All of a table's rules, by topic. The first topic teaches the game in five lines.
    rules: Callable[[Options], Mapping[str, Sequence[Text]]]
    narrate: Callable[[Sequence[Event]], list[Line]]
    prompt: Callable[[View], Text]  # heads a seat's options
    steps: Callable[[View, Move], Sequence[Step]]
    scores: Callable[[View], Text]
    describe: Callable[[View], Sequence[Text]]  # the public state

    # A game may leave out any of the rest.
    pitch: str = ""  # one sentence, for somebody who is choosing a game
    cards: Sequence[CardEntry] = ()  # under the standard rules
    cards_under: Callable[[Options], Sequence[CardEntry]] | None = None  # if options change them
    house_cards: Callable[[View], Sequence[CardEntry]] = lambda view: ()  # that a hand may hold
    hand: Callable[[View], Sequence[Step]] = lambda view: ()
    # Why the card with this key is not an option.
    why_not: Callable[[View, str], Text] = lambda view, key: "That is not an option now."
    # Given a step, and one of the moves that it leads to.
    caption: Callable[[View, Step, Move], Caption] = lambda view, step, move: Caption.of(step)
    # Of several moves that begin alike, the one that most players would mean, and its caption.
    # Where a second question costs a line, this one is offered whole.
    likeliest: Callable[[View, Sequence[Move]], tuple[Move, Caption] | None] = lambda view, moves: (
        None
    )
    held_caption: Callable[[View, Step], Caption] = lambda view, step: Caption(
        step.label, step.detail
    )
    question: Callable[[View], Text] | None = None  # the prompt, for one who can see the table
    verbs: Mapping[str, str] = field(default_factory=dict)  # moves that are commands too, with help
    open_table: bool = False  # nobody has a hand, so a player's options may be shown to all
    beat: int = 1  # how many moves that no person makes are told at once
    teaching: Teaching[Move, View] = field(default_factory=Teaching)
    layout: Callable[[View], Layout] | None = None  # the public state, for a picture
    emblem: Callable[[str], Tag] = lambda key: Tag("*")  # on the picture of the card with this key
    look: Callable[[str], Look] = lambda key: Look()  # of the card with this key
    # A hand, for a picture. It is given the legal moves, or None if the seat has no decision.
    hand_scene: Callable[[View, Sequence[Move] | None], Cards] | None = None
    story: Callable[[View], Text] = lambda view: ""  # how it was won, from the public view

    def summary(self, options: Options) -> Sequence[Text]:
        return next(iter(self.rules(options).values()))
