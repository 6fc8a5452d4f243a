"""The original game as plain data. Only the order of the undrawn cards is secret."""

from typing import Literal

from msgspec import Struct, field

from games.bizarre.rules.cards import CARDS, Card, Deck
from games.bizarre.rules.options import Rules

NOBODY = -1

# What the active player is asked. "done" lasts only until the engine begins the next turn.
Stage = Literal["ritual", "roll", "skip", "buy", "lurk", "flame", "war", "done", "over"]
Ending = Literal["flamewar", "last one in", "round limit", "called off"]
Verb = Literal[
    "wait",
    "roll",
    "skip",
    "read",
    "buy",
    "relurk",
    "stay",
    "flame",
    "pass",
    "duel",
    "all",
    "leave",
]


class Move(Struct, frozen=True, omit_defaults=True, gc=False):
    verb: Verb
    target: int = NOBODY  # of a "flame", or of a "duel" in the Flamewar
    squares: int = 0  # to buy


class Player(Struct, omit_defaults=True, gc=False):
    piece: str
    person: bool = False
    square: int = 0
    clue: int = 0
    lost_turns: int = 0
    reading: bool = False  # has waived the lurker's skip
    blasted: int = 0  # the turn in which they were


class Board(Struct):
    rules: Rules
    players: list[Player]
    order: list[int]  # those still in, from the one who started
    discards: dict[Deck, list[str]]
    house_cards: dict[str, Card] = field(default_factory=dict, name="house")
    to_play: list[int] = []  # in this round, after the active player
    leavers: list[int] = []
    round: int = 0
    turn: int = 0
    active: int = NOBODY
    called: int = NOBODY  # the last person to be alerted
    stage: Stage = "done"
    choices: tuple[Move, ...] = ()
    rolled: int = 0  # while squares are on offer
    foes: list[int] = []  # yet to be fought in this Flamewar
    ending: Literal[Ending, ""] = ""
    last_move: tuple[int, int, int] | None = None  # a seat, and the squares it went from and to

    def card(self, key: str) -> Card:
        return CARDS.get(key) or self.house_cards[key]

    def undrawn(self, deck: Deck) -> list[str]:
        """The cards that are not among the discards, in printed order."""
        cards = CARDS | self.house_cards
        drawn = self.discards[deck]
        return [key for key, card in cards.items() if card.deck == deck and key not in drawn]

    def poorest_first(self, seats: list[int]) -> list[int]:
        """Sort these seats by clue. Equals come in turn order after the active player."""
        players, active = self.players, self.active
        return sorted(seats, key=lambda seat: (players[seat].clue, (seat - active) % len(players)))


class State(Struct):
    board: Board
    decks: dict[Deck, list[str]]  # each is drawn from its end


class View(Struct, frozen=True):
    """What one seat may know. It shares the live board, so it is good until the next move."""

    board: Board
    seat: int


def view(state: State, seat: int | None) -> View:
    return View(state.board, NOBODY if seat is None else seat)
