"""Everything that happens because time has passed: timeouts, computers' moves, idle lobbies."""

import logging
import math
from asyncio import AbstractEventLoop
from collections.abc import Callable
from contextlib import AbstractContextManager

from bot.change import Change
from bot.config import Clocks
from bot.table import Desk, Table
from games.text import typed, who

log = logging.getLogger(__name__)

LOBBY_SECONDS = 30 * 60
RETRY_SECONDS = 15
FAULT = "Something broke on my side. The game stands where it was, and nothing is lost."


class Timekeeper:
    def __init__(
        self,
        settings: Clocks,
        loop: AbstractEventLoop,
        changing: Callable[[Table], AbstractContextManager[Change]],
        wake: Callable[[Table], None],
    ) -> None:
        self.settings = settings
        self.running: set[str] = set()  # the networks that are online
        self._loop = loop
        self._changing = changing
        self._wake = wake

    def update(self, table: Table) -> None:
        """Clear away the decisions that are over, and start the clocks that should be running."""
        if table.timer:
            table.timer.cancel()
            table.timer = None
        online = table.record.channels[0].network in self.running
        if table.in_lobby:
            if online:
                table.timer = self._loop.call_later(LOBBY_SECONDS, self._close_lobby, table)
            return
        waiting = table.waiting()
        for number, seat in enumerate(table.seats):
            desk = table.desk(number)
            if desk.decision != seat.decision or table.ended:
                _cancel(desk)
                desk.decision, desk.opened, desk.prompted = seat.decision, "/", False
            if number not in waiting or desk.timer or not online:
                continue
            if seat.level:
                self._set(table, number, self.settings.computer_seconds)
            elif desk.prompted:
                turn = waiting[number].clock == "turn"
                full = self.settings.turn_seconds if turn else self.settings.response_seconds
                self._set(table, number, full if seat.seconds_left is None else seat.seconds_left)

    def note_time_left(self, table: Table) -> None:
        for number, desk in table.desks.items():
            if desk.timer:
                table.seats[number].seconds_left = max(0, desk.deadline - self._loop.time())

    def hold(self, table: Table) -> None:
        self.note_time_left(table)
        for desk in table.desks.values():
            _cancel(desk)
        self.update(table)

    def _set(self, table: Table, seat: int, seconds: float) -> None:
        if math.isfinite(seconds):
            desk = table.desk(seat)
            desk.deadline = self._loop.time() + seconds
            desk.timer = self._loop.call_later(seconds, self._ring, table, seat)

    def _ring(self, table: Table, seat: int, first_try: bool = True) -> None:
        try:
            with self._changing(table) as change:
                if table.seats[seat].level:
                    change.play_computer(seat)
                else:
                    if table.waiting()[seat].clock == "turn":
                        change.say(f"{who(seat)} is out of time.")
                    change.apply(seat, table.game.default(table.state, seat), "timeout")
        except Exception:
            log.exception("Table %d could not move on; trying again soon", table.id)
            retry = self._loop.call_later(RETRY_SECONDS, self._ring, table, seat, False)
            table.desk(seat).timer = retry
            if first_try:
                table.notice = FAULT
                self._wake(table)

    def _close_lobby(self, table: Table) -> None:
        try:
            with self._changing(table) as change:
                change.end(
                    "abandoned", f"Nobody dealt, so the table closes. {typed('new')} opens one."
                )
        except Exception:
            log.exception("Table %d could not be closed", table.id)
            self.update(table)


def _cancel(desk: Desk) -> None:
    if desk.timer:
        desk.timer.cancel()
        desk.timer = None
