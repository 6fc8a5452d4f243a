"""Calls a player who has not noticed that the table is waiting, once, and tidies the call away."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from weakref import WeakKeyDictionary

import discord

from adapters.discord import NETWORK
from adapters.discord.dm_channels import send_dm
from adapters.discord.errors import DMS_CLOSED, is_final, log_refusal
from adapters.discord.formatting import LONGEST_CONTENT, clipped, markdown
from adapters.discord.panels import Panels
from adapters.discord.posts import Poster
from adapters.discord.table_message import TableMessages
from bot.delivery.interface import Delivery
from bot.tables.table import Feed, Table, mention
from games.api.engine import Ask
from games.api.text import Mark, Text, contents, listed, marked, parts_of

# How long a player has to notice: one who is elsewhere, and one who has tapped lately.
_ELSEWHERE_SECONDS, _PLAYING_SECONDS, _LATELY_SECONDS = 6, 30, 180
_RESPONSE_SECONDS = 8


@dataclass(slots=True)
class _Wait:
    decision: int
    since: float
    calls: int = 0


@dataclass(slots=True)
class _Calls:
    called: set[tuple[int, int]] = field(default_factory=set)  # its seats and their decisions
    seen: dict[int, float | None] = field(default_factory=dict)  # when they had last tapped, then
    waits: dict[int, _Wait] = field(default_factory=dict)
    timer: asyncio.TimerHandle | None = None


class Pings:
    def __init__(
        self,
        delivery: Delivery,
        client: discord.Client,
        poster: Poster,
        panels: Panels,
        messages: TableMessages,
        wake: Callable[[Table], None],
    ) -> None:
        self._delivery, self._client, self._poster = delivery, client, poster
        self._panels, self._messages, self._wake = panels, messages, wake
        self._calls: WeakKeyDictionary[Table, dict[int, _Calls]] = WeakKeyDictionary()

    async def deliver(self, feed: Feed) -> None:
        table = feed.table
        calls = self._calls_of(feed)
        if table.in_lobby:
            notices = feed.notices[:]
            if summonses := list(filter(None, map(_summons, notices))):
                await self._replace(feed, calls, " ".join(summonses))
            feed.notices[:] = [text for text in feed.notices if text not in notices]
        elif seats := await self._due_with_message(feed, calls):
            waits = {seat: calls.waits[seat] for seat in seats}
            called = {(seat, wait.decision) for seat, wait in waits.items()}
            seen = {seat: self._seen_at(table, seat) for seat in seats}
            for seat, wait in waits.items():
                table.seats[seat].pinged = wait.decision
            await self._replace(feed, calls, self._text(feed, seats))
            calls.called, calls.seen = called, seen
            for wait in waits.values():
                wait.calls += 1
        elif not any(self._still_stands(table, calls, *each) for each in calls.called):
            await self._replace(feed, calls, "")

    def _calls_of(self, feed: Feed) -> _Calls:
        table = feed.table
        known = self._calls.setdefault(table, {})
        if feed.number not in known:
            standing = {(n, seat.pinged) for n, seat in table.people(NETWORK) if seat.pinged}
            known[feed.number] = _Calls(standing)
            if feed.private:
                feed.channel.ping = self._delivery.private_message(table, feed.channel.key, "ping")
        return known[feed.number]

    async def _due_with_message(self, feed: Feed, calls: _Calls) -> list[int]:
        """A call in the channel leads to the table's message, so that must still be there."""
        if not feed.private and self._due(feed, calls):
            await self._messages.make_sure(feed)
        return self._due(feed, calls)

    def _due(self, feed: Feed, calls: _Calls) -> list[int]:
        """The seats to call now. It sets a timer for the next."""
        table, loop = feed.table, asyncio.get_running_loop()
        now, later, due = loop.time(), [], []
        for seat, ask in table.asked().items():
            player = table.seats[seat]
            if ask.clock == "formality" or feed not in table.feeds_of(seat):
                continue
            if seat not in calls.waits or calls.waits[seat].decision != player.decision:
                made = (player.pinged == player.decision) + player.reminded  # before a restart
                calls.waits[seat] = _Wait(player.decision, now, made)
            wait = calls.waits[seat]
            patience = self._patience(table, seat, ask, wait)
            # A reminder calls those who have looked. In a slow game it calls again, hours later.
            if player.reminded and wait.calls < 1 + table.slow:
                wait.calls = int(table.slow)
                due.append(seat)
            elif not wait.calls and patience is not None:
                if (at := wait.since + patience) > now + 0.01:
                    later.append(at)
                else:
                    due.append(seat)
        if calls.timer:
            calls.timer.cancel()
        calls.timer = loop.call_at(min(later), self._wake, table) if later else None
        return due

    def _patience(self, table: Table, seat: int, ask: Ask, wait: _Wait) -> float | None:
        panel = self._panels.of(table, table.seats[seat].address)
        if table.solo or panel.seen == wait.decision:
            return None
        if ask.clock == "response":
            return _RESPONSE_SECONDS
        lately = panel.seen_at is not None and wait.since - panel.seen_at < _LATELY_SECONDS
        return _PLAYING_SECONDS if lately else _ELSEWHERE_SECONDS

    def _still_stands(self, table: Table, calls: _Calls, seat: int, decision: int) -> bool:
        unanswered = seat in table.asked() and table.seats[seat].decision == decision
        return unanswered and self._seen_at(table, seat) == calls.seen.get(seat)

    def _seen_at(self, table: Table, seat: int) -> float | None:
        return self._panels.of(table, table.seats[seat].address).seen_at

    def _text(self, feed: Feed, seats: list[int]) -> Text:
        table = feed.table
        waiting = f"the table is waiting for you to {table.asked()[seats[0]].verb}."
        if feed.private:
            return waiting.capitalize()
        calls = listed(mention(table.seats[n].address, table.seats[n].name) for n in seats)
        if not (post := self._messages.post(feed)):
            return f"{calls}, {waiting}"
        path = f"{self._delivery.community_key(feed.channel)}/{feed.channel.key}/{post.message.id}"
        return f"{calls}, {waiting} https://discord.com/channels/{path}"

    async def _replace(self, feed: Feed, calls: _Calls, text: Text) -> None:
        table, channel = feed.table, feed.channel
        if not (text or channel.ping):
            return
        if self._is_shut_out(feed):
            return
        try:
            if channel.ping:
                seat = table.seat_at(NETWORK, channel.key)
                key = channel.key if seat is None else self._delivery.inbox(table.seats[seat])
                await self._poster.post(int(key or 0), int(channel.ping)).delete()
                channel.ping, calls.called = "", set()
            if text:
                content = clipped(markdown([text]), LONGEST_CONTENT)
                count = sum(wait.calls for wait in calls.waits.values())
                purpose = f"{table.record.opened_at} {channel.key} {table.record.decisions} {count}"
                await self._say(feed, content, f"{purpose} {text}")
        except discord.HTTPException as error:
            if not is_final(error):
                raise
            if feed.private:
                log_refusal("a DM", error)
                self._panels.of(table, channel.key).dms_closed = error.code in DMS_CLOSED
            else:
                self._messages.refused(feed, error)

    async def _say(self, feed: Feed, content: str, purpose: str) -> None:
        table, channel = feed.table, feed.channel
        say = partial(self._poster.say, content=content, purpose=purpose)
        if not feed.private:
            post = await say(int(channel.key))
        elif (seat := table.seat_at(NETWORK, channel.key)) is not None:
            post = await send_dm(self._delivery, self._client, table.seats[seat], say)
        else:
            return
        channel.ping = str(post.message.id)
        if feed.private:
            self._delivery.save_private_message(table, channel.key, "ping", channel.ping)
        else:
            self._delivery.save_bookmarks(table)

    def _is_shut_out(self, feed: Feed) -> bool:
        if not feed.private:
            return self._messages.is_shut_out(feed)
        table, address = feed.table, feed.channel.key
        return table.seat_at(NETWORK, address) is None or self._panels.of(table, address).dms_closed


def _summons(notice: Text) -> Text:
    """A lobby's news without its advice, which the buttons give."""
    calls = [marked(Mark.CALL, each) for each in contents(notice, Mark.CALL)]
    return f"{listed(calls)}: {parts_of(notice)[0]}" if calls else ""
