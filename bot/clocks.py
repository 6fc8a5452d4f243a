"""Everything that happens because time has passed: timeouts, computers' moves, idle tables."""

import logging
import math
from asyncio import AbstractEventLoop
from collections.abc import Callable
from typing import TYPE_CHECKING

from bot import computers
from bot.change import Change
from bot.faults import FAULT, report
from bot.table import Table
from bot.thinkers import THINKING_SECONDS, Thinkers, conclusion
from games.game import Ask
from games.text import call, counted, typed
from storage.errors import StorageError

if TYPE_CHECKING:
    from bot.host import Host

log = logging.getLogger(__name__)

_HOUR = 3600
LOBBY_SECONDS = _HOUR / 2
SLOW_LOBBY_SECONDS = 48 * _HOUR
STALE_SECONDS = 7 * 24 * _HOUR  # for a game whose clocks cannot run
UNTOLD_SECONDS = _HOUR  # for a result that cannot be delivered
RETRY_SECONDS = 15
SPLIT_SECONDS = 300
_MOST_EXCUSES = 3  # in one game, because a netsplit can be faked
_REMINDER = 1 / 3  # of the time is left
_CHECKPOINTS = 48  # in a long wait. A crash gives back only the time since the last.


class Timekeeper:
    def __init__(self, host: "Host", loop: AbstractEventLoop) -> None:
        self._host, self._loop, self._time = host, loop, host.time
        self._settings = host.config.tables
        self._thinkers = Thinkers()

    def watch(self, table: Table) -> None:
        """The table has changed."""
        _stop_idle_clock(table)
        self.resume(table)

    def resume(self, table: Table) -> None:
        if not table.timer:
            limit = _idle_limit(table)
            wait = min(limit, self._settings.slow_hours * _HOUR) if table.slow else limit
            seconds = min(wait / _CHECKPOINTS, limit - table.record.idle_seconds)
            table.idle_since = self._time.time()
            table.timer = self._time.call_later(seconds, self._check_idle, table)
        self.update(table)

    def update(self, table: Table) -> None:
        """Clear away the decisions that are over, and start the clocks that should be running."""
        if table.in_lobby:
            return
        waiting = table.waiting()
        for number, seat in enumerate(table.seats):
            desk = table.desk(number)
            if desk.decision != seat.decision or table.ended:
                desk.stop_clock()
                desk.decision, desk.opened, desk.tips = seat.decision, "/", None
                desk.prompted, desk.hinted, desk.steps = False, False, 0
            if desk.timer or not (ask := waiting.get(number)):
                continue
            if ask.clock == "auto" or table.computer_at(number):
                self._pace(table, number, ask)
            elif desk.prompted and seat.network in self._host.online:
                self._start(table, number, ask)

    def seconds_left(self, table: Table, seat: int) -> float | None:
        desk = table.desk(seat)
        return max(0, desk.deadline - self._time.time()) if desk.timer and desk.prompted else None

    def note_time_left(self, table: Table) -> None:
        if table.timer:
            now = self._time.time()
            table.record.idle_seconds += max(0, now - table.idle_since)
            table.idle_since = now
        for number in table.desks:
            if (seconds := self.seconds_left(table, number)) is not None:
                table.seats[number].seconds_left = seconds

    def hold(self, table: Table, network: str) -> None:
        """Stop the clocks of one network's players, and the computers' if nobody else watches."""
        self.note_time_left(table)
        for number, desk in table.desks.items():
            if table.seats[number].network in (network, ""):
                desk.stop_clock()
        if any(channel.network in self._host.online for channel in table.record.channels):
            self.update(table)
        else:
            _stop_idle_clock(table)

    def await_list(self, table: Table, seat: int) -> None:
        """A step of a move has opened another list. The clock stands until that is sent."""
        desk = table.desk(seat)
        desk.steps += 1
        if desk.awaits_list:
            self.note_time_left(table)
            desk.stop_clock()
            desk.prompted = False

    def excuse(self, table: Table, seat: int) -> None:
        """A netsplit has taken this player, so for a while they cannot run out of time."""
        desk = table.desk(seat)
        if desk.excuses < _MOST_EXCUSES:
            desk.excuses += 1
            desk.excused_until = self._time.time() + SPLIT_SECONDS

    def welcome_back(self, table: Table, seat: int) -> None:
        """After a netsplit the clock begins again, once the prompt has been sent again."""
        desk = table.desk(seat)
        if desk.excused_until:
            desk.stop_clock()
            desk.excused_until, desk.prompted, desk.shown_for = 0, False, (-1, "")
            table.seats[seat].seconds_left = None
            self.update(table)

    def forget(self, table: Table) -> None:
        self.note_time_left(table)
        for desk in table.desks.values():
            desk.stop_clock()
        _stop_idle_clock(table)

    def close(self) -> None:
        for table in self._host.tables.values():
            self.forget(table)
        self._thinkers.close()

    def _start(self, table: Table, seat: int, ask: Ask) -> None:
        settings, player, desk = self._settings, table.seats[seat], table.desk(seat)
        if table.record.kind == "tutorial" or math.isinf(settings.turn_seconds):
            return
        whole = {"turn": settings.turn_seconds, "response": settings.response_seconds}.get(
            ask.clock, min(ask.seconds, settings.turn_seconds)
        )
        whole = settings.slow_hours * _HOUR if table.slow else whole
        seconds = whole if player.seconds_left is None else player.seconds_left
        desk.deadline = self._time.time() + seconds
        until_reminder = seconds - whole * _REMINDER
        if (ask.clock == "turn" or table.slow) and not player.reminded and until_reminder > 0:
            desk.timer = self._time.call_later(until_reminder, self._remind, table, seat)
        else:
            desk.timer = self._time.call_later(seconds, self._time_out, table, seat)

    def _pace(self, table: Table, seat: int, ask: Ask) -> None:
        """Computers wait until the last move has been told, or they would outrun the network."""
        pause, online = self._settings.computer_seconds, self._host.online
        feeds = [f for f in table.feeds() if f.channel.network in online and not f.cut_off]
        if not feeds or (pause and any(feed.sent < table.record.event_count for feed in feeds)):
            return
        desk = table.desk(seat)
        if _searches(table, seat, ask):
            pause = max(pause, THINKING_SECONDS)
            desk.thought = self._thinkers.think(table, seat, pause)
        elif ask.clock == "auto" and pause and math.isfinite(self._settings.turn_seconds):
            pause = max(pause, ask.seconds)
        desk.timer = self._loop.call_later(pause, self._move_on, table, seat)

    def _move_on(self, table: Table, seat: int) -> None:
        def play_a_beat(change: Change) -> None:
            change.step(seat, conclusion(table.desk(seat).thought))
            for _ in range(table.game.beat - 1):
                if (next_seat := _unhurried(table)) is None:
                    break
                change.step(next_seat)

        self._try(table, seat, play_a_beat)

    def _remind(self, table: Table, seat: int) -> None:
        desk = table.desk(seat)
        seconds = max(0, desk.deadline - self._time.time())
        desk.timer = self._time.call_later(seconds, self._time_out, table, seat)
        if desk.excused_until > self._time.time():
            return
        table.seats[seat].reminded = True
        self.note_time_left(table)
        self._host.save_quietly(table)
        for feed in table.feeds_of(seat):
            feed.tell(
                f"{call(seat)}: {_roughly(seconds)} left. {typed('hand')} lists your options."
            )
        self._host.wake(table)

    def _time_out(self, table: Table, seat: int) -> None:
        desk = table.desk(seat)
        if (grace := desk.excused_until - self._time.time()) > 0:
            desk.timer = self._time.call_later(grace, self._time_out, table, seat)
        else:
            self._try(table, seat, lambda change: change.time_out(seat))

    def _try(
        self, table: Table, seat: int, act: Callable[[Change], None], first_try: bool = True
    ) -> None:
        try:
            with self._host.changing(table) as change:
                act(change)
        except StorageError:  # the host has reported it, and stopped the time
            table.desk(seat).timer = self._time.call_later(0, self._try, table, seat, act)
        except Exception as error:
            report(log, f"Table {table.id} could not move on, and will try again", error)
            retry = self._time.call_later(RETRY_SECONDS, self._try, table, seat, act, False)
            table.desk(seat).timer = retry
            if first_try:
                self._host.tell(table, FAULT)

    def _check_idle(self, table: Table) -> None:
        """Save the clocks, and close a table at which nothing has happened for too long."""
        self.note_time_left(table)
        table.timer = None
        if _idle_limit(table) - table.record.idle_seconds >= 1:
            self._host.save_quietly(table)
            self.resume(table)
        elif table.ended:
            self._host.release(table)
        else:
            self._close(table)

    def _close(self, table: Table) -> None:
        reason = "Nobody dealt." if table.in_lobby else "Nothing has happened for a week."
        try:
            with self._host.changing(table) as change:
                change.call_off(reason)
        except Exception as error:
            report(log, f"Table {table.id} could not be closed", error)
            table.idle_since = self._time.time()
            table.timer = self._time.call_later(RETRY_SECONDS, self._check_idle, table)


def _idle_limit(table: Table) -> float:
    if table.in_lobby:
        return SLOW_LOBBY_SECONDS if table.slow else LOBBY_SECONDS
    return UNTOLD_SECONDS if table.ended else STALE_SECONDS


def _stop_idle_clock(table: Table) -> None:
    if table.timer:
        table.timer.cancel()
    table.timer = None


def _searches(table: Table, seat: int, ask: Ask) -> bool:
    return table.computer_at(seat) == computers.SEARCHING and ask.clock in ("turn", "response")


def _unhurried(table: Table) -> int | None:
    """A seat whose move needs neither a person, nor a search, nor a pause of its own."""
    for seat, ask in table.waiting().items():
        if ask.clock == "auto":
            return None if ask.seconds else seat
        if table.computer_at(seat) and not _searches(table, seat, ask):
            return seat
    return None


def _roughly(seconds: float) -> str:
    unit, size = next(
        u for u in (("hour", _HOUR), ("minute", 60), ("second", 0)) if seconds >= 2 * u[1]
    )
    return counted(round(seconds / (size or 1)), unit)
