"""Keyed hashes, which let the bot know an address again without keeping it."""

import hashlib
from functools import cached_property

from storage.queries import Queries


class Digester(Queries):
    def __call__(self, text: str) -> str:
        return hashlib.blake2b(text.encode(), key=self._key, digest_size=16).hexdigest()

    @cached_property
    def _key(self) -> bytes:
        return self._value(bytes, "select key from digest_key")
