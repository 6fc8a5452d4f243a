"""The clock of one seat, during one decision.

A person's clock runs only when they can move: their prompt has been sent, and their network is up.

              mark_prompted              run
    WAITING  -------------->  READY  ----------->  RUNNING
       ^ |                           <-----------
       | | pace                          pause
       | v
      PACING

For a player who has parted or quit, GRACE takes the place of RUNNING, and their own time stands.

`reset` leads back to WAITING from anywhere: the decision is over, or its prompt must be sent again.
A computer needs no prompt. Its seat is PACING for as long as it pauses, or searches, before a move.

This says only what state a clock is in. `clocks.py` decides when it changes, and what happens when
a timer rings. The seconds left are stored with the seat. Only the methods here assign to a clock.
"""

from asyncio import TimerHandle
from concurrent.futures import Future
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from bot.tables.game_time import Timer

SPLIT_SECONDS = 300
GRACE_SECONDS = 20  # in one decision, however often the player comes and goes
_MOST_EXCUSES = 3  # in one game, because a netsplit can be faked


class Phase(Enum):
    WAITING = auto()
    READY = auto()
    RUNNING = auto()
    GRACE = auto()
    PACING = auto()


@dataclass(slots=True)
class SeatClock:
    phase: Phase = Phase.WAITING
    deadline: float = 0
    search: "Future[Any] | None" = None
    excused_until: float = 0  # after a netsplit, the player cannot run out of time until then
    grace_used: float = 0
    awaited_until: float = 0  # after a stand-in, nobody can stop the game to win by it until then
    _grace_began: float = 0
    _excuses: int = 0
    _timer: Timer | TimerHandle | None = None

    def mark_prompted(self) -> None:
        """Note that the prompt has reached the player, or never will."""
        if self.phase is Phase.WAITING:
            self.phase = Phase.READY

    def run(self, deadline: float, timer: Timer) -> None:
        self.phase, self.deadline, self._timer = Phase.RUNNING, deadline, timer

    def begin_grace(self, now: float, timer: Timer) -> None:
        self.phase, self._grace_began, self._timer = Phase.GRACE, now, timer

    def end_grace(self, now: float) -> None:
        self.grace_used += now - self._grace_began
        self.pause()

    def await_return(self, until: float) -> None:
        self.awaited_until = until

    def begin_decision(self) -> None:
        self.reset()
        self.grace_used = 0

    def pace(self, timer: TimerHandle, search: "Future[Any] | None") -> None:
        self.phase, self._timer, self.search = Phase.PACING, timer, search

    def ring_again(self, timer: Timer) -> None:
        """Replace a timer that has rung, after a reminder or a failure, in the same decision."""
        self._timer = timer

    def pause(self) -> None:
        for job in filter(None, (self._timer, self.search)):
            job.cancel()
        self._timer = self.search = None
        prompted = self.phase in (Phase.READY, Phase.RUNNING, Phase.GRACE)
        self.phase = Phase.READY if prompted else Phase.WAITING

    def reset(self) -> None:
        self.pause()
        self.phase = Phase.WAITING

    def excuse(self, now: float) -> None:
        if self._excuses < _MOST_EXCUSES:
            self._excuses += 1
            self.excused_until = now + SPLIT_SECONDS

    def end_excuse(self) -> None:
        self.reset()
        self.excused_until = 0
