"""Queries for the people who wait for the next game in a channel."""

from collections.abc import Iterable

from storage.queries import Queries
from storage.records import Channel


class Queues(Queries):
    def waiting(self, channels: Iterable[Channel], now: float) -> list[tuple[int, Channel]]:
        """List each person, and where they wait, in the order in which they came."""
        query = (
            "select id, person from queued"
            " where network = ? and channel = ? and (until is null or until > ?)"
        )
        found = {
            number: (person, channel)
            for channel in channels
            for number, person in self._run(query, channel.network, channel.key, now)
        }
        return [found[number] for number in sorted(found)]

    def channels_of(self, person: int, network: str, now: float) -> list[str]:
        query = (
            "select channel from queued"
            " where person = ? and network = ? and (until is null or until > ?)"
        )
        return self._rows(str, query, person, network, now)

    def add(self, person: int, network: str, channel: str) -> None:
        insert = "insert or replace into queued (person, network, channel) values (?, ?, ?)"
        self._run(insert, person, network, channel)

    def remove(self, person: int, network: str, channel: str) -> None:
        query = "delete from queued where person = ? and network = ? and channel = ?"
        self._run(query, person, network, channel)

    def clear(self, network: str, channel: str) -> None:
        self._run("delete from queued where network = ? and channel = ?", network, channel)

    def keep(self, channels: Iterable[Channel], now: float, until: float | None) -> None:
        """Say how long these channels' queues last. Places that have expired are not revived."""
        self._run("delete from queued where until <= ?", now)
        self._sql.executemany(
            "update queued set until = ? where network = ? and channel = ?",
            [(until, channel.network, channel.key) for channel in channels],
        )
