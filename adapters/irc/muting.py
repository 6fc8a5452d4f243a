"""Works out when Solanum's channel mode +z keeps the bot's lines from all but the operators.

With +z, a line that +m, a ban or a quiet would refuse goes to the operators, and its sender is told
nothing. So the bot must read those modes for itself.
"""

from collections.abc import Callable, Iterable
from fnmatch import fnmatchcase

from irc.client import Event

from adapters.irc import modes
from adapters.irc.connection import Connection

_SOFTWARE = ("solanum", "charybdis", "ircd-seven")  # elsewhere +z means something else


class Muting:
    """The modes of one channel that could mute a bot with no voice there."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._modes: set[tuple[str, str]] = set()  # each with its mask, if it is a ban or a quiet

    @property
    def possible(self) -> bool:
        software = self._connection.software.lower()
        return ("z", "") in self._modes and any(word in software for word in _SOFTWARE)

    def note_modes(self, words: list[str]) -> None:
        for adding, mode, mask in modes.changes(self._connection.features, words):
            if mode in "zmbq":
                (self._modes.add if adding else self._modes.discard)((mode, mask))

    def note_listed(self, event: Event) -> None:
        """Take in an answer to `lists_query`."""
        match event.type, event.arguments:
            case "banlist", [_, mask, *_]:
                self._modes.add(("b", mask))
            case "728", [_, "q", mask, *_]:
                self._modes.add(("q", mask))

    def mutes(self, hostmask: str, fold: Callable[[str], str]) -> bool:
        if not self.possible:
            return False
        masks = [fold(mask) for _, mask in self._modes if mask]
        return ("m", "") in self._modes or self._any_matches(masks, fold(hostmask))

    def _any_matches(self, masks: Iterable[str], hostmask: str) -> bool:
        """Whether a mask catches the bot. Of the extended ones, only $a and $~a are read."""
        by_login = "$a" if self._connection.logged_in else "$~a"
        return any(
            mask == by_login or fnmatchcase(hostmask, mask.replace("[", "[[]"))
            for mask in (each.partition("$#")[0] for each in masks)  # less a ban's forward
        )


def lists_query(channel: str) -> tuple[str, str]:
    return f"MODE {channel} b", f"MODE {channel} q"
