"""What the bot needs to know of a game: the whole contract."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from games.chance import Chance
from games.kit import Kit, Setup
from games.mind import Mind
from games.options import Option, Options
from games.scene import Layout, Tag
from games.teaching import Teaching
from games.text import Text

State = TypeVar("State")  # everything, secrets included; plain data, changed in place
Move = TypeVar("Move")  # any input, by its meaning; plain data
View = TypeVar("View")  # what one seat, or the public, may know
Event = TypeVar("Event")  # something that happened, not yet put into words


class Ask(NamedTuple):
    """A kind of decision that the table waits for."""

    kind: str
    # "turn" and "response" are the config's two clocks. A "formality", such as throwing the dice,
    # is done for the player without reproach after `seconds`. An "auto" step is put to nobody: the
    # default is made after `seconds`, or else at the pace of a computer player.
    clock: Literal["turn", "response", "formality", "auto"]
    verb: str  # completes "Waiting for blue to ..."
    seconds: float = 0


class Line(NamedTuple):
    """Something to tell the table or, if `seat` is given, that seat alone."""

    text: Text
    seat: int | None = None
    # A "sequel" runs on from the line before it. A "turn" line calls the next player, and opens a
    # new message on Discord. A network that always shows the scores leaves out a "recap".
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
    unhurried: str = "auto"  # what a slow table begins with, so that nobody waits hours for nothing


@dataclass(frozen=True, kw_only=True)
class Game(Generic[State, Move, View, Event]):
    name: str
    title: str
    credit: str
    minutes: int
    players: range
    random_seating: bool = False  # otherwise people sit in the order in which they joined
    version: int = 1  # of the rules; raise it when the same moves would give another game
    options: Sequence[Option] = ()
    state_type: type[State]
    kits: Sequence[Kit] = ()
    verbs: Mapping[str, str] = field(default_factory=dict)  # moves that are commands too, with help
    open_table: bool = False  # nobody has a hand, so a player's options may be shown to all
    beat: int = 1  # how many moves that no person makes are told at once

    # The rules. Seats count from 0.
    deal: Callable[[Setup, Chance], tuple[State, list[Event]]]
    # Who must decide now. Empty only when the game is over. It must not depend on any secret.
    waiting: Callable[[State], Mapping[int, Ask]]
    # What a seat may do now, even if nobody waits for it. Ending the turn comes last.
    legal: Callable[[State, int], Sequence[Move]]
    # Unlisted ways to make a legal move, by the word that follows "with".
    variants: Callable[[State, int, Move], Mapping[str, Move]] = lambda state, seat, move: {}
    default: Callable[[State, int], Move]  # when a waiting seat's time runs out
    leave: Move  # open at any time to a seat that is still in, as are the standing choices
    standing: Sequence[Standing[Move]] = ()
    apply: Callable[[State, int, Move, Chance], list[Event]]
    turn: Callable[[State], int]  # how many turns have begun
    still_in: Callable[[State], Sequence[int]]
    # By seat, once it is over; 1 is a win. Empty if the rules have called the game off.
    placings: Callable[[State], Sequence[int]]
    view: Callable[[State, int | None], View]

    # The words, and the computer player. None of them is ever given the state.
    summary: Sequence[Text]  # teaches the game in five lines
    cards: Sequence[CardEntry] = ()
    computer_names: Sequence[str]
    narrate: Callable[[Sequence[Event]], list[Line]]
    prompt: Callable[[View], Text]  # heads a seat's options
    steps: Callable[[View, Move], Sequence[Step]]
    hand: Callable[[View], Sequence[Step]] = lambda view: ()
    # Why the card with this key is not an option.
    why_not: Callable[[View, str], Text] = lambda view, key: "That is not an option now."
    scores: Callable[[View], Text]
    describe: Callable[[View], Sequence[Text]]  # the public state
    heuristic: Callable[[View, Sequence[Move], Chance], Move]

    # Finishing touches. A game may leave out any of them.
    mind: Mind[State, Move, View] | None = None  # without one, all levels but `random` play alike
    teaching: Teaching[Move, View] = field(default_factory=Teaching)
    layout: Callable[[View], Layout] | None = None  # the public state, for a picture
    emblem: Callable[[str], Tag] = lambda key: Tag("*")  # on the picture of the card with this key
    story: Callable[[View], Text] = lambda view: ""  # how it was won, from the public view

    def fewest(self, options: Options) -> int:
        """The players that a deal needs. An option `min_players` may ask for more."""
        return int(options.get("min_players", self.players[0]))


AnyGame = Game[Any, Any, Any, Any]
