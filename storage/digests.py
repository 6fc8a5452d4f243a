"""Keyed hashes, which let the bot know an address again without keeping it."""

import hashlib
from functools import cached_property
from sqlite3 import Connection


class Digester:
    def __init__(self, sql: Connection) -> None:
        self._sql = sql

    def __call__(self, text: str) -> str:
        return hashlib.blake2b(text.encode(), key=self._key, digest_size=16).hexdigest()

    @cached_property
    def _key(self) -> bytes:
        return bytes(self._sql.execute("select key from digest_key").fetchone()[0])
