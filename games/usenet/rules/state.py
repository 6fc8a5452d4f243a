"""A game of Usenet as plain data. The `Board` is public; the rest of the `State` is secret."""

from bisect import bisect_left
from collections.abc import Sequence
from typing import Literal, Self

from msgspec import Struct

from games.usenet.rules.options import SAFE_SITES, Rules
from games.usenet.rules.sites import SITES

NOBODY = -1
ARCHIVE = "archive"  # the card, which `Site.archived` also names when it is empty

Mode = Literal["ask", "auto", "never"]
Stage = Literal["vote", "loss", "return", "gain", "rant", "take", "effect"]


class Move(Struct, frozen=True, omit_defaults=True, gc=False):
    # "lapse" is a pass by the clock, and "windows" sets the mode that `choice` names.
    verb: Literal["play", "discard", "end", "pass", "lapse", "vote", "take", "windows", "leave"]
    card: str = ""
    target: int = NOBODY  # for `archive`, the owner of the discard pile
    site: int = NOBODY  # an index into the target's sites; for `archive`, the player's own
    choice: str = ""  # a vote, or the card to archive
    payer: int = NOBODY  # an index into the player's sites, if not the default site

    def subject(self, player: int) -> int:
        """Whom the card is about: its target or, if it has none, its player."""
        return player if self.target == NOBODY else self.target


class Site(Struct, omit_defaults=True):
    id: str
    rating: int
    up: bool = False
    jammed: bool = False
    t1: bool = False
    super: bool = False
    super_spent: bool = False
    archived: str = ""  # the card in an attached archive

    @classmethod
    def new(cls, site_id: str, *, up: bool) -> Self:
        return cls(site_id, SITES[site_id].power, up)

    @property
    def power(self) -> int:
        return self.rating + self.t1

    @property
    def attached(self) -> list[str]:
        upgrades = [card for card, is_here in (("t1", self.t1), ("super", self.super)) if is_here]
        return [*upgrades, *dict.fromkeys([ARCHIVE, self.archived])] if self.archived else upgrades

    @property
    def has_card_to_lose(self) -> bool:
        return self.archived not in ("", ARCHIVE)


class Player(Struct, omit_defaults=True):
    cred: int
    sites: list[Site]
    table: list[str] = []
    counters: dict[str, int] = {}  # on the cards of the table that fade
    pile: list[str] = []
    skip: bool = False
    played: int = 0  # cards in this turn, whoever's it is
    mode: Mode = "ask"
    lapses: int = 0  # windows in a row that timed out
    harm: int = 0  # the cred that their cards have cost rivals
    leaving: bool = False
    place: int = 0

    @property
    def archived(self) -> list[str]:
        return [site.archived for site in self.sites if site.archived]

    def site_name(self, index: int) -> str:
        """`netcom`, or `netcom2` for a player's second."""
        site_id = self.sites[index].id
        number = 1
        for site in self.sites[:index]:
            number += site.id == site_id
        return site_id if number == 1 else f"{site_id}{number}"


class Pending(Struct):
    """The card, or the thread's payout (which has no move), that has yet to take effect."""

    seat: int
    move: Move | None
    stage: Stage = "effect"
    asked: list[int] = []
    cred: dict[int, int] = {}  # changes that will land together
    # Losses sent back, each as (who faces it, who sent it). The first is being answered.
    returned: list[tuple[int, int]] = []


class Board(Struct):
    rules: Rules
    players: list[Player]
    still_in: list[int]
    round: int = 0
    turn: int = 0
    active: int = NOBODY
    step: Literal["start", "draw", "moves", "end"] = "start"
    discarded: bool = False
    rants: int = 0  # played in this turn
    thread: list[int] = []
    removed_sites: list[str] = []
    pending: Pending | None = None
    over: bool = False
    house_cards: list[str] = []  # one of each is in every player's deck

    def clockwise(self, first: int) -> list[int]:
        """Those still in, from `first` round the table."""
        split = bisect_left(self.still_in, first)
        return self.still_in[split:] + self.still_in[:split]

    def can_spare(self, owner: int, site: Site) -> bool:
        """Whether the site may be jammed or removed, given how many must be left working."""
        working = 0
        for other in self.players[owner].sites:
            working += not other.jammed and other is not site
        return working >= SAFE_SITES or self.rules.as_written

    def loss_to(self, seat: int, loss: int) -> int:
        """How much of a loss this player would bear, given that nobody falls below 1 in round 1."""
        if self.round > 1 or self.rules.as_written:
            return loss
        return min(loss, self.players[seat].cred - 1)

    def rivals(self, seat: int) -> list[int]:
        return [other for other in self.still_in if other != seat]

    def rivalry(self) -> float:
        """What one rival's loss of 1 is worth: less, the more there are to share the benefit."""
        return 0.6 + 0.4 / (len(self.still_in) - 1)

    def site_of(self, move: Move) -> Site:
        """The site that a move is aimed at."""
        return self.players[move.target].sites[move.site]

    def holders(self, card: str) -> list[int]:
        """Those with this card on their table."""
        return [seat for seat in self.still_in if card in self.players[seat].table]


class State(Struct):
    board: Board
    hands: list[list[str]]
    decks: list[list[str]]
    site_deck: list[str]
    answers: dict[int, Move] = {}  # to the open window or vote


class View(Struct, frozen=True):
    """What one seat may know. It shares the live board, so it is good until the next move."""

    board: Board
    seat: int
    hand: Sequence[str]
    shown: Sequence[str]  # the hand from which this seat may now take a card
    asked: bool  # in the open window or vote, and yet to answer
    hand_sizes: Sequence[int]
    deck_sizes: Sequence[int]


def view(state: State, seat: int | None) -> View:
    board, pending = state.board, state.board.pending
    seat = NOBODY if seat is None else seat
    asked = pending is not None and seat in pending.asked and seat not in state.answers
    taking = pending.move if asked and pending and pending.stage == "take" else None
    return View(
        board,
        seat,
        hand=tuple(state.hands[seat]) if seat in board.still_in else (),
        shown=sorted(state.hands[taking.target]) if taking else (),
        asked=asked,
        hand_sizes=list(map(len, state.hands)),
        deck_sizes=list(map(len, state.decks)),
    )
