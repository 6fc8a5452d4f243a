"""Calls a player who has not noticed that the table is waiting, once, and tidies the call away."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from weakref import WeakKeyDictionary

import discord

from adapters.discord import NETWORK
from adapters.discord.formatting import LONGEST_CONTENT, clipped, markdown
from adapters.discord.panel import NextDm
from adapters.discord.panels import Panels
from adapters.discord.posts import Post, Poster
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
    post: Post | None
    # The seats that it calls: to which decision, and when they had last tapped.
    called: dict[int, tuple[int, float | None]]
    waits: dict[int, _Wait] = field(default_factory=dict)
    timer: asyncio.TimerHandle | None = None


class Pings:
    def __init__(
        self,
        delivery: Delivery,
        poster: Poster,
        panels: Panels,
        messages: TableMessages,
        wake: Callable[[Table], None],
    ) -> None:
        self._delivery, self._poster = delivery, poster
        self._panels, self._messages, self._wake = panels, messages, wake
        self._calls: WeakKeyDictionary[Table, dict[int, _Calls]] = WeakKeyDictionary()

    async def deliver(self, feed: Feed) -> None:
        table = feed.table
        calls = self._calls_of(feed)
        if table.in_lobby:
            notices = feed.notices[:]
            if summonses := list(filter(None, map(_summons, notices))):
                await self._replace(feed, calls, " ".join(summonses))
            self._delivery.notices_sent(feed, notices)
        elif seats := await self._due_with_message(feed, calls):
            waits = [calls.waits[seat] for seat in seats]
            called = {seat: self._call_of(table, seat) for seat in seats}
            for seat in seats:
                self._delivery.mark_pinged(table, seat)
            await self._replace(feed, calls, self._text(feed, seats))
            calls.called = called
            for wait in waits:
                wait.calls += 1
        elif not any(
            self._call_of(table, n) == calls.called[n] for n in calls.called.keys() & table.asked()
        ):
            await self._replace(feed, calls, "")

    def _calls_of(self, feed: Feed) -> _Calls:
        known = self._calls.setdefault(feed.table, {})
        if feed.number not in known:
            key, id_ = feed.channel.key, self._delivery.ping(feed)
            if feed.private:
                post = self._panels.saved_dm(key, id_)
            else:
                post = self._poster.post(int(key), int(id_)) if id_ else None
            people = feed.table.people(NETWORK)
            known[feed.number] = _Calls(post, {n: (s.pinged, None) for n, s in people if s.pinged})
        return known[feed.number]

    async def _due_with_message(self, feed: Feed, calls: _Calls) -> list[int]:
        """List the seats to call, once the table's message, which a call leads to, is there."""
        if not feed.private and self._due(feed, calls):
            await self._messages.make_sure(feed)
        return self._due(feed, calls)

    def _due(self, feed: Feed, calls: _Calls) -> list[int]:
        """List the seats to call now, and set a timer for the next."""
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
        seen = self._panels.of(table, table.seats[seat].address).seen
        if table.solo or seen.decision == wait.decision:
            return None
        if ask.clock == "response":
            return _RESPONSE_SECONDS
        lately = seen.at is not None and wait.since - seen.at < _LATELY_SECONDS
        playing = _PLAYING_SECONDS / 2 if ask.clock == "round" else _PLAYING_SECONDS
        return playing if lately else _ELSEWHERE_SECONDS

    def _call_of(self, table: Table, seat: int) -> tuple[int, float | None]:
        """Return what a call stands on. It is taken down when they move or tap."""
        player = table.seats[seat]
        return player.decision, self._panels.of(table, player.address).seen.at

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
        """Take down the last call, and make a new one if there is any text."""
        if not (text or calls.post) or self._is_shut_out(feed):
            return
        if calls.post:
            await calls.post.delete()
            calls.post, calls.called = None, {}
            self._delivery.save_ping(feed, "")
        if text and (post := await self._say(feed, calls, text)):
            calls.post = post
            self._delivery.save_ping(feed, str(post.message.id))

    async def _say(self, feed: Feed, calls: _Calls, text: Text) -> Post | None:
        table, key = feed.table, feed.channel.key
        decision = max(seat.decision for seat in table.seats)
        count = sum(wait.calls for wait in calls.waits.values())
        purpose = f"{self._delivery.progress(table).opened_at} {key} {decision} {count} {text}"
        content = clipped(markdown([text]), LONGEST_CONTENT)
        say = partial(self._poster.say, content=content, purpose=purpose)
        if feed.private:
            return await self._panels.send_dm(self._panels.of(table, key), say)
        try:
            return await say(int(key))
        except discord.HTTPException as error:
            self._messages.refused(feed, error)
            return None

    def _is_shut_out(self, feed: Feed) -> bool:
        if not feed.private:
            return self._messages.is_shut_out(feed)
        table, address = feed.table, feed.channel.key
        unseated = table.seat_at(NETWORK, address) is None
        return unseated or self._panels.of(table, address).next_dm is NextDm.NONE


def _summons(notice: Text) -> Text:
    """Call whoever a lobby's notice names, with its first part. Buttons give the rest."""
    calls = [marked(Mark.CALL, each) for each in contents(notice, Mark.CALL)]
    return f"{listed(calls)}: {parts_of(notice)[0]}" if calls else ""
