"""A game's rules, as plain functions over plain data. Seats count from 0."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from games.api.chance import Chance
from games.api.loadout import Setup
from games.api.options import Options

State = TypeVar("State")  # everything, secrets included; plain data, changed in place
Move = TypeVar("Move")  # any input, by its meaning; plain data
View = TypeVar("View")  # what one seat, or the public, may know
Event = TypeVar("Event")  # something that happened, not yet put into words


class Ask(NamedTuple):
    """A kind of decision that the table waits for."""

    kind: str
    # "turn" and "response" are the config's two clocks. In a "round" everyone decides at once,
    # among the same moves, with a third of a turn's time. A "formality", such as throwing the dice,
    # is done for the player, with no penalty, after `seconds`. An "auto" step is put to nobody: the
    # default is made after `seconds`, or else at the pace of a computer player.
    clock: Literal["turn", "response", "round", "formality", "auto"]
    verb: str  # completes "Waiting for blue to ..."
    seconds: float = 0
    # With only one option, that move is made at once. Rivals cannot tell it from a chained one.
    skippable: bool = False


@dataclass(frozen=True)
class Preference(Generic[Move]):
    """A choice that a player makes once and may change at any time. It becomes a command."""

    name: str
    help: str
    values: Sequence[str]
    moves: Mapping[str, Move] = field(default_factory=dict)  # for any that the rules must be told
    # For any that leave the player's responses to the table: how it makes them.
    responses: Mapping[str, Literal["computer", "default"]] = field(default_factory=dict)
    when_slow: str = "auto"  # what a slow table begins with, so nobody waits hours for nothing


WINDOWS = Preference[Any](
    "windows",
    "When you could answer somebody's move: be asked, answer automatically, or always pass",
    ("ask", "auto", "never"),
    responses={"auto": "computer", "never": "default"},
)


@dataclass(frozen=True, kw_only=True)
class Engine(Generic[State, Move, View, Event]):
    version: int = 1  # raise it when the options change, or the same moves give another game
    since: int = 1  # a table that an earlier version dealt goes on as written
    state_type: type[State]
    # Makes a state of this version from one of any earlier version, which it is given as plain data
    # with the table's options of today. Hands and scores stay, and a running game must go on.
    upgrade: Callable[[Any, Options], State] | None = None
    fewest: Callable[[Options], int] = lambda options: 2  # the players that a deal needs
    random_seating: bool = False  # otherwise people sit in the order in which they joined
    deal: Callable[[Setup, Chance], tuple[State, list[Event]]]
    # Who must decide now. Empty only when the game is over. It must not depend on any secret.
    waiting: Callable[[State], Mapping[int, Ask]]
    # What a seat may do now, even if nobody waits for it. Ending the turn comes last.
    legal: Callable[[State, int], Sequence[Move]]
    # Unlisted ways to make a legal move, by the word that follows "with".
    variants: Callable[[State, int, Move], Mapping[str, Move]] = lambda state, seat, move: {}
    default: Callable[[State, int], Move]  # when a waiting seat's time runs out
    leave: Move  # open at any time to a seat that is still in, as are the preferences' moves
    preferences: Sequence[Preference[Move]] = (WINDOWS,)
    apply: Callable[[State, int, Move, Chance], list[Event]]
    turn: Callable[[State], int]  # how many turns have begun
    still_in: Callable[[State], Sequence[int]]
    # By seat, once it is over; 1 is a win. Empty if the rules have called the game off.
    placings: Callable[[State], Sequence[int]]
    view: Callable[[State, int | None], View]
