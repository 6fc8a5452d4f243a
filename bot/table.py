"""One table, as the running bot holds it."""

from asyncio import TimerHandle
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial
from itertools import count
from typing import Any

import msgspec

from bot.menu import Choice, Menu
from games.game import AnyGame, Ask
from games.text import Mark, Text, fold, marked, quoted, render
from storage.records import Seat, TableRecord

_KEEP_MARKS = {mark: partial(marked, mark) for mark in Mark}


@dataclass(slots=True)
class Desk:
    """What is in front of one player. It is not stored: after a restart, they are asked anew."""

    decision: int = -1
    opened: str = "/"  # the list that they have reached, in a move chosen step by step
    notes: list[Text] = field(default_factory=list)
    wanted: bool = False  # they asked to see their hand
    shown: list[Choice] = field(default_factory=list)  # the last list sent
    shown_for: tuple[int, str] = (-1, "")  # its decision, and what `opened` was
    shown_at: int = -1  # how many moves the table had made
    seen: tuple[int, frozenset[str]] = (-1, frozenset())  # a turn, and the options explained in it
    prompted: bool = False  # this decision has reached them, or never will
    timer: TimerHandle | None = None
    deadline: float = 0


class Table:
    def __init__(self, record: TableRecord, game: AnyGame) -> None:
        self.game = game
        self.desks: dict[int, Desk] = {}
        self.timer: TimerHandle | None = None  # for an idle lobby
        self.notice: Text = ""  # for the channel, when nothing can be stored
        self.announced: set[tuple[int, int]] = set()  # out-of-turn decisions told to the channel
        self.restore(record)

    def restore(self, record: TableRecord) -> None:
        self.record = record
        self.state: Any = None
        if record.state:
            self.state = msgspec.msgpack.decode(record.state, type=self.game.state_type)

    @property
    def id(self) -> int:
        return self.record.id

    @property
    def seats(self) -> list[Seat]:
        return self.record.seats

    @property
    def name(self) -> str:
        return self.record.channels[0].name

    @property
    def in_lobby(self) -> bool:
        return self.record.status == "lobby"

    @property
    def playing(self) -> bool:
        return self.record.status == "playing"

    @property
    def ended(self) -> bool:
        return self.record.status in ("finished", "abandoned")

    def people(self) -> Iterator[tuple[int, Seat]]:
        return ((n, seat) for n, seat in enumerate(self.seats) if seat.person is not None)

    def seat_at(self, network: str, address: str) -> int | None:
        for number, seat in self.people():
            if (seat.network, seat.address) == (network, address):
                return number
        return None

    def free_name(self, name: str) -> str:
        """`name`, or `name2` if somebody here has that one."""
        taken = {fold(seat.name) for seat in self.seats}
        candidates = (f"{name}{n}" if n > 1 else name for n in count(1))
        return next(candidate for candidate in candidates if fold(candidate) not in taken)

    def desk(self, seat: int) -> Desk:
        if seat not in self.desks:
            self.desks[seat] = Desk()
        return self.desks[seat]

    def waiting(self) -> Mapping[int, Ask]:
        return self.game.waiting(self.state) if self.playing else {}

    def is_in(self, seat: int) -> bool:
        return self.playing and seat in self.game.still_in(self.state)

    def view(self, seat: int | None) -> Any:
        return self.game.view(self.state, seat)

    def menu(self, seat: int) -> Menu:
        moves = self.game.legal(self.state, seat) if self.playing else []
        view = self.view(seat)
        return Menu((self.game.steps(view, move), move) for move in moves)

    def named(self, text: Text, *, calling: str = "") -> Text:
        """Put names in the place of seats. People on the network `calling` keep their alerts."""

        def name(number: str) -> Text:
            return quoted(self.seats[int(number)].name)

        def call(number: str) -> Text:
            seat = self.seats[int(number)]
            alerted = calling and seat.network == calling
            return marked(Mark.CALL, seat.address) if alerted else name(number)

        return render(text, {**_KEEP_MARKS, Mark.SEAT: name, Mark.CALL: call})
