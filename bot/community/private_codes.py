"""Private codes: for a guest, for linking channels, and for joining two identities."""

import secrets
from collections.abc import Callable
from typing import TypeVar

from bot.addresses import Person, Place
from bot.limits import Allowance
from games.api.names import bare
from games.api.text import Refusal, fold

T = TypeVar("T", Person, Place)

CODE_MINUTES = 10
MOST_GUESSES = 5  # from one origin in that time
GUEST_CODE_LENGTH = 8
_OFFER_LENGTH = 12
_ALPHABET = "abcdefghjkmnpqrstuvwxyz23456789"  # none can be taken for another


def new_code(length: int) -> str:
    return "".join(secrets.choice(_ALPHABET) for _ in range(length))


class Codes:
    """Offers short-lived codes, and limits wrong guesses. A restart ends every offer."""

    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._offers: dict[str, tuple[float, Person | Place]] = {}
        self._guesses = Allowance(MOST_GUESSES, 60 * CODE_MINUTES, now)

    def offer(self, subject: Person | Place) -> str:
        """A code that stands for the subject, in the place of any that it had."""
        self._offers = {
            code: (expiry, other)
            for code, (expiry, other) in self._offers.items()
            if expiry > self._now() and other != subject
        }
        code = new_code(_OFFER_LENGTH)
        self._offers[code] = self._now() + 60 * CODE_MINUTES, subject
        return code

    def look_up(self, asker: Person, words: str, kind: type[T]) -> T:
        expiry, subject = self._offers.get(self.read(asker, words), (0, None))
        if expiry <= self._now() or not isinstance(subject, kind):
            raise self.wrong(asker, "That code is wrong, used or expired. Ask for a new one.")
        return subject

    def use_up(self, words: str) -> None:
        del self._offers[bare(fold(words))]

    def read(self, asker: Person, words: str) -> str:
        if self._guesses.is_spent(asker.source):
            raise Refusal(f"Too many wrong codes. Try again in {CODE_MINUTES} minutes.")
        return bare(fold(words))

    def wrong(self, asker: Person, reason: str) -> Refusal:
        self._guesses.spend(asker.source)
        return Refusal(reason)
