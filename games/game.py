"""What the bot needs to know of a game: the whole contract."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from games.chance import Chance
from games.options import Option, Options
from games.text import Text

State = TypeVar("State")  # everything, secrets included; plain data, changed in place
Move = TypeVar("Move")  # any input, by its meaning; plain data
View = TypeVar("View")  # what one seat, or the public, may know
Event = TypeVar("Event")  # something that happened, not yet put into words


class Ask(NamedTuple):
    """A kind of decision that the table waits for."""

    kind: str
    clock: Literal["turn", "response"]
    verb: str  # completes "Waiting for blue to ..."


class Line(NamedTuple):
    """Something to tell the table or, if `seat` is given, that seat alone."""

    text: Text
    seat: int | None = None
    # A "sequel" runs on from the line before it, and "turn" opens a turn. A network that always
    # shows the scores leaves out a "recap".
    kind: Literal["plain", "sequel", "turn", "recap"] = "plain"


class Step(NamedTuple):
    """One choice on the way to a move. Moves that begin alike share their first steps."""

    key: str  # one short word, by which it can be typed
    label: Text
    detail: Text = ""
    names: tuple[str, ...] = ()  # other ways to type it
    question: Text = ""  # heads the list of the steps that follow


def seat_key(seat: int) -> str:
    """The key of a step that picks a player. The table lets people type a name instead."""
    return f"@{seat}"


class CardEntry(NamedTuple):
    """A card, for looking up."""

    key: str
    title: str
    text: Text


@dataclass(frozen=True)
class Standing(Generic[Move]):
    """A choice that a player makes once and may change at any time. It becomes a command."""

    name: str
    help: str
    moves: Mapping[str, Move]


@dataclass(frozen=True, kw_only=True)
class Game(Generic[State, Move, View, Event]):
    name: str
    title: str
    credit: str
    minutes: int
    players: range
    random_seating: bool  # otherwise people sit in the order in which they joined
    version: int  # of the rules; raise it when the same moves would give another game
    options: Sequence[Option]
    state_type: type[State]

    # The rules. Seats count from 0.
    deal: Callable[[int, Options, Chance], tuple[State, list[Event]]]
    # Who must decide now. Empty only when the game is over. It must not depend on any secret.
    waiting: Callable[[State], Mapping[int, Ask]]
    # What a seat may do now, even if nobody waits for it. Passing comes last.
    legal: Callable[[State, int], Sequence[Move]]
    # Unlisted ways to make a legal move, by the word that follows "with".
    variants: Callable[[State, int, Move], Mapping[str, Move]]
    default: Callable[[State, int], Move]  # when a waiting seat's time runs out
    leave: Move  # open at any time to a seat that is still in, as are the standing choices
    standing: Sequence[Standing[Move]]
    apply: Callable[[State, int, Move, Chance], list[Event]]
    turn: Callable[[State], int]  # how many turns have begun
    still_in: Callable[[State], Sequence[int]]
    placings: Callable[[State], Sequence[int]]  # by seat, once it is over; 1 is a win
    view: Callable[[State, int | None], View]

    # The words, and the computer player. None of them is ever given the state.
    summary: Sequence[Text]  # teaches the game in five lines
    cards: Sequence[CardEntry]
    computer_names: Sequence[str]
    narrate: Callable[[Sequence[Event]], list[Line]]
    prompt: Callable[[View], Text]  # heads a seat's options
    steps: Callable[[View, Move], Sequence[Step]]
    hand: Callable[[View], Sequence[Step]]
    why_not: Callable[[View, str], Text]  # why the card with this key is not an option
    scores: Callable[[View], Text]
    describe: Callable[[View], Sequence[Text]]  # the public state
    heuristic: Callable[[View, Sequence[Move], Chance], Move]


AnyGame = Game[Any, Any, Any, Any]
