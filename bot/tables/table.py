"""One table, as the running bot holds it."""

from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import count
from typing import Any

import msgspec

from bot.computers.levels import DEFAULT_LEVEL
from bot.moves.menu import Menu
from bot.moves.parser import Reader
from bot.tables.game_time import Timer
from bot.tables.kinds import TRAITS, Traits
from bot.tables.prompt_state import PromptState
from bot.tables.seat_clock import SeatClock
from games.api.engine import Ask
from games.api.game import AnyGame
from games.api.options import AS_WRITTEN, Options
from games.api.scene import reworded
from games.api.signed import Signed
from games.api.text import (
    Mark,
    Text,
    counted,
    fold,
    marked,
    quoted,
    render,
    restyle,
    without_spare_stops,
)
from games.api.ui import CardEntry
from games.registry import GAMES
from storage.errors import DamagedTable
from storage.records import Channel, EventRecord, Handover, Seat, TableRecord

LAPSES_ALLOWED = 2  # turns timed out in a row, before a computer stands in
_MOST_NOTICES = 10

# A state takes ten times the room once it is decoded, so only those of the busy tables stay so.
_decoded: deque["Table"] = deque()
_MOST_DECODED = 500


@dataclass(slots=True, eq=False)
class Feed:
    """A table's news, on its way to one channel or private chat."""

    table: "Table"
    number: int
    sent: int  # how many events have been sent; the channel's cursor follows once they have arrived
    notices: list[Text] = field(default_factory=list)  # news that is not worth storing
    announced: int = 0  # the last decision out of turn that it was told of
    cut_off: bool = False
    held: int = 0  # how many events its network has either sent, or chosen to keep for now
    called: int = 0  # the last turn in which it was up to date when a person had to play
    detour: Channel | None = None  # a private chat that stands in for a channel, and is not stored

    @property
    def channel(self) -> Channel:
        return self.detour or self.table.record.channels[self.number]

    @property
    def private(self) -> bool:
        return self.channel.role == "private"

    @property
    def is_behind(self) -> bool:
        return max(self.sent, self.held) < self.table.record.event_count

    def named(self, text: Text) -> Text:
        return self.table.named(text, calling="" if self.private else self.channel.network)

    def tell(self, text: Text) -> None:
        self.notices.append(self.named(text))
        del self.notices[:-_MOST_NOTICES]


class Table:
    """A stored record, its game's state, and what only the running bot needs: clocks and cursors.

    Anyone may read it. Its record and state change only inside `Host.changing`.
    """

    def __init__(self, record: TableRecord) -> None:
        if record.game not in GAMES:
            raise DamagedTable(record.id)
        self._game = GAMES[record.game]
        self.clocks: dict[int, SeatClock] = {}
        self._prompt_states: dict[int, PromptState] = {}
        self.timer: Timer | None = None  # for when nothing happens at all
        self.idle_since = 0.0  # when that timer's seconds were last added to the record
        self.detours: tuple[Feed, ...] = ()  # while the bot is shut out of the table's channel
        self.recent: Sequence[EventRecord] = ()  # of the last change, to spare a query
        self.interrupted = 0  # the events up to the last that was no part of play, such as `stop`
        self._feeds: list[Feed] = []
        self.restore(record)

    def restore(self, record: TableRecord) -> None:
        self.record = record
        self._state: Any = None
        self._menus: tuple[int, dict[int | None, Menu]] | None = None  # after that many moves
        del self._feeds[len(record.channels) :]

    @property
    def state(self) -> Any:
        if self._state is None and self.record.state:
            try:
                self.state = self._decode(self.record.state)
            except (LookupError, TypeError, ValueError):
                raise DamagedTable(self.id) from None
        return self._state

    @state.setter
    def state(self, state: Any) -> None:
        if len(_decoded) >= _MOST_DECODED:
            idle = _decoded.popleft()
            idle._state = idle._menus = None
        _decoded.append(self)
        self._state = state

    @property
    def is_outdated(self) -> bool:
        """Whether it is stored as an earlier version of its game left it."""
        record = self.record
        return (record.upgraded_to or record.rules_version) < self._game.engine.version

    @property
    def options(self) -> Options:
        record, game = self.record, self._game
        if not self.is_outdated:
            return record.options
        replaced = record.state and record.rules_version < game.engine.since
        return game.options_today(record.options | ({"preset": AS_WRITTEN} if replaced else {}))

    @property
    def game(self) -> AnyGame:
        return self._game.under(self.options) if self._game.original else self._game

    @property
    def id(self) -> int:
        return self.record.id

    @property
    def seats(self) -> list[Seat]:
        return self.record.seats

    @property
    def in_lobby(self) -> bool:
        return self.record.status == "lobby"

    @property
    def playing(self) -> bool:
        return self.record.status == "playing"

    @property
    def ended(self) -> bool:
        return self.record.status in ("finished", "abandoned")

    @property
    def traits(self) -> Traits:
        return TRAITS[self.record.kind]

    @property
    def slow(self) -> bool:
        return self.traits.slow

    @property
    def solo(self) -> bool:
        return self.traits.solo

    @property
    def length(self) -> Text:
        """How long a quick game would take, if it were dealt now."""
        players = max(len(self.seats), self.game.engine.fewest(self.options))
        return f"about {counted(self.game.ui.minutes(players), 'minute')}"

    @property
    def level(self) -> str:
        return self.record.level or DEFAULT_LEVEL

    @property
    def opener(self) -> int:
        """The seat that the lobby belongs to."""
        return next(number for number, seat in self.people() if not seat.invited)

    @property
    def rated(self) -> bool:
        return not self.record.unrated and len(list(self.people())) > 1

    @property
    def communities(self) -> set[int]:
        """The communities whose channels hear of it. A game in private has none."""
        return {channel.community for channel in self.record.channels if channel.community}

    def name_on(self, network: str) -> str:
        """What its players on that network call it, to pick it from among their tables."""
        if self.slow:
            return f"slow{self.id}"
        channels = self.record.channels
        return next((c for c in channels if c.network == network), channels[0]).name

    def community_on(self, network: str) -> int:
        """The community through which that network's people come to this table."""
        here = (c.community for c in self.record.channels if c.network == network and c.community)
        return next(here, self.record.community)

    def feeds(self, network: str | None = None) -> list[Feed]:
        """The feeds that are live. A private chat drops out when its player's seat has moved."""
        for number in range(len(self._feeds), len(channels := self.record.channels)):
            self._feeds.append(Feed(self, number, channels[number].cursor))
        return [
            feed
            for feed in (*self._feeds, *self.detours)
            if network in (None, (channel := feed.channel).network)
            and channel.role != "gone"
            and (
                channel.role != "private" or self.seat_at(channel.network, channel.key) is not None
            )
        ]

    def feeds_of(self, seat: int) -> list[Feed]:
        """The feeds through which this player gets the news."""
        player = self.seats[seat]
        feeds = self.feeds(player.network)
        own = [feed for feed in feeds if feed.private and feed.channel.key == player.address]
        return own or [feed for feed in feeds if feed.channel.role == "public"]

    def people(self, network: str | None = None) -> Iterator[tuple[int, Seat]]:
        for number, seat in enumerate(self.seats):
            if seat.person is not None and network in (None, seat.network):
                yield number, seat

    def seat_at(self, network: str, address: str) -> int | None:
        return next((n for n, seat in self.people(network) if seat.address == address), None)

    def is_away(self, seat: int) -> bool:
        return self.seats[seat].lapses >= LAPSES_ALLOWED

    def computer_at(self, seat: int) -> str:
        """The level of the computer that holds the seat or stands in, if one does."""
        return self.seats[seat].level or (DEFAULT_LEVEL if self.is_away(seat) else "")

    def seat_for_latecomer(self) -> int | None:
        """A computer's seat that somebody may take over in mid-game, if there is one."""
        free = (n for n, seat in enumerate(self.seats) if seat.level and self.is_in(n))
        return None if self.rated or self.solo else next(free, None)

    def free_name(self, name: str) -> str:
        """`name`, or `name2` if somebody here has that one."""
        taken = {fold(seat.name) for seat in self.seats}
        candidates = (f"{name}{n}" if n > 1 else name for n in count(1))
        return next(candidate for candidate in candidates if fold(candidate) not in taken)

    def names_of(self, seat: int) -> list[str]:
        """What people may call a player: their name here, then any mention or earlier name."""
        player = self.seats[seat]
        mentions = [f"<@{player.address}>"] if player.address else []
        return [player.name, *mentions, *self.earlier_names(seat)]

    def earlier_names(self, seat: int) -> list[str]:
        return [self.record.aliases[alias].name for alias in self.seats[seat].earlier_aliases]

    def holder_before(self, handover: Handover) -> str:
        return self.record.aliases[handover.alias].name if handover.alias else handover.name

    def as_it_was(self, event: EventRecord) -> EventRecord:
        """The event with the names of any players who have since given up their seats."""
        later = [h for h in reversed(self.record.handovers) if event.number < h.events]
        names = {handover.seat: self.holder_before(handover) for handover in later}
        return event._replace(text=with_names(event.text, names)) if names else event

    def has_begun(self, seat: int) -> bool:
        """Whether the seat has had a clock or a prompt since the table was loaded."""
        return seat in self.clocks or seat in self._prompt_states

    def let_go(self) -> None:
        """Break the reference cycles, so that it is freed without a full garbage collection."""
        self._feeds, self.detours = [], ()

    def prompt_state(self, seat: int) -> PromptState:
        if seat not in self._prompt_states:
            player = self.seats[seat]
            self._prompt_states[seat] = PromptState(player.cursor, player.decision)
        return self._prompt_states[seat]

    def clock(self, seat: int) -> SeatClock:
        return self.clocks.get(seat) or self.clocks.setdefault(seat, SeatClock())

    def waiting(self) -> Mapping[int, Ask]:
        return self.game.engine.waiting(self.state) if self.playing else {}

    def asked(self) -> dict[int, Ask]:
        """The decisions that people must make."""
        waiting = self.waiting().items()
        return {n: ask for n, ask in waiting if ask.clock != "auto" and not self.computer_at(n)}

    @property
    def round_decision(self) -> int:
        """While everyone decides at once, the number that a control for all of them carries."""
        in_round = any(ask.clock == "round" for ask in self.waiting().values())
        return self.record.turn_decision if in_round else 0

    def is_in(self, seat: int) -> bool:
        return self.playing and seat in self.game.engine.still_in(self.state)

    def view(self, seat: int | None) -> Any:
        return self.game.engine.view(self.state, seat)

    def menu(self, seat: int | None) -> Menu:
        """The seat's legal moves as a menu. It is kept, so that the answer is read by it too.

        With no seat, it is the moves of a round, as they are put to the whole table.
        """
        if not self.playing:
            return Menu(())
        if not self._menus or self._menus[0] != self.record.move_count:
            self._menus = self.record.move_count, {}
        if seat not in (menus := self._menus[1]):
            mover = min(self.waiting()) if seat is None else seat
            view, moves = self.view(seat), self.game.engine.legal(self.state, mover)
            menus[seat] = Menu((self.game.ui.offer(view, move), move) for move in moves)
        return menus[seat]

    def reader(self, seat: int, menu: Menu) -> Reader:
        names = list(map(self.names_of, range(len(self.seats))))
        variants = partial(self.game.engine.variants, self.state, seat)
        titles = {card.key: render(card.title, {}) for card in self.house_cards()}
        return Reader(menu, names, seat, self.game, self.view(seat), variants, titles)

    def house_cards(self) -> list[CardEntry]:
        """Those that a hand may hold, with their words filled in."""
        cards = self.game.ui.house_cards(self.view(None)) if self.record.house_cards else ()
        return [reworded(card, self.named) for card in cards]

    def named(self, text: Text, *, calling: str = "") -> Text:
        """Put names in the place of seats. People on the network `calling` keep their alerts."""
        if text.isascii():
            return without_spare_stops(text)  # it has no marks

        def name(number: str) -> Text:
            # A move that somebody typed may be repeated back with any seat in it.
            return (
                quoted(self.seats[int(number)].name) if int(number) < len(self.seats) else "nobody"
            )

        def call(number: str) -> Text:
            seat = self.seats[int(number)]
            alerted = calling and seat.network == calling and not self.is_away(int(number))
            return mention(seat.address, seat.name) if alerted else name(number)

        def look_up(reference: str) -> Text:
            owner, index, *part = reference.split()
            items = self.record.house_cards if owner == "house" else self.seats[int(owner)].items
            words = self.record.words.get(items[int(index)][1] or 0, "")
            return quoted(getattr(Signed.unpacked(words), *part) if part else words or "something")

        style = {Mark.SEAT: name, Mark.CALL: call, Mark.REFERENCE: look_up}
        return without_spare_stops(restyle(text, style))

    def _decode(self, stored: bytes) -> Any:
        engine = self.game.engine
        if self.is_outdated and engine.upgrade:
            return engine.upgrade(msgspec.msgpack.decode(stored), self.options)
        return msgspec.msgpack.decode(stored, type=engine.state_type)


def with_names(text: Text, names: Mapping[int, str]) -> Text:
    """Put these names in the place of their seats, and leave the other seats as they are."""

    def name(mark: Mark, seat: str) -> Text:
        return quoted(names[int(seat)]) if int(seat) in names else marked(mark, seat)

    return restyle(text, {mark: partial(name, mark) for mark in (Mark.SEAT, Mark.CALL)})


def mention(address: str, name: str) -> Text:
    """An alert, as adapters are given it. Each network uses the half that it needs."""
    return marked(Mark.CALL, f"{address} {name}")
