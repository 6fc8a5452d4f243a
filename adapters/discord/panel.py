"""Where one player's panel is, and what it shows beside their prompt. None of this is stored.

A hand is dealt to their DMs, and to an ephemeral message if they have one. The first that they
tap is their home, and the other is put away. If their home fails, they get a DM again.
"""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

import discord

from adapters.discord.posts import Post
from games.api.text import Text

_NOTES_KEPT = 4
_DRIFT_SECONDS = 3


class Home(Enum):
    UNDECIDED = auto()
    DM = auto()
    EPHEMERAL = auto()
    TABLE = auto()  # the table's own message, in a game with no secrets


@dataclass(slots=True)
class Panel:
    address: str  # and not a seat, since seats are shuffled and change hands between two requests
    since: int  # the first event of their last move
    dm_owed: bool  # the next DM is to be a new message: their first hand, or they have typed
    home: Home = Home.UNDECIDED
    dm: Post | None = None
    # The decision that it offers, how much of the story, and its notes.
    dm_shows: tuple[int, int, list[Text]] = (0, 0, [])
    dms_closed: bool = False  # asking again would count towards a ban
    ephemeral: Post | None = None
    fading: asyncio.TimerHandle | None = None
    faded: bool = False  # the ephemeral message is to be taken down, while its token still can
    answering: int = 0  # taps whose answers are on their way; the sender keeps out of those
    notes: list[Text] = field(default_factory=list)  # kept until they move, as edits are silent
    page: tuple[str, Sequence[Text]] = ("", ())  # opened in the place of the table
    deadline: int = 0
    seen: int = 0  # the last decision that they are known to have looked at,
    seen_at: float | None = None  # and when
    seen_dealt: bool = False  # the cards had been dealt before that

    @property
    def wants_dm(self) -> bool:
        elsewhere = self.home is Home.TABLE or (self.home is Home.EPHEMERAL and self.ephemeral)
        return not elsewhere

    def note(self, *notes: Text) -> None:
        self.notes = list(dict.fromkeys(filter(None, [*self.notes, *notes])))[-_NOTES_KEPT:]

    def stop_fading(self) -> None:
        """The timer holds the table, which would otherwise never be freed."""
        if self.fading:
            self.fading.cancel()
        self.fading = None

    def look(self, decision: int, *, dealt: bool = True) -> None:
        self.seen_dealt = dealt
        self.seen, self.seen_at = decision, asyncio.get_running_loop().time()
        self.page = ("", ())

    def mark_moved(self, first_event: int) -> None:
        self.since, self.notes = first_event, []

    def set_deadline(self, seconds: float | None) -> None:
        """Small changes are ignored, or each second would make a new screen."""
        deadline = 0 if seconds is None else round(discord.utils.utcnow().timestamp() + seconds)
        if abs(deadline - self.deadline) > _DRIFT_SECONDS:
            self.deadline = deadline
