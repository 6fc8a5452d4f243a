"""One player's panel: which message it lives in, and what it shows beside their prompt.

A hand is dealt to their DMs, and to an ephemeral message if they have one. The first that they
use becomes the panel's `Home`, and the other is put away.

    UNDECIDED, or any other   --- typed, answered_in_dm ---->  DM
                              --- answered_in_channel ------>  EPHEMERAL   once they have a hand
                              --- moved_at_table ----------->  TABLE
    TABLE                     --- lose_table --------------->  UNDECIDED

An ephemeral message `fade`s just before its token expires, or when they move to their DMs. It is
then taken down, and they get a DM again. `NextDm` says how that is to be sent.

    EDIT         --- typed, lose_table --------->  NEW
    NEW          --- sent_dm, or a new home ---->  EDIT
    either       --- dms_refused --------------->  NONE   until `typed` or `answered_in_dm`

`panels.py` decides when these happen, and makes the requests. None of this is stored. Only the
methods here assign to a panel.
"""

import asyncio
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

import discord

from adapters.discord.posts import Post
from games.api.text import Text

_NOTES_KEPT = 4
_DRIFT_SECONDS = 3
_FADE_SECONDS = 14 * 60


class Home(Enum):
    UNDECIDED = auto()
    DM = auto()
    EPHEMERAL = auto()
    TABLE = auto()  # the table's own message, in a game with no secrets


class NextDm(Enum):
    EDIT = auto()
    NEW = auto()  # it is their first hand, or they have typed beneath the last
    NONE = auto()  # their DMs are closed, and asking again would count towards a ban


class Look(NamedTuple):
    """The last decision that a player is known to have looked at, and when."""

    decision: int = 0
    at: float | None = None


class Contents(NamedTuple):
    """As much of what a DM shows as is worth a rationed edit."""

    decision: int = 0
    events: int = 0
    notes: Sequence[Text] = ()


@dataclass(slots=True)
class Panel:
    address: str  # and not a seat, since seats are shuffled and change hands between two requests
    next_dm: NextDm
    dm: Post | None
    dm_contents: Contents = field(default_factory=Contents)
    home: Home = Home.UNDECIDED
    ephemeral: Post | None = None
    faded: bool = False
    seen: Look = field(default_factory=Look)
    since: int = 0  # the first event of their last move
    notes: Sequence[Text] = ()  # kept until they move, as edits are silent
    page: tuple[str, Sequence[Text]] = ("", ())  # opened in the place of the table
    deadline: int = 0
    answers: int = 0  # to taps, on their way; the sender keeps out of those
    _fading: asyncio.TimerHandle | None = None

    # Where it is.

    @property
    def wants_dm(self) -> bool:
        elsewhere = self.home is Home.TABLE or (self.home is Home.EPHEMERAL and self.ephemeral)
        return not elsewhere

    def typed(self) -> None:
        self.home, self.next_dm, self.faded = Home.DM, NextDm.NEW, True

    def answered_in_dm(self, post: Post, *, dealt: bool) -> None:
        self.home, self.faded = Home.DM, dealt
        self.sent_dm(post)

    def answered_in_channel(self, post: Post, *, dealt: bool, expire: Callable[[], None]) -> None:
        self.ephemeral, self.faded = post, False
        if dealt:
            self._move_away(Home.EPHEMERAL)
        self.stop_fading()
        self._fading = asyncio.get_running_loop().call_later(_FADE_SECONDS, expire)

    def moved_at_table(self) -> None:
        self._move_away(Home.TABLE)
        self.fade()

    def lose_table(self) -> None:
        if self.home is Home.TABLE:
            self.home = Home.UNDECIDED
            if self.next_dm is NextDm.EDIT:
                self.next_dm = NextDm.NEW

    def fade(self) -> None:
        self.faded = True

    def stop_fading(self) -> None:
        """Cancel the timer, which would otherwise keep the table in memory."""
        if self._fading:
            self._fading.cancel()
        self._fading = None

    def sent_dm(self, post: Post) -> None:
        self.dm, self.next_dm = post, NextDm.EDIT

    def dms_refused(self) -> None:
        self.next_dm = NextDm.NONE

    def put_away(self, post: Post) -> None:
        if self.dm is post:
            self.dm = None
        elif self.ephemeral is post:
            self.ephemeral = None

    @contextmanager
    def answering(self) -> Iterator[None]:
        self.answers += 1
        try:
            yield
        finally:
            self.answers -= 1

    def _move_away(self, home: Home) -> None:
        self.home = home
        if self.next_dm is NextDm.NEW:
            self.next_dm = NextDm.EDIT

    # What it shows.

    def look(self, decision: int) -> None:
        self.seen = Look(decision, asyncio.get_running_loop().time())
        self.open_page()

    def open_page(self, name: str = "", lines: Sequence[Text] = ()) -> None:
        """Show a page in the place of the table or, with no name, the table again."""
        self.page = name, lines

    def note(self, *notes: Text) -> None:
        self.notes = tuple(dict.fromkeys(filter(None, [*self.notes, *notes])))[-_NOTES_KEPT:]

    def mark_moved(self, first_event: int) -> None:
        self.since, self.notes = first_event, ()

    def mark_dm_shown(self, contents: Contents) -> None:
        self.dm_contents = contents

    def set_deadline(self, seconds: float | None) -> None:
        """Move the deadline, unless by so little that each second would make a new screen."""
        deadline = 0 if seconds is None else round(discord.utils.utcnow().timestamp() + seconds)
        if abs(deadline - self.deadline) > _DRIFT_SECONDS:
            self.deadline = deadline
