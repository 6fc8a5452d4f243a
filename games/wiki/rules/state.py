"""A game as plain data. The `Board` is public; the rest of the `State` is secret."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct, field

from games.wiki.rules.cards import NEXT_ARTICLE, Powers
from games.wiki.rules.options import MOVES, Rules

NOBODY = -1

Verb = Literal[
    "editor", "run", "request", "offer", "vandalize", "revert", "dig", "end", "yes", "no", "leave"
]


class Move(Struct, frozen=True, omit_defaults=True, gc=False):
    verb: Verb
    card: str = ""  # the one played, shown or dug for, the first of a run, or the vandal
    topic: str = ""  # names the pile; a run with none starts a new one


class Mark(Struct, frozen=True, gc=False):
    """Vandalism on a pile: who did it, and with which card."""

    seat: int
    card: str


class Review(Struct):
    """The wait for a pile's next card, after everyone refused to approve it. Vandalism ends it."""

    seat: int
    due: int  # a round


class Pile(Struct, omit_defaults=True):
    topic: str
    owners: list[int]
    height: int = 0
    topped_by: int = NOBODY
    percent: int = 100  # of its worth, that each owner scores; sharing raises it
    mark: Mark | None = None
    review: Review | None = None

    @property
    def top(self) -> str:
        return NEXT_ARTICLE[self.height - 1]

    @property
    def needs(self) -> str:
        return NEXT_ARTICLE[self.height]

    @property
    def shared(self) -> bool:
        return len(self.owners) > 1

    def partner(self, seat: int) -> int:
        """The other owner of a shared pile."""
        return self.owners[self.owners[0] == seat]


class Player(Struct, omit_defaults=True):
    score: int = 0
    rank: int = 0
    checkuser: bool = False
    rogues: list[str] = []  # editors in play, in card order
    strikes: int = 0
    approved: list[str] = []  # in advance
    snubbed: dict[int, int] = {}  # by owner, the first round in which they take an offer again
    played: list[str] = []  # every card that they have put into play, or discarded to dig
    shown: list[str] = []  # known to be in their hand
    place: int = 0


class Turn(Struct, omit_defaults=True):
    """The vandals that the player on turn may still use, and all else that they have used up."""

    vandals: list[str] = []
    editor: bool = False
    requests: list[str] = []
    offered: bool = False
    dug: bool = False
    reverts: int = 0
    moves: int = 0
    spent: int = 0  # the moves that count against the limit


class Question(Struct):
    """An open request or offer."""

    move: Move
    asked: list[int]  # in turn order


class Board(Struct):
    rules: Rules
    players: list[Player]
    still_in: list[int]  # in turn order
    starter: int
    first_topic: int
    piles: dict[str, Pile] = {}  # oldest first
    piles_started: int = 0
    round: int = 0
    turns: int = 0
    active: int = NOBODY
    turn: Turn = field(default_factory=Turn)
    question: Question | None = None
    quiet: bool = False  # the round began with every deck empty, and no card has entered play
    over: bool = False

    def position(self, seat: int) -> int:
        """How many seats after the starter's this one is."""
        return (seat - self.starter) % len(self.players)

    def rivals(self, seat: int) -> list[int]:
        """The others still in, in turn order after this seat."""
        index = self.still_in.index(seat)
        return self.still_in[index + 1 :] + self.still_in[:index]

    def powers(self, seat: int) -> Powers:
        return self.rules.powers(self.players[seat].rank)

    @property
    def moves_left(self) -> int | None:
        """The moves that the player on turn may still make, or None if there is no limit."""
        return None if self.rules.as_written else MOVES - self.turn.spent

    @property
    def revert_is_free(self) -> bool:
        """Whether a revert would use up no move. A turn's reverts count as one at most."""
        powers = self.powers(self.active)
        return self.rules.as_written or self.turn.reverts > 0 or powers.free_reverts

    @property
    def has_sharing(self) -> bool:
        """Whether offers may be made. Between two players, no share could be good for both."""
        return self.rules.as_written or len(self.still_in) > 2

    def worth(self, pile: Pile) -> int:
        return self.rules.value(pile.height, pile.percent)

    def gain(self, pile: Pile, cards: int = 1) -> int:
        """What each owner of an unmarked pile would score for this many more cards on it."""
        return self.rules.value(pile.height + cards, pile.percent) - self.worth(pile)

    def worth_if_shared(self, pile: Pile) -> int:
        """What a pile would give each partner, once an offer of its next card was allowed."""
        return self.rules.value(pile.height + 1, self.rules.shared_percent)

    def owned(self, seat: int) -> list[Pile]:
        return [pile for pile in self.piles.values() if seat in pile.owners]

    def final_score(self, seat: int) -> int:
        """The score that decides places, in which vandalism is ignored."""
        return sum(map(self.worth, self.owned(seat)))

    def best_first(self, seat: int) -> list[Pile]:
        """A player's piles, the most valuable first."""
        return sorted(self.owned(seat), key=self.worth, reverse=True)

    def best(self, seat: int) -> Pile | None:
        """A player's best article: their most valuable that is not finished."""
        return next((pile for pile in self.best_first(seat) if pile.needs), None)


class Holding(Struct):
    """One player's hidden cards."""

    deck_list: tuple[str, ...]
    deck: list[str]  # the top card is last
    hand: list[str] = []
    discards: list[str] = []

    def draw(self, count: int) -> tuple[str, ...]:
        drawn = self.deck[: -count - 1 : -1]
        del self.deck[len(self.deck) - len(drawn) :]
        self.hand += drawn
        return tuple(drawn)


class State(Struct):
    board: Board
    holdings: list[Holding]
    answers: dict[int, bool] = {}  # to the open question


class View(Struct, frozen=True):
    """What one seat may know. It shares the live board, so it is good until the next move."""

    board: Board
    seat: int
    hand_sizes: Sequence[int]
    deck_sizes: Sequence[int]
    answered: Sequence[int]  # who has answered the open question, but not how
    hand: Sequence[str] = ()
    deck_list: Sequence[str] = ()


def view(state: State, seat: int | None) -> View:
    board, holdings = state.board, state.holdings
    hand_sizes = [len(holding.hand) for holding in holdings]
    deck_sizes = [len(holding.deck) for holding in holdings]
    answered = sorted(state.answers)
    if seat is None:
        return View(board, NOBODY, hand_sizes, deck_sizes, answered)
    own = holdings[seat]
    return View(board, seat, hand_sizes, deck_sizes, answered, own.hand[:], own.deck_list)
