"""Everything that happens because time has passed: timeouts, computers' moves, idle tables."""

import logging
import math
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager
from typing import Protocol

from bot.computers import levels, timing
from bot.computers.pool import SEARCH_PAUSE_SECONDS, SearchPool, move_found
from bot.config import TablesConfig
from bot.errors import FAULT, report
from bot.tables import results
from bot.tables.game_time import GameTime
from bot.tables.seat_clock import GRACE_SECONDS, Phase
from bot.tables.table import LAPSES_ALLOWED, Table
from bot.tables.transaction import Change
from games.api.engine import Ask
from games.api.text import Text, call, counted, typed
from storage.errors import StorageError

log = logging.getLogger(__name__)

_HOUR = 3600
LOBBY_SECONDS = _HOUR / 2
SLOW_LOBBY_SECONDS = 48 * _HOUR
STALE_SECONDS = 7 * 24 * _HOUR  # for a game whose clocks cannot run
UNTOLD_SECONDS = _HOUR  # for a result that cannot be delivered
RETRY_SECONDS = 15
_REMINDER = 1 / 3  # of the time is left
_CHECKPOINTS = 48  # in a long wait. A crash gives back only the time since the last.


class TableOwner(Protocol):
    """What the clocks need of the host."""

    online: set[str]

    def changing(self, table: Table) -> AbstractContextManager[Change]: ...
    def save_quietly(self, *tables: Table) -> None: ...
    def release(self, table: Table) -> None: ...
    def tell(self, table: Table, text: Text) -> None: ...
    def wake(self, table: Table) -> None: ...


class Timekeeper:
    """Starts and stops each seat's clock, and acts when one rings. It also closes idle tables."""

    def __init__(self, host: TableOwner, time: GameTime, settings: TablesConfig) -> None:
        self._host, self._time, self._settings = host, time, settings
        self._pool = SearchPool()

    def watch(self, table: Table) -> None:
        """Bring a table's timers up to date after a change."""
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
        """Reset the clocks of decisions that are over, and start those that should be running."""
        if table.in_lobby:
            return
        waiting = table.waiting()
        for number, seat in enumerate(table.seats):
            if number not in waiting and not table.has_begun(number):
                continue
            clock, prompt = table.clock(number), table.prompt_state(number)
            if prompt.decision != seat.decision or table.ended:
                clock.begin_decision()
                prompt.begin(seat.decision)
            if clock.phase is Phase.RUNNING and _holds_others_up(table, number):
                self.note_time_left(table)
                clock.pause()
            elif clock.phase is Phase.GRACE and not _holds_others_up(table, number):
                clock.end_grace(self._time.time())
            if clock.phase not in (Phase.WAITING, Phase.READY) or not (ask := waiting.get(number)):
                continue
            if ask.clock == "auto" or (table.computer_at(number) and ask.clock != "round"):
                self._pace(table, number, ask)
            elif clock.phase is Phase.READY and seat.network in self._host.online:
                self._start(table, number, ask)

    def mark_prompted(self, table: Table, seat: int) -> None:
        if table.playing and table.clock(seat).phase is Phase.WAITING and seat in table.asked():
            table.clock(seat).mark_prompted()
            self.update(table)

    def seconds_left(self, table: Table, seat: int) -> float | None:
        clock = table.clock(seat)
        return max(0, clock.deadline - self._time.time()) if clock.phase is Phase.RUNNING else None

    def seconds_to_decide(self, table: Table, seat: int) -> float | None:
        """Return the seconds left, or those that the clock will start with. None if untimed."""
        ask = table.asked().get(seat)
        if ask is None or (allowed := self._time_allowed(table, ask)) is None:
            return None
        known = self.seconds_left(table, seat), table.seats[seat].seconds_left
        return next((seconds for seconds in known if seconds is not None), allowed)

    def note_time_left(self, table: Table) -> None:
        if table.timer:
            now = self._time.time()
            table.record.idle_seconds += max(0, now - table.idle_since)
            table.idle_since = now
        for number in table.clocks:
            if (seconds := self.seconds_left(table, number)) is not None:
                table.seats[number].seconds_left = seconds

    def hold(self, table: Table, network: str) -> None:
        """Stop the clocks of one network's players, and the computers' if nobody else watches."""
        self.note_time_left(table)
        for number, clock in table.clocks.items():
            if table.seats[number].network in (network, ""):
                clock.pause()
        if any(channel.network in self._host.online for channel in table.record.channels):
            self.update(table)
        else:
            _stop_idle_clock(table)

    def await_list(self, table: Table, seat: int) -> None:
        """Stop the clock until the list that a step of a move has opened is sent."""
        if table.prompt_state(seat).awaits_list:
            self.note_time_left(table)
            table.clock(seat).reset()

    def restart(self, table: Table, seat: int) -> None:
        """Give the player their full time, from when their prompt has been sent again."""
        table.clock(seat).reset()
        table.prompt_state(seat).repeat()
        table.seats[seat].seconds_left = None

    def excuse(self, table: Table, seat: int) -> None:
        """Keep a player whom a netsplit has taken from running out of time, for a while."""
        table.clock(seat).excuse(self._time.time())

    def welcome_back(self, table: Table, seat: int) -> None:
        if table.clock(seat).excused_until:
            table.clock(seat).end_excuse()
            self.restart(table, seat)
            self.update(table)

    def stop(self, table: Table) -> None:
        self.note_time_left(table)
        for clock in table.clocks.values():
            clock.pause()
        _stop_idle_clock(table)

    def close(self, tables: Iterable[Table]) -> None:
        for table in tables:
            self.stop(table)
        self._pool.close()

    def _time_allowed(self, table: Table, ask: Ask) -> float | None:
        """Return the seconds that such a decision is given, or None if it is untimed."""
        settings = self._settings
        if not table.traits.timed or math.isinf(settings.turn_seconds):
            return None
        if table.slow:
            return settings.slow_hours * _HOUR
        turn = settings.turn_seconds
        clocks = {"turn": turn, "round": turn / 3, "response": settings.response_seconds}
        return clocks.get(ask.clock, min(ask.seconds, turn))

    def _start(self, table: Table, seat: int, ask: Ask) -> None:
        if (allowed := self._time_allowed(table, ask)) is None:
            return
        if _holds_others_up(table, seat):
            self._start_grace(table, seat)
            return
        player = table.seats[seat]
        seconds = allowed if player.seconds_left is None else player.seconds_left
        until_reminder = seconds - allowed * _REMINDER
        if (ask.clock == "turn" or table.slow) and not player.reminded and until_reminder > 0:
            timer = self._time.call_later(until_reminder, self._remind, table, seat)
        else:
            timer = self._time.call_later(seconds, self._time_out, table, seat)
        table.clock(seat).run(self._time.time() + seconds, timer)

    def _start_grace(self, table: Table, seat: int) -> None:
        clock = table.clock(seat)
        seconds = max(0, min(GRACE_SECONDS, self._settings.turn_seconds) - clock.grace_used)
        timer = self._time.call_later(seconds, self._stand_in, table, seat)
        clock.begin_grace(self._time.time(), timer)

    def _stand_in(self, table: Table, seat: int) -> None:
        seconds = LAPSES_ALLOWED * self._settings.turn_seconds
        table.clock(seat).await_return(self._time.time() + seconds)
        self._try(table, seat, lambda change: change.stand_in(seat))

    def _pace(self, table: Table, seat: int, ask: Ask) -> None:
        """Schedule a move that no person makes. It waits until the last one has been told."""
        pause, online = timing.pause_before(ask, self._settings), self._host.online
        feeds = [f for f in table.feeds() if f.channel.network in online and not f.cut_off]
        if not feeds or (pause and any(feed.is_behind for feed in feeds)):
            return
        search = None
        if _searches(table, seat, ask):
            pause = max(pause, SEARCH_PAUSE_SECONDS)
            search = self._pool.search(table.game, table.state, seat, pause)
        timer = self._time.loop.call_later(pause, self._move_on, table, seat)
        table.clock(seat).pace(timer, search)

    def _move_on(self, table: Table, seat: int) -> None:
        def play_until_next_pause(change: Change) -> None:
            change.step(seat, move_found(table.clock(seat).search))
            made = 1
            while (mover := _next_without_pause(table, made)) is not None:
                change.step(mover)
                made += 1

        self._try(table, seat, play_until_next_pause)

    def _remind(self, table: Table, seat: int) -> None:
        clock = table.clock(seat)
        seconds = max(0, clock.deadline - self._time.time())
        table.clock(seat).ring_again(self._time.call_later(seconds, self._time_out, table, seat))
        if clock.excused_until > self._time.time() or table.seats[seat].departed:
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
        clock = table.clock(seat)
        if (grace := clock.excused_until - self._time.time()) > 0:
            table.clock(seat).ring_again(self._time.call_later(grace, self._time_out, table, seat))
        else:
            self._try(table, seat, lambda change: change.time_out(seat))

    def _try(
        self, table: Table, seat: int, act: Callable[[Change], None], first_try: bool = True
    ) -> None:
        try:
            with self._host.changing(table) as change:
                act(change)
        except StorageError:  # the host has reported it, and stopped the time
            table.clock(seat).ring_again(self._time.call_later(0, self._try, table, seat, act))
        except Exception as error:
            report(log, f"Table {table.id} could not move on, and will try again", error)
            retry = self._time.call_later(RETRY_SECONDS, self._try, table, seat, act, False)
            table.clock(seat).ring_again(retry)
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


def _holds_others_up(table: Table, seat: int) -> bool:
    """Whether this player has gone, and keeps somebody waiting who has not."""
    seats = table.seats
    return seats[seat].departed and any(not seats[n].departed for n in results.active(table))


def _searches(table: Table, seat: int, ask: Ask) -> bool:
    return table.computer_at(seat) == levels.SEARCHING and ask.clock in ("turn", "response")


def _next_without_pause(table: Table, made: int) -> int | None:
    """Find a seat whose move needs neither a person, nor a search, nor a pause."""
    for seat, ask in table.waiting().items():
        if ask.clock == "auto" or (table.computer_at(seat) and not _searches(table, seat, ask)):
            return None if timing.needs_pause(table.game, ask, made) else seat
    return None


def _roughly(seconds: float) -> str:
    unit, size = next(
        u for u in (("hour", _HOUR), ("minute", 60), ("second", 0)) if seconds >= 2 * u[1]
    )
    return counted(round(seconds / (size or 1)), unit)
