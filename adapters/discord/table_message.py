"""Keeps up a table's one message in its channel, from lobby to last move, and posts its result."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from weakref import WeakKeyDictionary

import discord

from adapters.discord import NETWORK
from adapters.discord.errors import NO_ACCESS, THREAD_LOCKED, UNKNOWN_CHANNEL, is_final, log_refusal
from adapters.discord.panels import Panels
from adapters.discord.posts import Post, Poster
from adapters.discord.screen import Screen
from adapters.discord.screens import common, result_screen, table_screen
from bot.delivery.interface import Delivery
from bot.delivery.news import has_result
from bot.tables.table import Feed, Table
from games.api.text import Mark, Text, contents, listed, strong, who

_MOST_EVENTS = 16
_SHUT_SECONDS = 120
_CANNOT_POST = "I cannot post in the table's channel. I need View Channel and Send Messages there."
_NOT_IN_THREAD = "I am not in the table's private thread. Mention me there to let me in."


@dataclass(slots=True)
class _Live:
    post: Post | None = None
    stage: object = None  # what it showed last, as far as a rationed edit cares
    notices: list[Text] = field(default_factory=list)
    noted_at: int = 0
    round: tuple[int, int] = (0, 0)  # its decision, and the Unix time at which it ends
    answering: int = 0
    sending: bool = False
    shut_out: bool = False  # until somebody next taps there, since refusals count towards a ban
    shut_at: float = 0


class TableMessages:
    def __init__(
        self, delivery: Delivery, poster: Poster, panels: Panels, wake: Callable[[Table], None]
    ) -> None:
        self._delivery, self._poster, self._panels, self._wake = delivery, poster, panels, wake
        self._live: WeakKeyDictionary[Table, dict[int, _Live]] = WeakKeyDictionary()

    def post(self, feed: Feed) -> Post | None:
        return self._of(feed).post

    def is_shut_out(self, feed: Feed) -> bool:
        return self._of(feed).shut_out

    def try_again(self, feed: Feed) -> None:
        live = self._of(feed)
        if asyncio.get_running_loop().time() - live.shut_at > _SHUT_SECONDS:
            live.shut_out = False

    def is_unposted(self, feed: Feed) -> bool:
        live = self._of(feed)
        return not (live.post or live.answering or live.sending)

    async def answer(self, interaction: discord.Interaction, feed: Feed, *, in_place: bool) -> None:
        """Answer with the table's message, which saves the sender a request."""
        screen, upto = self._compose(feed), self._delivery.progress(feed.table).events
        with self._answering(feed):
            post = await self._poster.answer(interaction, screen, in_place=in_place, public=True)
            self._keep(feed, post)
            if not feed.table.ended:
                self._delivery.news_arrived(feed, upto)

    async def make_way(self, interaction: discord.Interaction, feed: Feed) -> None:
        """Answer a tap that has ended the table, whose message is about to be taken down."""
        with self._answering(feed):
            await self._poster.defer(interaction)

    async def deliver(self, feed: Feed) -> None:
        live, table = self._of(feed), feed.table
        upto = self._delivery.progress(table).events
        if live.answering:
            return
        try:
            if table.ended:
                await self._finish(feed, live)
            else:
                await self._refresh(feed, live)
        except discord.HTTPException as error:
            self.refused(feed, error)
        self._delivery.news_arrived(feed, upto)

    def refused(self, feed: Feed, error: discord.HTTPException) -> None:
        """Act on what a refusal says of the channel, or raise it if another try may succeed."""
        if not is_final(error):
            raise error
        table, channel = feed.table, feed.channel
        log_refusal("a table's message", error)
        community = self._delivery.community_key(channel)
        removed = error.code == NO_ACCESS and not self._poster.client.get_guild(int(community))
        if error.code == UNKNOWN_CHANNEL:
            self._delivery.channel_deleted(community, channel.key)
        elif error.code == THREAD_LOCKED or removed:
            self._delivery.channel_closed(channel.key)
        elif isinstance(error, discord.Forbidden):
            live = self._of(feed)
            live.shut_out, live.shut_at = True, asyncio.get_running_loop().time()
            unseen = error.code == NO_ACCESS and not self._poster.client.get_channel(
                int(channel.key)
            )
            for _, player in table.people(NETWORK):
                panel = self._panels.of(table, player.address)
                panel.note(_NOT_IN_THREAD if unseen else _CANNOT_POST)
                panel.lose_table()
            self._wake(table)

    async def make_sure(self, feed: Feed) -> None:
        """Post the message again if it has been deleted, which only an edit would tell."""
        if post := self.post(feed):
            post.shown = None
            await self.deliver(feed)

    @contextmanager
    def _answering(self, feed: Feed) -> Iterator[None]:
        self._of(feed).answering += 1
        try:
            yield
        finally:
            self._of(feed).answering -= 1
            self._wake(feed.table)

    async def _refresh(self, feed: Feed, live: _Live) -> None:
        post, stage = live.post, self._stage(feed)
        free = bool(post and post.is_free)
        screen = self._compose(feed)
        if not free and (live.shut_out or (post and post.shown and stage == live.stage)):
            return
        if not (post and await self._poster.update(post, screen)) and not live.shut_out:
            live.sending = True
            try:
                new = await self._send(feed, screen, feed.channel.bookmark)
            finally:
                live.sending = False
            self._keep(feed, new)
            if post:
                await post.delete()
            if not new.shown:
                self._wake(feed.table)
        live.stage = stage

    async def _finish(self, feed: Feed, live: _Live) -> None:
        """Post the result anew if possible, as the table's message may have scrolled away."""
        table, screen = feed.table, self._compose(feed)
        if feed.is_behind and not live.shut_out and has_result(table):
            try:
                await self._send(feed, screen, "result")
            except discord.Forbidden as error:
                log_refusal("a table's message", error)
                live.shut_out = True
            self._delivery.news_arrived(feed, self._delivery.progress(table).events)
        if live.post and not (live.shut_out and has_result(table)):
            await live.post.delete()
        elif live.post and live.post.is_free:
            await self._poster.update(live.post, screen)

    async def _send(self, feed: Feed, screen: Screen, purpose: str) -> Post:
        opened_at, key = self._delivery.progress(feed.table).opened_at, feed.channel.key
        return await self._poster.send(int(key), screen, f"{opened_at} {key} {purpose}")

    def _compose(self, feed: Feed) -> Screen:
        table, live = feed.table, self._of(feed)
        count = self._delivery.progress(table).events
        if live.noted_at != count:
            live.notices, live.noted_at = [], count
        if table.playing:
            news = filter(common.is_news, feed.notices)
            live.notices = list(dict.fromkeys([*live.notices, *news]))
        # A lobby's notices are all on its screen, but for those that call somebody.
        shown = (t for t in feed.notices if not (table.in_lobby and contents(t, Mark.CALL)))
        self._delivery.notices_sent(feed, shown)
        if table.in_lobby:
            return table_screen.lobby(table)
        events = self._delivery.news(feed, count - _MOST_EVENTS)
        if table.ended:
            return result_screen.result(table, events)
        notes = [*live.notices, self._advice(table)]
        if feed.channel.role == "quiet":
            return table_screen.quiet(table, notes)
        pictured = bool(self._poster.painter) and (not live.post or live.post.takes_pictures)
        return table_screen.game(table, events, notes, self._round_ends(feed), pictured=pictured)

    def _round_ends(self, feed: Feed) -> int:
        """When the round's time runs out, as reckoned once so that the message holds still."""
        table, live = feed.table, self._of(feed)
        if live.round[0] != table.round_decision:
            left = [self._delivery.seconds_left(table, seat) or 0 for seat in table.asked()]
            ends = round(discord.utils.utcnow().timestamp() + max(left)) if any(left) else 0
            live.round = table.round_decision, ends
        return live.round[1]

    def _stage(self, feed: Feed) -> object:
        """Sum up what is worth a rationed edit. During play, that is a turn at a time."""
        table = feed.table
        if not table.playing or feed.channel.role == "quiet":
            return self._compose(feed)
        offer = None
        if (seat := table_screen.decider(table)) is not None:
            offer = table.seats[seat].decision, self._delivery.opened_list(table, seat)
        progress, notes = self._delivery.progress(table), self._of(feed).notices
        if table.game.ui.open_table and not table.asked():  # a finale, which is told step by step
            offer = progress.moves, ""
        return progress.turn, common.waiting_for(table), offer, notes, self._advice(table)

    def _advice(self, table: Table) -> Text:
        if not (stranded := self._panels.stranded(table)):
            return ""
        return table.named(f"I cannot DM {listed(map(who, stranded))}. Tap {strong('My hand')}.")

    def _keep(self, feed: Feed, post: Post) -> None:
        self._of(feed).post = post
        self._delivery.save_bookmark(feed, str(post.message.id))

    def _of(self, feed: Feed) -> _Live:
        lives = self._live.setdefault(feed.table, {})
        if feed.number not in lives:
            live = lives[feed.number] = _Live()
            if bookmark := feed.channel.bookmark.split():
                live.post = self._poster.post(int(feed.channel.key), int(bookmark[0]))
        return lives[feed.number]
