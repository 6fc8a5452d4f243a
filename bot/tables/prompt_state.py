"""The life of one player's prompt: the private message that lists their options.

A prompt is either DUE or SHOWN. Adapters ask for what is due when their network can take more, so
a prompt is composed as late as possible, and an outdated one is never sent.

                 mark_sent
        DUE  ----------------->  SHOWN
             <-----------------
      begin        the player has a new decision
      open_list    they have taken one step of a move, such as picking a card
      repeat       their client may have lost it, as after a netsplit
      rewind       the connection broke, so all that is unconfirmed is told again
      mark_lost    it is known not to have arrived

A typed number means what it meant in the last list that was sent, which is `shown`. That outlives
`begin`, so a late answer is read as it was meant, and is then refused if it is no longer legal.
Apart from all this, a player may `request` their hand, and may have notes waiting.

None of this is stored: after a restart, every prompt is due. Only the methods here assign to it.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from games.api.teaching import Tip
from games.api.text import Text

_FREE_STEPS = 8  # in one decision, or stepping to and fro could hold up a table for good
_MOST_NOTES = 5


class Phase(Enum):
    DUE = auto()
    SHOWN = auto()


@dataclass(slots=True)
class PromptState:
    told: int  # how many events have been sent; the seat's cursor follows once they have arrived
    decision: int
    phase: Phase = Phase.DUE
    opened: str = "/"  # the list that they have reached, in a move chosen step by step
    steps: int = 0  # taken in this decision
    shown: Sequence[str] = ()  # the paths of the last list sent
    shown_at: int = -1  # how many moves the table had made by then
    shown_in: int = -1  # and which turn it was
    tips: Sequence[Tip] | None = None  # for this decision, once they have been sent
    requested: bool = False
    notes: Sequence[Text] = ()

    @property
    def awaits_list(self) -> bool:
        """Whether they have taken a step, so their clock stands until the next list is sent."""
        return self.phase is Phase.DUE and 0 < self.steps <= _FREE_STEPS

    @property
    def is_dawdling(self) -> bool:
        return self.steps >= _FREE_STEPS

    def begin(self, decision: int) -> None:
        self.phase, self.decision, self.opened, self.steps = Phase.DUE, decision, "/", 0
        self.tips = None

    def open_list(self, path: str, *, unasked: bool) -> None:
        """Take one step of a move. If nobody waits for it, its list counts as requested."""
        self.phase, self.opened, self.requested = Phase.DUE, path, unasked
        self.steps += 1

    def repeat(self) -> None:
        self.phase = Phase.DUE

    def rewind(self, cursor: int) -> None:
        self.phase, self.told = Phase.DUE, cursor

    def mark_lost(self, cursor: int) -> None:
        self.rewind(cursor)
        self.shown, self.shown_in = (), -1

    def mark_sent(self, paths: Sequence[str], moves: int, turn: int) -> None:
        self.phase, self.shown, self.shown_at = Phase.SHOWN, paths, moves
        self.shown_in = turn

    def mark_unchanged(self, moves: int) -> None:
        """Note that the list is still right, though others have moved since it was sent."""
        self.shown_at = moves

    def mark_told(self, cursor: int, notes: Sequence[Text] = (), tips: Sequence[Tip] = ()) -> None:
        """Note that the player has had what came with the list, or that there was nothing."""
        self.requested, self.told = False, max(self.told, cursor)
        self.notes = [note for note in self.notes if note not in notes]
        self.tips = self.tips or tips or None

    def request(self, *, afresh: bool = False) -> None:
        """Ask for the hand to be sent. `afresh` also forgets the numbers of the last list."""
        self.requested, self.shown = True, () if afresh else self.shown

    def add_note(self, note: Text) -> None:
        if note and note not in self.notes:
            self.notes = [*self.notes, note][-_MOST_NOTES:]
