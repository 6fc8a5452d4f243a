"""What can happen in TALK.BIZARRE, grouped by the facts that it takes to tell."""

from collections.abc import Mapping, Sequence
from typing import Literal

from msgspec import Struct

from games.api.text import Text
from games.bizarre.rules.cards import Card
from games.bizarre.rules.state import Pick


class Dealt(Struct):
    pieces: Sequence[Text]
    house_cards: int


class OfPiece(Struct):
    what: Literal["leaves", "wins", "last one in"]
    seat: int
    piece: Text


class RoundBegan(Struct):
    number: int
    heats: Mapping[int, int]  # the most first


class Shown(Struct):
    """Everyone's pick, and where it took them."""

    picks: Mapping[int, Pick]
    landings: Mapping[int, int]
    in_vain: Sequence[int]  # those who flamed somebody who was flaming


class Lurked(Struct):
    seat: int


class Flamed(Struct):
    """A flame at somebody who posted or lurked."""

    seat: int
    target: int
    targets_pick: Pick
    stake: int


class Drew(Struct):
    seat: int
    card: Card
    set_off_by: Sequence[int] = ()  # those who landed on a volcano


class WarBegan(Struct):
    arrivals: Sequence[int]  # none, if the rounds have run out
    heats: Mapping[int, int]


class UpNext(Struct):
    seat: int
    heat: int
    needs: int  # to take the lead
    is_last: bool


class Threw(Struct):
    seat: int
    dice: Sequence[int]
    heat: int
    leads: bool
    led: bool  # as the Flamewar began


Event = Dealt | OfPiece | RoundBegan | Shown | Lurked | Flamed | Drew | WarBegan | UpNext | Threw
