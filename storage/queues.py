"""Queries for the people who wait for the next game in a channel."""

from collections.abc import Iterable
from sqlite3 import Connection

from storage.records import Channel


class Queues:
    def __init__(self, sql: Connection) -> None:
        self._sql = sql

    def waiting(self, channels: Iterable[Channel], now: float) -> list[tuple[int, Channel]]:
        """Each person, and where they wait, in the order in which they came."""
        query = (
            "select id, person from queued"
            " where network = ? and channel = ? and (until is null or until > ?)"
        )
        found = {
            number: (person, channel)
            for channel in channels
            for number, person in self._sql.execute(query, (channel.network, channel.key, now))
        }
        return [found[number] for number in sorted(found)]

    def channels_of(self, person: int, network: str, now: float) -> list[str]:
        query = (
            "select channel from queued"
            " where person = ? and network = ? and (until is null or until > ?)"
        )
        return [key for (key,) in self._sql.execute(query, (person, network, now))]

    def add(self, person: int, network: str, channel: str) -> None:
        insert = "insert or replace into queued (person, network, channel) values (?, ?, ?)"
        self._sql.execute(insert, (person, network, channel))

    def remove(self, person: int, network: str, channel: str) -> None:
        query = "delete from queued where person = ? and network = ? and channel = ?"
        self._sql.execute(query, (person, network, channel))

    def clear(self, network: str, channel: str) -> None:
        query = "delete from queued where network = ? and channel = ?"
        self._sql.execute(query, (network, channel))

    def keep(self, channels: Iterable[Channel], now: float, until: float | None) -> None:
        """Say how long these channels' queues last. Places that have lapsed are not revived."""
        self._sql.execute("delete from queued where until <= ?", [now])
        self._sql.executemany(
            "update queued set until = ? where network = ? and channel = ?",
            [(until, channel.network, channel.key) for channel in channels],
        )
