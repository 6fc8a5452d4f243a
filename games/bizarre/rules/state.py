"""A game of TALK.BIZARRE as plain data. Only the picks of the round in hand are secret."""

from typing import Literal, NamedTuple

from msgspec import Struct

from games.bizarre.rules.cards import Card, Deck
from games.bizarre.rules.squares import DECK_OF, FLAMEWAR, SIDE, SQUARES

Pick = Literal["post", "flame", "lurk"]
PICKS: tuple[Pick, ...] = ("post", "flame", "lurk")
HANDFULS = (2, 4, 7, 10)  # of dice, in the Flamewar
LAST_ROUND = 20
LEAST_STAKE = 3
ARRIVAL_CLUE = 5
NOBODY = -1


class Move(Struct, frozen=True, omit_defaults=True, gc=False):
    verb: Pick | Literal["throw", "reveal", "leave"]
    dice: int = 0  # to throw


class Player(Struct, gc=False):
    piece: str
    square: int = 0
    clue: int = 0
    thrown: int = 0  # what the Flamewar has added
    # In each round: their pick, and whether no other would have given more on the board.
    history: list[tuple[Pick, bool]] = []

    @property
    def heat(self) -> int:
        return self.square + self.clue + self.thrown


class Outcome(NamedTuple):
    """What the board does with a pick, before any card or flame."""

    landing: int
    rest: int
    clue: int
    gain: int  # in heat
    deck: Deck | None  # from which it draws a card


class Board(Struct):
    players: list[Player]
    ladder: list[int]  # those still in, the most heat first, as this round began
    house_cards: list[Card] = []
    leavers: list[int] = []
    stage: Literal["race", "war", "reveal", "over"] = "race"
    round: int = 0
    turn: int = 0  # each player's is counted apart
    dice: tuple[int, int] = (0, 0)  # the higher first
    stake: int = LEAST_STAKE
    to_reveal: list[int] = []  # in the Flamewar
    upset: bool = False  # it was not won by the leader

    def target(self, seat: int) -> int:
        """The player just above or, for the leader, the last."""
        return self.ladder[self.ladder.index(seat) - 1]

    def hunter(self, seat: int) -> int:
        return self.ladder[(self.ladder.index(seat) + 1) % len(self.ladder)]

    def by_heat(self) -> list[int]:
        """Those still in, the most heat first. Equals keep the order of the ladder."""
        return sorted(self.ladder, key=lambda seat: -self.players[seat].heat)

    def distance(self, pick: Pick) -> int:
        higher, lower = self.dice
        return {"post": higher + lower, "flame": higher, "lurk": lower}[pick]

    def outcome(self, seat: int, pick: Pick) -> Outcome:
        start = self.players[seat].square
        landing = min(start + self.distance(pick), FLAMEWAR)
        kind, value, _ = SQUARES[landing]
        rest = landing + value if kind == "move" else landing
        clue = {"clue": value, "flamewar": ARRIVAL_CLUE}.get(kind, 0)
        return Outcome(landing, rest, clue, rest - start + clue, DECK_OF.get(kind))

    def stake_now(self) -> int:
        """The stake for a new round: it rises with each Zone that the front piece has reached."""
        return LEAST_STAKE + max(self.players[seat].square for seat in self.ladder) // SIDE


class State(Struct):
    board: Board
    picks: dict[int, Move] = {}  # by seat, until they are shown


class View(Struct, frozen=True):
    """What one seat may know. It shares the live board, so it is good until the next move."""

    board: Board
    seat: int


def view(state: State, seat: int | None) -> View:
    return View(state.board, NOBODY if seat is None else seat)
